// A learner's files in the browser's storage, and the folder where old copies are kept.

import { textOf } from "./formats.js";

export const nameOf = (path) => path.split("/").pop();
export const folderOf = (path) => path.slice(0, path.lastIndexOf("/") + 1);
export const isNotebook = (path) => /\.ipynb$/i.test(path);

/** A name that a notebook can be stored under. JupyterLite would misread these characters. */
export const notebookName = (name) =>
  `${name.replace(/\.ipynb.*$/i, "").replace(/[%#?:/\\]/g, "_")}.ipynb`;

/** Where Python keeps the record of a notebook's right answers. */
export const progressOf = (path) =>
  `${folderOf(path)}my-progress/${nameOf(path).replace(/\.ipynb$/i, "")}.json`;

export class Work {
  constructor(contents, site, notebooks) {
    Object.assign(this, { contents, site, notebooks });
  }

  /** The notebook as the site has it today, or null if it is not one of the site's. */
  async original(path) {
    if (!this.notebooks.includes(path)) return null;
    const response = await fetch(new URL(`files/${path}`, this.site), { cache: "no-cache" });
    if (!response.ok) throw new Error("The site did not answer. Check your connection.");
    return response.json();
  }

  /** Where a file of this name belongs. Browsers add " (1)" and the like to a download's name. */
  placeFor(name) {
    const plain = name.replace(/( ?\(\d+\)|[- ]\d+)?\.ipynb(\.json|\.txt)?$/i, ".ipynb");
    return this.notebooks.find((path) => nameOf(path) === plain);
  }

  /** Make `path` safe to overwrite, and take its progress away. Returns where any work went. */
  async makeRoom(path) {
    const old = await this.read(path);
    if (!old) return null;
    if (old.type === "directory") throw new Error(`${path} is a folder. Choose another name.`);
    const original = await this.original(path).catch(() => null); // if in doubt, keep it
    const untouched = original && textOf(old.content) === textOf(original);
    if (untouched && !(await this.find(progressOf(path)))) return null;
    const kept = await this.setAside(old);
    await this.moveProgress(path, kept);
    return kept;
  }

  /** Copy a file to a new folder in "earlier", with any data that it reads. Returns the copy. */
  async setAside(old) {
    const now = new Date().toLocaleString("sv").replaceAll(":", ".");
    let folder = `earlier/${now}`;
    for (let n = 2; await this.find(folder); n++) folder = `earlier/${now} (${n})`;
    await this.write(`${folder}/${old.name}`, old);
    for (const path of await this.filesIn("data")) {
      if (!textOf(old.content).includes(nameOf(path))) continue;
      await this.write(`${folder}/${path}`, await this.read(path));
    }
    return `${folder}/${old.name}`;
  }

  async moveProgress(from, to) {
    const progress = isNotebook(from) && (await this.read(progressOf(from)));
    if (!progress) return;
    await this.write(progressOf(to), progress);
    await this.contents.delete(progress.path);
  }

  /** The path of each file in a folder, at any depth. A file gives its own. */
  async filesIn(path) {
    const found = await this.find(path);
    if (found?.type !== "directory") return found ? [path] : [];
    const { content } = await this.read(path);
    return (await Promise.all(content.map((each) => this.filesIn(each.path)))).flat();
  }

  /** What is known of a file without reading it, or null if there is none. */
  async find(path, options = {}) {
    try {
      return await this.contents.get(path, options);
    } catch (error) {
      if (error.response?.status === 404) return null;
      throw error;
    }
  }

  read(path) {
    return this.find(path, { content: true });
  }

  async write(path, { type, format, content }) {
    const folder = folderOf(path).slice(0, -1);
    if (folder && !(await this.find(folder))) {
      await this.write(folder, { type: "directory", format: "json" });
    }
    return this.contents.save(path, { type, format, content });
  }
}
