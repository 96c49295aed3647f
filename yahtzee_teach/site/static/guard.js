// Every change to a file comes through here, whether from the bar, Jupyter's menus or Python.
// Work that would be destroyed is first copied to "earlier", and progress follows its notebook.

import { tell } from "./bar.js";
import { fromBase64, notebookIn, textOf } from "./formats.js";
import { take } from "./tabs.js";
import { isNotebook, nameOf } from "./work.js";

const plain = (path) => path.replace(/^\/+/, "");
const isProgress = (path) => /(^|\/)my-progress(\/|$)/.test(path);
const isEarlier = (path) => /^earlier(\/|$)/.test(path);

function keptIn(paths) {
  if (paths.length > 1) return "Your earlier copies are in My files, in the folder “earlier”.";
  return paths.length ? `Your earlier copy is in My files, as ${paths[0]}.` : "";
}

export class Guard {
  #last = Promise.resolve();
  #savedAt = null; // when this page last stored its own file
  #arriving = new Map(); // the parts so far of each large upload

  constructor(work, page) {
    Object.assign(this, { work, page, contents: work.contents });
  }

  /** Put a notebook at `path`, and go to it. */
  openInstead(path, notebook, news) {
    const file = { type: "notebook", format: "json", content: notebook };
    return this.#change(() => this.work.write(path, file), { replaced: [path], goTo: path, news });
  }

  async save(path, model = {}) {
    path = plain(path);
    if (model.name && model.format === "base64") return this.#upload(path, model);
    if (path === this.page.path) return this.#inTurn(() => this.#saveOwn(model));
    const save = () => this.contents.save(path, model);
    const old = isNotebook(path) && (await this.work.read(path));
    const differs = old && textOf(old.content) !== textOf(model.content);
    return differs ? this.#change(save, { replaced: [path] }) : save();
  }

  /** A tab that was asleep when another took its file may find that the file has changed. */
  async #saveOwn(model) {
    const { path, context } = this.page;
    const stored = await this.work.find(path);
    if (context?.isDisposed) return stored;
    const known = [this.#savedAt, context?.contentsModel.last_modified];
    if (context && stored && !known.includes(stored.last_modified)) {
      const kept = await this.work.setAside(await this.work.read(path));
      tell(`This file was also changed in another tab. That copy is in My files, as ${kept}.`);
    }
    const saved = await this.contents.save(path, model);
    this.#savedAt = saved.last_modified;
    return saved;
  }

  /** Jupyter sends a large file in parts, numbered from 1 and ending with -1. Store it whole. */
  async #upload(path, { chunk, ...model }) {
    if (chunk) {
      const bytes = (chunk === 1 ? "" : this.#arriving.get(path)) + atob(model.content);
      this.#arriving.set(path, bytes);
      if (chunk !== -1) return model;
      this.#arriving.delete(path);
      model.content = btoa(bytes);
    }
    if (isNotebook(path)) {
      model.content = notebookIn(fromBase64(model.content), model.name);
      model.format = "json";
    }
    return this.#change(() => this.contents.save(path, model), { replaced: [path] });
  }

  async rename(from, to) {
    [from, to] = [from, to].map(plain);
    if (from === to) return this.work.find(from); // JupyterLite would delete it
    if (isProgress(to) && !isNotebook(from)) return this.contents.rename(from, to);
    if (to.startsWith(`${from}/`)) throw new Error("A folder cannot go inside itself.");
    const moved = await this.work.filesIn(from);
    const place = (path) => to + path.slice(from.length);
    const rename = async () => {
      await this.work.moveProgress(from, to);
      return this.contents.rename(from, to);
    };
    const replaced = moved.filter((path) => !isProgress(path)).map(place);
    const goTo = moved.includes(this.page.path) ? place(this.page.path) : undefined;
    return this.#change(rename, { replaced, moved, goTo });
  }

  /** Only what is already in "earlier" is deleted for good. */
  async delete(path) {
    path = plain(path);
    const remove = () => this.contents.delete(path);
    if (isProgress(path) && !isNotebook(path)) return remove();
    const files = await this.work.filesIn(path);
    const replaced = isEarlier(path) ? [] : files.filter(isNotebook);
    return this.#change(remove, { replaced, moved: files });
  }

  restoreCheckpoint(path, id) {
    return this.#change(() => this.contents.restoreCheckpoint(path, id), { replaced: [path] });
  }

  /** JupyterLite numbers new files without looking to see whether the name is taken. */
  async newUntitled(options = {}) {
    if (options.type === "directory") return this.contents.newUntitled(options);
    const { content } = await this.work.read(options.path ?? "");
    const untitled = content.filter(({ name }) => /^untitled/i.test(name));
    const taken = await Promise.all(untitled.map(({ path }) => this.work.read(path)));
    for (;;) {
      const made = await this.contents.newUntitled(options);
      const old = taken.find(({ name }) => name === nameOf(made.path));
      if (!old) return made;
      await this.work.write(old.path, old);
    }
  }

  /**
   * Do `action` once no other tab has the files that it touches, and the work in those that are
   * `replaced` is safe. If this page's own file is one of them, the page is loaded again.
   */
  async #change(action, { replaced, moved = [], goTo, news = "" }) {
    const { page, work } = this;
    const touched = new Set([...replaced, ...moved]);
    if (touched.delete(page.path)) goTo ??= page.path;
    if (goTo) await page.save();
    return this.#inTurn(async () => {
      const releases = await Promise.all([...touched].map((path) => take(path)));
      try {
        const kept = [];
        for (const path of replaced) kept.push(await work.makeRoom(path));
        const result = await action();
        news = `${news} ${keptIn(kept.filter(Boolean))}`.trim();
        if (goTo) page.leaveFor(goTo, news);
        else if (news) tell(news);
        return result;
      } finally {
        releases.forEach((release) => release());
      }
    });
  }

  #inTurn(job) {
    return (this.#last = this.#last.then(job, job));
  }
}
