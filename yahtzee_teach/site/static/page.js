// The file that this page has open: saving it as it changes, and leaving it.

import { SITE, open, reporting } from "./bar.js";
import { take } from "./tabs.js";

export class Page {
  context = null; // Jupyter's, once the file is open
  #timer = null;
  #saving = Promise.resolve();

  /** The list of files has no `path`. */
  constructor(path) {
    this.path = path;
  }

  async claim() {
    if (this.path) await take(this.path, reporting(() => this.#giveWay()));
  }

  async #giveWay() {
    if (this.#timer) this.save();
    await this.#saving;
    this.context?.dispose();
    const app = document.body.dataset.notebook;
    const here = new URLSearchParams({ app, path: this.path });
    location.replace(new URL(`elsewhere.html?${here}`, SITE)); // which also ends its Python
  }

  /** Save soon after every change. */
  async keepSaved(context) {
    await context.ready;
    this.context = context;
    const save = reporting(() => this.save());
    context.model.contentChanged.connect(() => (this.#timer ??= setTimeout(save, 1000)));
    document.addEventListener("visibilitychange", () => this.#timer && save());
  }

  save() {
    clearTimeout(this.#timer);
    this.#timer = null;
    const save = () => this.context?.isDisposed || this.context?.save();
    return (this.#saving = this.#saving.then(save, save));
  }

  leaveFor(path, news) {
    this.context?.dispose(); // so that no late save can undo what was done to the file
    open(path, news);
  }
}
