// On a narrow screen the file list leaves no room for a lesson, so it is put away when one opens.
{
  const narrow = matchMedia("(max-width: 760px)");

  function activate({ shell, restored }) {
    const makeRoom = () => narrow.matches && shell.currentWidget && shell.collapseLeft();
    restored.then(makeRoom);
    shell.currentChanged.connect(makeRoom);
    narrow.addEventListener("change", makeRoom);
  }

  // JupyterLab loads an extension from a container of this shape. One that imports nothing needs
  // no bundler to make it.
  const plugin = { id: "yahtzee-narrow:plugin", autoStart: true, activate };
  (window._JUPYTERLAB ??= {})["yahtzee-narrow"] = { init() {}, get: async () => () => plugin };
}
