// What ipywidgets leaves out. This runs when the tabs join the page, with `this` beside them.
const desk = this.closest(".yahtzee-desk");
const FOLD = ".jupyter-widget-Collapse-header";
const PART = 3e6; // bytes, which stay well under Jupyter's limit of 10 MB for one message
const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

// A notebook would take keys as commands, and Shift+Enter would start the tabs afresh.
desk.onkeydown = (event) => {
  if (event.key.toLowerCase() !== "s" || !(event.ctrlKey || event.metaKey)) event.stopPropagation();
  if (event.target.matches(FOLD) && ["Enter", " "].includes(event.key)) {
    event.preventDefault();
    event.target.click();
  }
};

// Without this, only a mouse can open a folded part.
function describeFolds() {
  for (const fold of desk.querySelectorAll(FOLD)) {
    fold.tabIndex = 0;
    fold.setAttribute("role", "button");
    fold.setAttribute("aria-expanded", fold.parentNode.matches(".jupyter-widget-Collapse-open"));
  }
}
const changes = { subtree: true, childList: true, attributeFilter: ["class"] };
new MutationObserver(describeFolds).observe(desk, changes);
describeFolds();

// Text is sent at each pause. Sent at each key, its end could arrive after a click on a button.
let typing;
desk.oninput = ({ target }) => {
  if (!target.matches(".widget-text:not(.desk-channel) input, .widget-textarea textarea")) return;
  clearTimeout(typing);
  typing = setTimeout(() => target.dispatchEvent(new Event("change", { bubbles: true })), 500);
};

const actions = {
  choose: (part) => part.querySelector("input").click(),
  project: (part) => part.querySelector("dialog").showModal(),
  close: (part) => part.querySelector("dialog").close(),
  async copy(part) {
    const box = part.querySelector("input");
    box.select();
    const written = navigator.clipboard?.writeText(box.value).then(() => true, () => false);
    const isCopied = (await written) || document.execCommand("copy"); // plain http has only this
    const news = isCopied ? "Copied." : "The link is selected. Copy it with Ctrl+C.";
    part.querySelector("output").textContent = news;
  },
};
desk.onclick = ({ target }) => actions[target.dataset.action]?.(target.closest(".widget-html"));

const base64 = (blob) =>
  new Promise((done, fail) => {
    const reader = new FileReader();
    reader.onload = () => done(reader.result.split(",")[1] ?? "");
    reader.onerror = () => fail(reader.error);
    reader.readAsDataURL(blob);
  });

// uploads.py is the other end of this.
async function send(chosen, channel) {
  const files = chosen.map(({ name, size }) => [name, size]);
  const whole = new Blob(chosen);
  let start = 0;
  do {
    const data = await base64(whole.slice(start, start + PART));
    channel.value = JSON.stringify({ files, start, data });
    channel.dispatchEvent(new Event("input", { bubbles: true }));
    while (channel.isConnected && channel.value.startsWith("{")) await pause(20);
    start += PART;
  } while (start < whole.size && !channel.value);
}

desk.onchange = async ({ target }) => {
  if (!target.files?.length) return;
  const chooser = target.closest(".desk-chooser");
  const [button, news] = chooser.querySelectorAll("button, output");
  button.disabled = true;
  news.textContent = "";
  try {
    await send([...target.files], chooser.querySelector(".desk-channel input"));
  } catch {
    news.textContent = "A file could not be read. Close it in any other program, and try again.";
  }
  button.disabled = false;
  target.value = "";
};
