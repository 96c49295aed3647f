// The questions. yahtzee_teach/homework/page/cards.py says what a card holds.

import { keep } from "./storage.js";

const shown = new WeakMap(); // the HTML that each part was last given
export const copyOf = (id) => document.getElementById(id).content.firstElementChild.cloneNode(true);

/** A table or formula that is too wide says so, and the keyboard can reach it to scroll it. */
const widths = new ResizeObserver((entries) => {
  for (const { target: frame } of entries) {
    const scrolls = frame.scrollWidth > frame.clientWidth + 1;
    if (scrolls) frame.tabIndex = 0;
    else frame.removeAttribute("tabindex");
    frame.nextElementSibling.hidden = !scrolls;
  }
});

function write(part, html) {
  part.innerHTML = html;
  for (const wide of part.querySelectorAll("table, math[display=block]")) {
    const holder = copyOf("wide");
    wide.replaceWith(holder);
    holder.firstElementChild.append(wide);
    widths.observe(holder.firstElementChild);
  }
}

/** Leave a part alone unless it has changed, or a screen reader would read it again. */
function fill(part, html, again = false) {
  if (again || (shown.get(part) ?? "") !== html) write(part, html);
  shown.set(part, html);
}

export class Question {
  #typedAt = 0;

  /** `press` is given the request that each button makes. */
  constructor(number, press) {
    this.node = copyOf("card");
    this.part("h2").id = `question-${number}`;
    this.node.setAttribute("aria-labelledby", `question-${number}`);
    this.node.oninput = () => this.#save();
    this.node.onsubmit = (event) => {
      event.preventDefault();
      const action = event.submitter?.value ?? "check";
      press({ action, number, values: this.card.values, boxes: this.#boxes() });
    };
  }

  part(selector) {
    return this.node.querySelector(selector);
  }

  #inputs() {
    return [...this.node.querySelectorAll("input")];
  }

  #boxes() {
    if (this.part("[type=radio]")) return [this.part(":checked")?.value ?? ""];
    return this.#inputs().map((input) => input.value);
  }

  #save() {
    const { typed_key, values } = this.card;
    if (typed_key) keep(typed_key, JSON.stringify({ values, boxes: this.#boxes() }));
    this.#typedAt = performance.now();
    this.#markUnchecked();
  }

  #markUnchecked() {
    const differs = this.#boxes().some((text, place) => text !== this.card.checked[place]);
    this.part(".unchecked").hidden = !(differs && this.card.checked.join(""));
  }

  #build({ lesson, values, prompt, options, labels, example }) {
    this.node.dataset.values = values;
    write(this.part(".prompt"), prompt);
    const choices = Object.entries(options).map(([letter, html]) => {
      const label = copyOf("option");
      label.querySelector("input").value = letter;
      label.querySelector("span").innerHTML = html;
      return label;
    });
    const boxes = labels.map((text) => {
      const label = copyOf("box");
      label.querySelector("span").textContent = text;
      label.querySelector("input").placeholder = example;
      return label;
    });
    this.part(".boxes").replaceChildren(...(choices.length ? choices : boxes));
    this.part(".reminders")?.remove();
    if (document.getElementById(`reminders-${lesson}`)) {
      this.node.append(copyOf(`reminders-${lesson}`));
    }
  }

  /** Show the card that was asked for at `askedAt`, after this question's own `action`, if any. */
  show(card, askedAt, action, said) {
    const isNew = card.values !== this.card?.values;
    const hadFocus = this.node.contains(document.activeElement);
    this.card = card;
    if (isNew) this.#build(card);
    const isBehind = !isNew && !card.is_right && this.#typedAt > askedAt;
    for (const [place, input] of this.#inputs().entries()) {
      if (input.type === "radio") input.disabled = card.is_right;
      else input.readOnly = card.is_right;
      if (isBehind || !card.typed_key) continue;
      if (input.type === "radio") input.checked = input.value === card.typed[0];
      else if (input.value !== card.typed[place]) input.value = card.typed[place];
    }
    this.part("h2").textContent = card.heading;
    this.part(".source").textContent = card.source;
    this.part(".earlier").hidden = !card.earlier;
    fill(this.part(".earlier > div"), card.earlier);
    fill(this.part(".hints"), card.hints);
    if (action || isNew || card.said !== this.said) {
      fill(this.part(".said"), said ?? card.said, action === "check");
    }
    this.said = card.said;
    this.part("[value=check]").hidden = card.is_right;
    this.part("[value=hint]").hidden = !card.has_hint;
    this.part("[value=working]").hidden = !card.lesson;
    this.#markUnchecked();
    if (action) this.#leadOn(action, isNew, hadFocus);
  }

  /** Bring the result into view, and keep the keyboard's place if its button has gone. */
  #leadOn(action, isNew, hadFocus) {
    let result = this.part(action === "hint" ? ".hints" : ".said");
    if (isNew && this.card.earlier) {
      this.part(".earlier").open = true;
      result = this.part(".earlier > div");
    }
    const { activeElement: focused } = document;
    const isLost = focused === document.body || focused.hidden || focused.disabled;
    if (isNew || (hadFocus && isLost)) result.focus({ preventScroll: true });
    result.scrollIntoView({ block: isNew ? "start" : "nearest" });
  }
}
