// A learner's files, in the browser's storage. Nothing here overwrites or deletes their work.

const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";

export const nameOf = (path) => path.split("/").pop();
const folderOf = (path) => path.slice(0, path.lastIndexOf("/") + 1);
const textOf = ({ cells }) => cells.map((cell) => [cell.source].flat().join("")).join("\n");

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

  /** Put a notebook at `path`, once any work that was there is safe. Returns where that went. */
  async replace(path, notebook) {
    const old = await this.read(path);
    const progress = await this.progressOf(path);
    const original = await this.original(path);
    const worked = old && (progress || !original || textOf(old.content) !== textOf(original));
    const kept = worked ? await this.setAside(old, progress) : null;
    await this.write(path, { type: "notebook", format: "json", content: notebook });
    return kept;
  }

  /** A progress file is named after its lesson, and so is the start of a homework's name. */
  async progressOf(path) {
    const files = (await this.read(`${folderOf(path)}my-progress`))?.content ?? [];
    const file = files.find(({ name }) => nameOf(path).startsWith(name.replace(/\.json$/, "")));
    return file && this.read(file.path);
  }

  /** Copy a notebook to a new folder, with the data that it reads, and move its progress there. */
  async setAside(old, progress) {
    const now = new Date().toLocaleString("sv").replaceAll(":", ".");
    let folder = `earlier/${now}`;
    for (let n = 2; await this.read(folder); n++) folder = `earlier/${now} (${n})`;
    await this.write(`${folder}/${old.name}`, old);
    for (const { name, path } of (await this.read("data")).content) {
      if (!textOf(old.content).includes(name)) continue;
      await this.write(`${folder}/${path}`, await this.read(path));
    }
    if (progress) {
      await this.write(`${folder}/my-progress/${progress.name}`, progress);
      await this.contents.delete(progress.path);
    }
    return `${folder}/${old.name}`;
  }

  async read(path) {
    try {
      return await this.contents.get(path, { content: true });
    } catch (error) {
      if (error.response?.status === 404) return null;
      throw error;
    }
  }

  async write(path, { type, format, content }) {
    const folder = folderOf(path).slice(0, -1);
    if (folder && !(await this.read(folder))) {
      await this.write(folder, { type: "directory", format: "json" });
    }
    await this.contents.save(path, { type, format, content });
  }
}

/** A widget dies with its kernel, so a stored notebook keeps the picture of it instead. */
export function pictured(notebook) {
  const copy = structuredClone(notebook);
  delete copy.metadata.widgets;
  for (const output of copy.cells.flatMap((cell) => cell.outputs ?? [])) {
    delete output.data?.[WIDGET_VIEW];
  }
  return copy;
}

export function download(path, notebook) {
  const text = JSON.stringify(pictured(notebook), null, 1);
  const link = document.createElement("a");
  // With a JSON type, Safari would add ".json" to the name.
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = nameOf(path);
  link.click();
}

/** A chosen file as a notebook, or an error that says what to choose. */
export async function notebookIn(file) {
  const notebook = await file.text().then(JSON.parse).catch(() => null);
  const cells = notebook?.cells;
  if (!(notebook?.nbformat === 4 && notebook.metadata && cells?.every?.((c) => c?.cell_type))) {
    throw new Error(`${file.name} is not a notebook. Choose a file that ends in .ipynb.`);
  }
  return notebook;
}
