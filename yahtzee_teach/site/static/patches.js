// Every place where the site replaces a part of JupyterLite, which has no signal that comes soon
// enough for these. Each has a test in tests/browser/test_site.py.

/**
 * JupyterLite would start at once, with settings that cannot depend on the page's address. The
 * build turns that start into `loadJupyter`, which writes the settings into the page.
 */
export function startJupyter(changeSettings) {
  const script = document.getElementById("jupyter-config-data");
  const written = new MutationObserver(() => {
    written.disconnect();
    const settings = JSON.parse(script.textContent);
    changeSettings(settings);
    script.textContent = JSON.stringify(settings);
  });
  written.observe(script, { childList: true });
  return window.loadJupyter();
}

/**
 * JupyterLite's uploads, renames and the like destroy whatever is in their way. `makeGuard` is
 * given its own methods, and returns an object whose methods take their place.
 */
export function takeOverFiles(contents, makeGuard) {
  const names = ["save", "rename", "delete", "newUntitled", "restoreCheckpoint"];
  const own = ["get", ...names].map((name) => [name, contents[name].bind(contents)]);
  const guard = makeGuard(Object.fromEntries(own));
  for (const name of names) contents[name] = guard[name].bind(guard);
  return guard;
}

/** `change` is given each notebook that is about to be stored, and returns what to store. */
export function changeOnSave(contents, change) {
  const save = contents.save.bind(contents);
  contents.save = (path, model) =>
    save(path, model?.content?.cells ? { ...model, content: change(model.content) } : model);
}

/** JupyterLite drops a cell that is run before it has a session, so every way of running waits. */
export function holdEarlyRuns(commands, session) {
  const execute = commands.execute.bind(commands);
  commands.execute = (id, args) =>
    /^(notebook|runmenu):run/.test(id) && !session.session
      ? session.ready.then(() => execute(id, args))
      : execute(id, args);
}

/**
 * `follow` is given the path of each link to a file, and returns a promise if it follows the link
 * itself. A link to a saved file has a blob for its address, so only its command knows the path.
 */
export function takeOverLinks(commands, follow) {
  const execute = commands.execute.bind(commands);
  commands.execute = (id, args) =>
    (id === "application:handle-local-link" && follow(args.path)) || execute(id, args);
}

/** Save As would close this page's notebook, and open a tab for each file that is set aside. */
export function takeOverSaveAs(commands, saveAs) {
  const execute = commands.execute.bind(commands);
  commands.execute = (id, args) => (id === "docmanager:save-as" ? saveAs() : execute(id, args));
}

/** Requests for a session take turns, so that a second adopts the first one's Python. */
export function startSessionsInTurn(sessions) {
  const start = sessions.startNew.bind(sessions);
  let last = Promise.resolve();
  sessions.startNew = (...args) => (last = last.catch(() => {}).then(() => start(...args)));
}
