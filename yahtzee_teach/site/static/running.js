// Run all, Stop and Carry on.

import { offerCarryOn, tell } from "./bar.js";
import { WIDGET_VIEW } from "./formats.js";

const REPLAY = 'await __import__("importlib").import_module("yahtzee_teach.site.replay").replay';

const outputsOf = ({ model }) => model.outputs.toJSON();
const errorIn = (cell) => outputsOf(cell).find(({ output_type }) => output_type === "error");
const isWidget = ({ data }) => Boolean(data?.[WIDGET_VIEW]);
const firstWord = ({ data }) => data && String(data["text/plain"]).match(/^\w*/)[0];

/** Put live widgets in the places of their pictures, whose text starts with the same word. */
function revive(cell, widgets) {
  const outputs = outputsOf(cell);
  for (const widget of widgets) {
    const isPicture = (old) => !widgets.includes(old) && firstWord(old) === firstWord(widget);
    const place = outputs.findIndex(isPicture);
    outputs[place < 0 ? outputs.length : place] = widget;
  }
  cell.model.outputs.clear();
  cell.model.trusted = true;
  cell.model.outputs.fromJSON(outputs);
}

export class Runner {
  #turn = null; // the run that is going on. A restart or another run takes its place.
  #replaying = null; // the cell that Carry on has reached
  #restarting = false;
  #stuck = null; // the cell that Stop ended

  constructor(commands, { content: notebook, sessionContext: session }, history, save) {
    Object.assign(this, { commands, notebook, session, history, save });
    session.statusChanged.connect((_, status) => {
      if (status === "restarting") this.#setTurn(null);
      else this.#offer();
    });
    notebook.model.contentChanged.connect(() => this.#offer());
    this.#offer();
  }

  #offer() {
    offerCarryOn(!this.#turn && !this.#restarting && this.history.anyForgotten());
  }

  #setTurn(turn) {
    this.#turn = turn;
    this.#replaying = null;
    this.notebook.node.setAttribute("aria-busy", Boolean(turn));
    this.#offer();
  }

  #select(cell) {
    if (!cell || cell.isDisposed) return;
    this.notebook.activeCellIndex = this.notebook.widgets.indexOf(cell);
    this.notebook.deselectAll();
  }

  /** Start a run. Returns a function that says whether it is still the one going on. */
  #begin() {
    const turn = Symbol();
    tell("");
    this.#setTurn(turn);
    return () => this.#turn === turn;
  }

  async #end(cell, news) {
    this.#select(cell);
    this.#stuck = null;
    this.#setTurn(null);
    tell(news);
    await this.notebook.scrollToItem(this.notebook.activeCellIndex, "center");
  }

  async #run(cell) {
    this.#select(cell);
    await this.commands.execute("notebook:run-cell");
  }

  /**
   * JupyterLite's own "run all" would stop at any error, but a slip in an exercise (tagged
   * "raises-exception") should not hold up the rest.
   */
  async runAll({ backToTop = false } = {}) {
    const goingOn = this.#begin();
    for (const cell of this.notebook.widgets.filter(({ model }) => model.type === "code")) {
      if (cell.isDisposed) continue;
      await this.#run(cell);
      if (!goingOn()) return;
      if (cell.isDisposed || cell.model.getMetadata("tags")?.includes("raises-exception")) continue;
      if (errorIn(cell)) {
        return this.#end(cell, "Run all stopped at the selected cell, which has an error. " +
          "Mend it or delete it, and press Run all again.");
      }
    }
    await this.#end(backToTop ? this.notebook.widgets[0] : null, "");
  }

  /** A browser cannot interrupt Python. It can only start it again. */
  async stop() {
    await this.save(); // first, so that the second of two quick taps finds Python stopped
    if (this.session.session?.kernel?.status !== "busy") return tell("Nothing is running.");
    const running = this.notebook.widgets.find(({ model }) => model.executionState === "running");
    this.#stuck = this.#replaying ?? running;
    if (this.#replaying) this.#replaying.model.executionCount = null; // as it did not finish
    this.#restarting = true; // a cell that is run during this is dropped
    await this.session.restartKernel().finally(() => (this.#restarting = false));
    this.#select(this.#stuck);
    this.#offer();
    const where = this.#stuck ? " at the selected cell" : "";
    const next = this.history.anyForgotten() ? " Carry on reminds it of your other cells." : "";
    tell(`Stopped${where}, and all that you typed is safe. Python has to start afresh.${next}`);
  }

  /** Give a new Python what the finished cells gave the last one, and leave the page as it is. */
  async carryOn() {
    const goingOn = this.#begin();
    await this.session.ready;
    if (this.session.hasNoKernel) await this.session.startKernel(); // it was shut down
    const cells = this.history.finished();
    let broken = null;
    let mended = null; // a cell that the reader ran just now, too soon
    for (const [done, cell] of cells.entries()) {
      if (cell.isDisposed) continue;
      tell("Carrying on.", done / cells.length);
      const [failed, known] = [errorIn(cell), this.history.isKnown(cell)];
      const error = await this.#replay(cell, failed).catch((error) => error);
      if (!goingOn()) return;
      if (error && !failed) broken ??= { cell, error };
      if (failed && known && !error) mended = cell;
    }
    if (broken) {
      return this.#end(broken.cell, "Carry on has finished, but the selected cell did not work " +
        `this time (${broken.error.message}). Run it yourself to see why.`);
    }
    if (mended) return this.#end(mended, "Carry on has finished. Now run the selected cell again.");
    await this.#end(this.#stuck ?? cells.at(-1), "");
  }

  /** Run a cell out of sight, as it was when last run. Returns its error, if any. */
  async #replay(cell, failedBefore) {
    const wasKnown = this.history.isKnown(cell);
    this.history.markKnown(cell);
    // Another Jupyter had to stop this one, so it may never end.
    if (failedBefore?.ename === "KeyboardInterrupt") return failedBefore;
    const source = JSON.stringify(this.history.lastRun(cell));
    const code = `${REPLAY}(${source}, restore=${failedBefore ? "False" : "True"})`;
    const { kernel } = this.session.session;
    const request = kernel.requestExecute({ code }, true, { cellId: cell.model.id, replay: true });
    const widgets = [];
    request.onIOPub = ({ content: { data, metadata } }) => {
      if (isWidget({ data })) widgets.push({ output_type: "display_data", data, metadata });
    };
    this.#replaying = cell;
    const { status, evalue } = (await request.done).content;
    this.#replaying = null;
    if (widgets.length && !wasKnown && !cell.isDisposed) revive(cell, widgets);
    return status === "ok" ? null : new Error(evalue);
  }
}
