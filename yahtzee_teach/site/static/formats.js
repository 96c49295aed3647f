// A notebook as a file: what is stored, what is downloaded, and what may be uploaded.

export const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";

/** A widget dies with its kernel, so a stored notebook keeps the picture of it instead. */
export function pictured(notebook) {
  const copy = structuredClone(notebook);
  delete copy.metadata.widgets;
  for (const output of copy.cells.flatMap((cell) => cell.outputs ?? [])) {
    delete output.data?.[WIDGET_VIEW];
  }
  return copy;
}

export function download(name, notebook) {
  const text = JSON.stringify(pictured(notebook), null, 1);
  const link = document.createElement("a");
  // With a JSON type, Safari would add ".json" to the name.
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
}

/** A file's text as a notebook, or an error that says what to choose. */
export function notebookIn(text, name) {
  try {
    const notebook = JSON.parse(text);
    const { nbformat, metadata, cells } = notebook;
    if (nbformat === 4 && metadata && cells.every((cell) => cell.cell_type)) return notebook;
  } catch {
    // It gets the same advice.
  }
  throw new Error(`${name} is not a notebook. Choose one that was downloaded from a lesson.`);
}

/** The cells of a stored notebook as one text. Any other file has none. */
export const textOf = (notebook) =>
  notebook?.cells?.map((cell) => [cell.source].flat().join("")).join("\n") ?? "";

export const fromBase64 = (content) =>
  new TextDecoder().decode(Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0)));
