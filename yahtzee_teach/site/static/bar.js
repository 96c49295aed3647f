// The bar above a notebook: running by touch, stopping, and looking after a learner's work.
// It drives JupyterLite through the application that `exposeAppInBrowser` makes public.

import { changeOnSave, holdEarlyRuns, startSessionsInTurn, takeOverLinks } from "./patches.js";
import { Work, download, nameOf, notebookIn, pictured } from "./work.js";

const SITE = new URL(".", import.meta.url);
const LOADING = "Python is loading. You can read while you wait.";
const SLOW = "Python is still loading. If this goes on, check your connection and reload the " +
  "page. A school's web filter may be blocking it.";
const READY = "Ready. Your work saves itself in this browser only: Download keeps a copy.";
const BUSY = "Still running. If it never ends, press ■ Stop.";
const NEWS = "yahtzee-news"; // a message for the next page

let runs = 0; // counts each "Run all" and each restart, so that an earlier run knows to give up

const bar = document.createElement("header");
bar.id = "yahtzee-bar";
bar.innerHTML = `
  <nav aria-label="Workbook">
    <a href="${SITE}index.html">Lessons</a>
    <button name="run" class="main" disabled>▶&#xFE0E; Run</button>
    <button name="runAll" disabled>Run all</button>
    <button name="stop" disabled>■ Stop</button>
    <button name="download" class="apart" disabled>Download</button>
    <button name="upload" disabled>Upload</button>
    <button name="fresh" disabled>Fresh copy</button>
    <input type="file" hidden>
  </nav>
  <p><progress aria-label="Loading"></progress><span role="status">${LOADING}</span></p>
  <p hidden><span role="alert"></span><button name="carryOn" class="main">Carry on</button>
    <button name="dismiss" class="apart">Close</button></p>`;
const button = (name) => bar.querySelector(`[name=${name}]`);
const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

function showState(state, text) {
  bar.dataset.state = state;
  bar.querySelector("progress").hidden = state !== "loading";
  const status = bar.querySelector("[role=status]");
  if (status.textContent !== text) status.textContent = text; // or a screen reader would repeat it
}

function tell(text, { carryOn = false } = {}) {
  const alert = bar.querySelector("[role=alert]");
  alert.parentNode.hidden = !text;
  alert.textContent = text;
  button("carryOn").hidden = !carryOn;
}

/** Tell something, and leave Carry on there if it was offered. */
const remark = (text) => tell(text, { carryOn: !button("carryOn").hidden });

const reporting = (action) => async () => {
  try {
    await action();
  } catch (error) {
    tell(`That did not work. ${error.message}`);
  }
};

function offer(name, action) {
  button(name).disabled = false;
  button(name).onclick = reporting(action);
}

function open(path, news = "") {
  sessionStorage.setItem(NEWS, news);
  location.assign(new URL(`notebooks/index.html?path=${encodeURIComponent(path)}`, SITE));
}

const keptIn = (path) => (path ? ` Your earlier copy is in My files, as ${path}.` : "");

async function until(find) {
  while (!find()) await pause(50);
  return find();
}

