// What ipywidgets leaves out. This runs when a widget joins the page, with `this` inside it.
const widget = this.closest(".widget-vbox");

// The number in "10,000", "1,5" or "1/3". A comma before three digits only groups them.
function number(text) {
  const plain = text.replace(/\s/g, "").replace(/^0,/, "0.").replace(/,(?=\d{3})/g, "").replace(",", ".");
  const [top, bottom = 1] = plain.split("/").map(parseFloat);
  return top / bottom;
}

// A notebook would take plain keys as commands: Down for the next cell, R for a Raw cell.
widget.onkeydown = (event) => {
  const runsCell = event.key === "Enter" && event.shiftKey;
  if (event.ctrlKey || event.metaKey || event.altKey || runsCell || event.key === "Escape") return;
  event.stopPropagation();
  if (event.key === "Enter" && event.target.isContentEditable) {
    event.preventDefault();
    event.target.closest(".widget-slider").querySelector("[role=slider]").focus();
  }
};

// A button of the class yahtzee-once acts on the dice that are on screen. So it ignores the second
// half of a double click, and any click until the kernel has replaced the widget's first status.
let answered = null;
function oncePerStatus(event) {
  if (!event.target.closest(".yahtzee-once")) return;
  const shown = widget.querySelector("[role=status]");
  if (event.detail > 1 || shown === answered) event.stopPropagation();
  else answered = shown;
}
widget.addEventListener("click", oncePerStatus, true);

// A phone offers its number pad for these.
widget.onpointerdown = () => {
  for (const input of widget.querySelectorAll(".yahtzee-digits input")) input.inputMode = "numeric";
};

// Shift+Enter moves on to the next cell, so a Tab straight after it would pass the widget by.
function tabIn(event) {
  const nextCell = widget.closest(".jp-Cell")?.nextElementSibling;
  if (event.key !== "Tab" || event.shiftKey || event.target !== nextCell) return;
  event.preventDefault();
  event.stopPropagation();
  widget.querySelector(":is(button, select, input):enabled, [role=slider]")?.focus();
}
document.addEventListener("keydown", tabIn, { capture: true, once: true });

// Move a slider as the keyboard does: to the right, or to the left if `times` is negative.
function pressArrows(handle, times) {
  const key = times < 0 ? "ArrowLeft" : "ArrowRight";
  for (let n = 0; n < Math.abs(times); n++) {
    handle.dispatchEvent(new KeyboardEvent("keydown", { key }));
  }
}

function describeSliders() {
  for (const slider of widget.querySelectorAll(".widget-slider")) {
    const handle = slider.querySelector("[role=slider]");
    const label = slider.querySelector("label");
    const readout = slider.querySelector(".widget-readout");
    handle.setAttribute("aria-label", label.textContent);
    handle.setAttribute("aria-valuetext", readout.textContent);
    readout.setAttribute("role", "textbox");
    readout.setAttribute("aria-label", `${label.textContent}, typed`);
    readout.onfocus = () => getSelection().selectAllChildren(readout);
    // A stepper lists its steps in its tooltip, and a number typed beside it picks the nearest.
    if (!label.title.includes(" | ")) continue;
    readout.onblur = () => {
      const steps = label.title.split(" | ");
      const isShare = readout.textContent.includes("%") && !label.textContent.includes("%");
      const typed = number(readout.textContent) / (isShare ? 100 : 1);
      const gaps = steps.map((step) => Math.abs(number(step) - typed));
      const now = Number(handle.getAttribute("aria-valuenow"));
      const nearest = gaps.some(Number.isNaN) ? now : gaps.indexOf(Math.min(...gaps));
      readout.textContent = steps[nearest];
      pressArrows(handle, nearest - now);
    };
  }
}

const changes = { subtree: true, childList: true, attributeFilter: ["aria-valuenow"] };
new MutationObserver(describeSliders).observe(widget, changes);
describeSliders();
