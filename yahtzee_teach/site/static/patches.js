// Every place where the site replaces a part of JupyterLite, which has no signal that comes soon
// enough for these. Each has a test in tests/browser/test_site.py.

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

/** Requests for a session take turns, so that a second adopts the first one's Python. */
export function startSessionsInTurn(sessions) {
  const start = sessions.startNew.bind(sessions);
  let last = Promise.resolve();
  sessions.startNew = (...args) => (last = last.catch(() => {}).then(() => start(...args)));
}