/** Keep the bar true to the kernel, which is neither idle nor busy until Python has loaded. */
function showKernel(session) {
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

/** One tab, and so one Python, however many lessons are opened: tablets are short of memory. */
function keepToOneTab(commands, work, save) {
  const wantsNewTab = (click) => click?.ctrlKey || click?.metaKey;
  const saveThen = (leave) => reporting(() => save().then(leave))();
  bar.addEventListener("click", (event) => {
    const link = event.target.closest("a");
    if (!link || wantsNewTab(event)) return;
    event.preventDefault();
    saveThen(() => location.assign(link.href));
  });
  takeOverLinks(commands, (path) => {
    const lesson = work.placeFor(nameOf(path));
    return lesson && !wantsNewTab(window.event) && saveThen(() => open(lesson));
  });
}

/** A menu chooses the item that the pointer last moved over, and a finger lands without moving. */
function letFingersChoose() {
  addEventListener("pointerdown", (event) => {
    const menu = event.target.closest?.(".lm-Menu");
    if (!menu) return;
    menu.dispatchEvent(new PointerEvent("pointermove", event));
    // The click that follows a tap would land behind the menu, and shut a dialog that it opened.
    event.target.addEventListener("touchend", (end) => end.preventDefault(), { once: true });
  }, true);
}

/** Save soon after every change. Returns a function that saves now. */
function keepSaved(context) {
  let timer = null;
  let saving = Promise.resolve();
  const save = () => {
    clearTimeout(timer);
    timer = null;
    saving = saving.catch(() => {}).then(() => context.save());
    return saving;
  };
  context.model.contentChanged.connect(() => (timer ??= setTimeout(reporting(save), 1000)));
  document.addEventListener("visibilitychange", () => timer && save());
  return save;
}

function offerUpload(work, leave) {
  const chooser = bar.querySelector("input");
  offer("upload", () => chooser.click());
  chooser.onchange = reporting(async () => {
    const [file] = chooser.files;
    chooser.value = "";
    const notebook = await notebookIn(file);
    // Homework has a folder of its own, so that its progress is not the lesson's.
    const folder = notebook.metadata.yahtzee_assignment ? "homework/" : "";
    const name = file.name.replace(/\.ipynb.*$/i, "").replace(/[%#?:]/g, "_");
    const path = work.placeFor(file.name) ?? `${folder}${name}.ipynb`;
    await leave(path, notebook, `This is the file that you uploaded.`);
  });
}

function select(notebook, cell) {
  notebook.activeCellIndex = notebook.widgets.indexOf(cell);
  notebook.deselectAll();
}

/**
 * Run cells one at a time. JupyterLite's own "run all" would stop at any error, but a slip in an
 * exercise (tagged "raises-exception") should not hold up the rest. If all goes well, the
 * reader is left at `endAt`.
 */
async function runInTurn(app, notebook, cells, endAt = null) {
  tell("");
  const turn = ++runs;
  notebook.node.setAttribute("aria-busy", "true");
  for (const cell of cells) {
    if (turn !== runs) return;
    if (cell.isDisposed) continue;
    select(notebook, cell);
    await app.commands.execute("notebook:run-cell");
    const failed = cell.model.outputs?.toJSON().some((output) => output.output_type === "error");
    if (failed && !cell.model.getMetadata("tags")?.includes("raises-exception")) {
      endAt = cell;
      break;
    }
  }
  if (endAt && !endAt.isDisposed) select(notebook, endAt);
  notebook.node.removeAttribute("aria-busy");
  await notebook.scrollToItem(notebook.activeCellIndex, "center");
}

async function serveNotebook(app, work) {
  const panel = await until(() => app.shell.currentWidget);
  const { context, content: notebook, sessionContext: session } = panel;
  holdEarlyRuns(app.commands, session);
  await context.ready;
  const save = keepSaved(context);
  // A cell that never finished has no number, so Carry on leaves an endless loop out.
  const alreadyRun = () => notebook.widgets.filter((cell) => cell.model.executionCount);
  showKernel(session);
  session.statusChanged.connect((_, status) => {
    if (status !== "restarting") return;
    runs++;
    notebook.node.removeAttribute("aria-busy");
  });

  async function leave(path, replacement, news) {
    await save();
    const kept = replacement && (await work.replace(path, replacement));
    context.dispose(); // so that no late save can undo that
    open(path, news + keptIn(kept));
  }

  // A browser cannot interrupt Python. It can only start it again.
  let stuck = null;
  async function stop() {
    await save(); // first, so that the second of two quick taps finds Python stopped
    if (session.session?.kernel?.status !== "busy") return remark("Nothing is running.");
    stuck = notebook.widgets.find((cell) => cell.model.executionState === "running");
    await session.restartKernel(); // a cell that is run during this is dropped
    tell("Stopped, and all that you typed is safe. Python has to start afresh: Carry on runs " +
      "your other cells again, and takes you to the one that did not finish.", { carryOn: true });
  }

  offer("run", () => app.commands.execute("notebook:run-cell-and-select-next"));
  offer("runAll", () =>
    runInTurn(app, notebook, notebook.widgets.filter((cell) => cell.model.type === "code")));
  offer("stop", stop);
  offer("carryOn", () => runInTurn(app, notebook, alreadyRun(), stuck));
  offer("download", () => {
    download(context.path, context.model.toJSON());
    remark(`Look for ${nameOf(context.path)} in your browser's downloads.`);
  });
  offerUpload(work, leave);
  app.commands.commandExecuted.connect((_, { id }) => {
    if (id === "notebook:interrupt-kernel") reporting(stop)(); // the menu and keys call this too
  });
  // Firefox asks the reader about this, so wait until there is work to keep.
  notebook.node.addEventListener("input", () => navigator.storage?.persist?.(), { once: true });

  keepToOneTab(app.commands, work, save);

  const news = [sessionStorage.getItem(NEWS)];
  sessionStorage.removeItem(NEWS);
  if (work.notebooks.includes(context.path)) {
    offer("fresh", async () => {
      if (!confirm("Start this notebook again? The copy that you have now will be kept.")) return;
      await leave(context.path, await work.original(context.path), "This is a fresh copy.");
    });
    const latest = (await work.original(context.path)).metadata.yahtzee_edition;
    if ((context.model.getMetadata("yahtzee_edition") ?? latest) !== latest) {
      news.push("There is a newer version of this notebook. Fresh copy gets it, and keeps yours.");
    }
  }
  const returning = alreadyRun().length > 0;
  if (returning) news.push("Python starts afresh at each visit. Carry on runs your cells again.");
  tell(news.filter(Boolean).join(" "), { carryOn: returning });
}

/** Python loads on another core while the page lays out the notebook, which then adopts it. */
async function startPython({ serviceManager: { sessions } }, path) {
  startSessionsInTurn(sessions);
  await navigator.serviceWorker?.ready; // a Python that starts sooner cannot reach its files
  const session = { path, name: nameOf(path), type: "notebook", kernel: { name: "python" } };
  (await sessions.startNew(session)).dispose(); // this connection only, and not the kernel
}

async function main() {
  // After a forced reload the page has no service worker, and Python could not reach its files.
  const workers = navigator.serviceWorker;
  const forced = workers && !workers.controller && (await workers.getRegistration())?.active;
  if (forced && !sessionStorage.getItem("yahtzee-reloaded")) {
    sessionStorage.setItem("yahtzee-reloaded", "once");
    return location.reload();
  }
  sessionStorage.removeItem("yahtzee-reloaded");

  document.body.prepend(bar);
  new ResizeObserver(() => {
    document.body.style.setProperty("--yahtzee-bar", `${bar.offsetHeight}px`);
    dispatchEvent(new Event("resize"));
  }).observe(bar);
  offer("dismiss", () => tell(""));
  letFingersChoose();

  // These files change with each release, so a copy in the browser's cache may be too old.
  const refresh = (path) => fetch(new URL(path, SITE), { cache: "no-cache" });
  const { python, notebooks } = await (await refresh("workbook.json")).json();
  const path = new URLSearchParams(location.search).get("path") ?? "";
  const changing = [`${python}/pyodide-lock.json`, `${python}/yahtzee_lib.zip`];
  changing.push("jupyter-lite.json", "api/contents/all.json", "api/contents/homework/all.json");
  if (notebooks.includes(path)) changing.push(`files/${path}`);
  await Promise.all(changing.map(async (each) => (await refresh(each)).blob()));

  const app = await until(() => window.jupyterapp);
  await app.started;
  if (notebooks.includes(path)) startPython(app, path);
  changeOnSave(app.serviceManager.contents, pictured);
  const work = new Work(app.serviceManager.contents, SITE, notebooks);
  if (document.body.dataset.notebook === "notebooks") {
    if (path && (await work.read(path))) return serveNotebook(app, work);
    showState("ready", "There is no such notebook in this browser. Press Lessons to choose one.");
  } else {
    showState("ready", "These files are kept in this browser only. Old copies are in “earlier”.");
  }
  for (const name of ["run", "runAll", "stop", "download", "fresh"]) button(name).hidden = true;
  offerUpload(work, async (to, notebook, news) =>
    open(to, news + keptIn(await work.replace(to, notebook))));
}

if (!window.yahtzeeProblem) reporting(main)();
