// Starts a page: first what must be settled before JupyterLite reads a file, then JupyterLite,
// which we drive through the application that `exposeAppInBrowser` makes public.

import {
  SITE, bar, button, newsFromLastPage, offer, reporting, showBar, showState, tell,
} from "./bar.js";
import { notebookIn, pictured } from "./formats.js";
import { Guard } from "./guard.js";
import { TEACHERS_NOTEBOOK, serveNotebook } from "./lesson.js";
import { Page } from "./page.js";
import { changeOnSave, startJupyter, startSessionsInTurn, takeOverFiles } from "./patches.js";
import { STORE, bringSharedWork } from "./store.js";
import { Work, nameOf, notebookName } from "./work.js";

const KERNEL = "@jupyterlite/pyodide-kernel-extension:kernel";
const APP = document.body.dataset.notebook; // "notebooks" or "edit", but not on the list of files

async function until(find) {
  while (!find()) await new Promise((done) => setTimeout(done, 50));
  return find();
}

/** After a forced reload the page has no service worker, and Python could not reach its files. */
async function needsReload() {
  const workers = navigator.serviceWorker;
  const forced = workers && !workers.controller && (await workers.getRegistration())?.active;
  const needed = forced && !sessionStorage.getItem("yahtzee-reloaded");
  if (needed) sessionStorage.setItem("yahtzee-reloaded", "once");
  else sessionStorage.removeItem("yahtzee-reloaded");
  return needed;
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

function offerUpload(work, guard) {
  const chooser = bar.querySelector("input");
  offer("upload", () => chooser.click());
  chooser.onchange = reporting(async () => {
    const [file] = chooser.files;
    chooser.value = "";
    const notebook = notebookIn(await file.text(), file.name);
    const folder = notebook.metadata.yahtzee_assignment ? "homework/" : "";
    const path = work.placeFor(file.name) ?? folder + notebookName(file.name);
    await guard.openInstead(path, notebook, "This is the file that you uploaded.");
  });
}

/** Python loads on another core while the page lays out the notebook, which then adopts it. */
async function startPython({ serviceManager: { sessions } }, path) {
  startSessionsInTurn(sessions);
  await navigator.serviceWorker?.ready; // a Python that starts sooner cannot reach its files
  const session = { path, name: nameOf(path), type: "notebook", kernel: { name: "python" } };
  (await sessions.startNew(session)).dispose(); // this connection only, and not the kernel
}

async function main() {
  if (await needsReload()) return location.reload();
  showBar();
  letFingersChoose();

  const path = (APP && new URLSearchParams(location.search).get("path")) || "";
  // Earlier releases linked to this. A copy that was saved then still opens from My files.
  if (path === "teacher/make_sheets.ipynb" && !document.referrer.includes("/tree/")) {
    return location.replace(new URL(`notebooks/index.html?path=${TEACHERS_NOTEBOOK}`, SITE));
  }
  const page = new Page(path);
  await Promise.all([bringSharedWork(), page.claim()]);
  const started = startJupyter((settings) => {
    settings.contentsStorageName = STORE;
    const { env, packages } = settings.litePluginSettings[KERNEL].loadPyodideOptions;
    // As Jupyter's server does. It gives each notebook, and each copy, a record of its own.
    env.JPY_SESSION_NAME = path;
    // It starts sooner without what draws pictures: see runtime.py.
    if (path === TEACHERS_NOTEBOOK) packages[packages.indexOf("yahtzee-lib")] = "yahtzee-desk";
  });

  // These files change with each release, so a copy in the browser's cache may be too old.
  const refresh = (path) => fetch(new URL(path, SITE), { cache: "no-cache" });
  const { python, notebooks, pack } = await (await refresh("workbook.json")).json();
  const changing = [`${python}/pyodide-lock.json`, `${python}/yahtzee_lib.zip`];
  changing.push("jupyter-lite.json", "api/contents/all.json", "api/contents/homework/all.json");
  if (path.startsWith("teacher/")) changing.push("api/contents/teacher/all.json");
  if (notebooks.includes(path)) changing.push(`files/${path}`);
  await Promise.all([started, ...changing.map(async (each) => (await refresh(each)).blob())]);
  button("pack").hidden = !(pack && path.startsWith("teacher/"));

  const app = await until(() => window.jupyterapp);
  await app.started;
  if (APP === "notebooks" && notebooks.includes(path)) startPython(app, path);
  const { contents } = app.serviceManager;
  changeOnSave(contents, pictured);
  const guard = takeOverFiles(contents, (own) => new Guard(new Work(own, SITE, notebooks), page));
  const { work } = guard;

  if (path && (await work.find(path))) {
    const panel = await until(() => app.shell.currentWidget);
    page.keepSaved(panel.context);
    if (panel.sessionContext) await serveNotebook(app, panel, page, guard);
    else showFiles("This file saves itself, in this browser only.");
  } else if (!APP) {
    showFiles("These files are kept in this browser only. Old copies are in “earlier”.");
  } else {
    showFiles("There is no such notebook in this browser. Press Lessons to choose one.");
  }
  offerUpload(work, guard);
}

function showFiles(text) {
  showState("ready", text);
  tell(newsFromLastPage());
  for (const name of ["run", "runAll", "stop", "download", "fresh"]) button(name).hidden = true;
}

if (!window.yahtzeeProblem) reporting(main)();
