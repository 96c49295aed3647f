// What each cell held when it was last run, and whether the Python of the moment has run it.

const LAST_RUN = "yahtzee_last_run"; // in the metadata of a cell that has been edited since

export class History {
  #sources = new Map(); // by the cell's id
  #known = new Set(); // the ids of the cells that this Python has run

  constructor({ content: notebook, sessionContext: session }) {
    this.notebook = notebook;
    this.#readNotes();
    notebook.model.cells.changed.connect(() => this.#readNotes());
    const watch = () => {
      this.#known.clear();
      session.session?.kernel?.anyMessage.connect((_, { msg: { header, metadata, content } }) => {
        if (header.msg_type !== "execute_request" || metadata.replay) return;
        this.#sources.set(metadata.cellId, content.code);
        this.#known.add(metadata.cellId);
      });
    };
    watch();
    session.kernelChanged.connect(watch);
    session.statusChanged.connect((_, status) => status === "restarting" && this.#known.clear());
  }

  #readNotes() {
    for (const cell of this.notebook.model.cells) {
      if (!cell.executionCount || this.#sources.has(cell.id)) continue;
      // The note is out of date if the cell has been run in another Jupyter.
      const note = cell.getMetadata(LAST_RUN);
      const holds = note?.version === 1 && note.execution_count === cell.executionCount;
      this.#sources.set(cell.id, holds ? note.source : cell.sharedModel.getSource());
    }
  }

  /** A cell that never finished has no number, so an endless loop is not among these. */
  finished() {
    return this.notebook.widgets.filter(({ model }) => model.executionCount);
  }

  /** Whether there is a finished cell that this Python has not run. */
  anyForgotten() {
    const cells = [...this.notebook.model.cells];
    return cells.some(({ id, executionCount }) => executionCount && !this.#known.has(id));
  }

  isKnown({ model }) {
    return this.#known.has(model.id);
  }

  markKnown({ model }) {
    this.#known.add(model.id);
  }

  lastRun({ model }) {
    return this.#sources.get(model.id) ?? model.sharedModel.getSource();
  }

  /** A notebook that is about to be stored, with a note in each cell that needs one. */
  noted(notebook) {
    const cells = notebook.cells.map((cell) => {
      const { execution_count, id } = cell;
      const source = this.#sources.get(id);
      const metadata = { ...cell.metadata };
      delete metadata[LAST_RUN];
      if (execution_count && source !== undefined && source !== [cell.source].flat().join("")) {
        metadata[LAST_RUN] = { version: 1, execution_count, source };
      }
      return { ...cell, metadata };
    });
    return { ...notebook, cells };
  }
}
