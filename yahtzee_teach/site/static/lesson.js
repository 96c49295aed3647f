// What the bar does on a notebook's page.

import { bar, newsFromLastPage, offer, open, reporting, showKernel, tell } from "./bar.js";
import { download, textOf } from "./formats.js";
import { History } from "./history.js";
import { changeOnSave, holdEarlyRuns, takeOverLinks, takeOverSaveAs } from "./patches.js";
import { Runner } from "./running.js";
import { folderOf, nameOf, notebookName } from "./work.js";

export const TEACHERS_NOTEBOOK = "teacher/set_print_mark.ipynb";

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

export async function serveNotebook(app, panel, page, guard) {
  const { context, content: notebook, sessionContext: session } = panel;
  const { work } = guard;
  holdEarlyRuns(app.commands, session);
  await context.ready;
  showKernel(session);
  const history = new History(panel);
  changeOnSave(app.serviceManager.contents, (saved) => history.noted(saved));
  const runner = new Runner(app.commands, panel, history, () => page.save());

  offer("run", () => app.commands.execute("notebook:run-cell-and-select-next"));
  offer("runAll", () => runner.runAll());
  offer("stop", () => runner.stop());
  offer("carryOn", () => runner.carryOn());
  offer("download", () => {
    download(nameOf(page.path), history.noted(context.model.toJSON()));
    tell(`Look for ${nameOf(page.path)} in your browser's downloads.`);
  });
  takeOverSaveAs(app.commands, reporting(async () => {
    const name = prompt("Save a copy of this notebook as:", nameOf(page.path))?.trim();
    if (!name) return;
    const path = folderOf(page.path) + notebookName(name);
    if (path === page.path) return page.save();
    await guard.openInstead(path, history.noted(context.model.toJSON()), "This is the copy.");
  }));
  app.commands.commandExecuted.connect((_, { id }) => {
    // The menu and the keys call this too.
    if (id === "notebook:interrupt-kernel") reporting(() => runner.stop())();
  });
  // Firefox asks the reader about this, so wait until there is work to keep.
  notebook.node.addEventListener("input", () => navigator.storage?.persist?.(), { once: true });

  keepToOneTab(app.commands, work, () => page.save());

  const news = [newsFromLastPage()];
  let runsItself = false;
  if (work.notebooks.includes(page.path)) {
    offer("fresh", async () => {
      if (!confirm("Start this notebook again? The copy that you have now will be kept.")) return;
      await guard.openInstead(page.path, await work.original(page.path), "This is a fresh copy.");
    });
    const original = await work.original(page.path);
    // Only the site's own cells, and never those of a file that was uploaded under this name.
    const isUntouched = textOf(context.model.toJSON()) === textOf(original);
    runsItself = page.path === TEACHERS_NOTEBOOK && isUntouched;
    const latest = original.metadata.yahtzee_edition;
    if ((context.model.getMetadata("yahtzee_edition") ?? latest) !== latest) {
      news.push("There is a newer version of this notebook. Fresh copy gets it, and keeps yours.");
    }
  }
  if (runsItself) {
    reporting(() => runner.runAll({ backToTop: true }))();
    news.push("This notebook starts by itself, so there is nothing to press.");
  } else if (history.anyForgotten()) {
    news.push("Python starts afresh at each visit. Carry on reminds it of your cells.");
  }
  tell(news.filter(Boolean).join(" "));
}
