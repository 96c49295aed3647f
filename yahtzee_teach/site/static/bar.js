// The bar above every page: its buttons, the state of Python, and what the reader should know.

export const SITE = new URL("..", import.meta.url);
const LOADING = "Python is loading. You can read while you wait.";
const SLOW = "Python is still loading. If this goes on, check your connection and reload the " +
  "page. A school's web filter may be blocking it.";
const READY = "Ready. Your work saves itself in this browser only: Download keeps a copy.";
const BUSY = "Still running. If it never ends, press ■ Stop.";
const NEWS = "yahtzee-news"; // a message for the next page

export const bar = document.createElement("header");
bar.id = "yahtzee-bar";
bar.innerHTML = `
  <nav aria-label="Workbook">
    <a href="${SITE}index.html">Lessons</a>
    <a name="pack" href="${SITE}teacher-pack/index.html" hidden>Teacher's pack</a>
    <button name="run" class="main" disabled>▶&#xFE0E; Run</button>
    <button name="runAll" disabled>Run all</button>
    <button name="stop" disabled>■ Stop</button>
    <button name="download" class="apart" disabled>Download</button>
    <button name="upload" disabled>Upload</button>
    <button name="fresh" disabled>Fresh copy</button>
    <input type="file" hidden>
  </nav>
  <p><progress aria-label="Loading"></progress><span role="status">${LOADING}</span></p>
  <p hidden><span role="alert"></span><progress aria-label="Cells done" hidden></progress>
    <button name="carryOn" class="main" hidden>Carry on</button>
    <button name="dismiss" class="apart">Close</button></p>`;
export const button = (name) => bar.querySelector(`[name=${name}]`);
const alert = bar.querySelector("[role=alert]");

export function showBar() {
  document.body.prepend(bar);
  new ResizeObserver(() => {
    document.body.style.setProperty("--yahtzee-bar", `${bar.offsetHeight}px`);
    dispatchEvent(new Event("resize"));
  }).observe(bar);
  offer("dismiss", () => tell(""));
}

export function showState(state, text) {
  bar.dataset.state = state;
  bar.querySelector("progress").hidden = state !== "loading";
  const status = bar.querySelector("[role=status]");
  if (status.textContent !== text) status.textContent = text; // or a screen reader would repeat it
}

/**
 * Say something below the buttons, with the share of a job that is `done`, if any. Carry on stays
 * beside it for as long as it is offered.
 */
export function tell(text, done = null) {
  if (done === null || alert.textContent !== text) alert.textContent = text;
  Object.assign(alert.nextSibling, { hidden: done === null, value: done ?? 0 });
  alert.parentNode.hidden = !text && button("carryOn").hidden;
  button("dismiss").hidden = !text;
}

export function offerCarryOn(offered) {
  if (button("carryOn").hidden !== offered) return;
  button("carryOn").hidden = !offered;
  alert.parentNode.hidden = !offered && !alert.textContent;
}

export const reporting = (action) => async () => {
  try {
    await action();
  } catch (error) {
    tell(`That did not work. ${error.message}`);
  }
};

export function offer(name, action) {
  button(name).disabled = false;
  button(name).onclick = reporting(action);
}

/** Leave this page for a file's, which will tell the `news`. */
export function open(path, news = "") {
  sessionStorage.setItem(NEWS, news);
  const app = /\.ipynb$/i.test(path) ? "notebooks" : "edit";
  location.assign(new URL(`${app}/index.html?path=${encodeURIComponent(path)}`, SITE));
}

export function newsFromLastPage() {
  const news = sessionStorage.getItem(NEWS) ?? "";
  sessionStorage.removeItem(NEWS);
  return news;
}

/** Keep the bar true to the kernel, which is neither idle nor busy until Python has loaded. */
export function showKernel(session) {
  let slow = null;
  const update = () => {
    const status = session.session?.kernel?.status;
    if (status === "idle" || status === "busy") {
      clearTimeout(slow);
      showState("ready", READY);
      if (status === "busy") slow = setTimeout(showState, 5000, "ready", BUSY);
    } else if (bar.dataset.state !== "loading") {
      clearTimeout(slow);
      showState("loading", LOADING);
      slow = setTimeout(showState, 90_000, "loading", SLOW);
    }
  };
  session.statusChanged.connect(update);
  update();
}
