// Runs the checker, away from the page so that typing never waits for it.
// The first message says where its files are. Each later one is a request, and gets one reply.

const IDLE = 2000; // milliseconds, after which the pupil is taken to be reading

// Python runs this as it starts. Its library is a zip of source, and zipimport would compile each
// module twice: once just to learn its file's name. Nothing made while starting is garbage.
const QUICK_START = `
import gc, sys, zipimport

def get_filename(self, name):
    ending = "/__init__.py" if self.is_package(name) else ".py"
    return f"{self.archive}/{self.prefix}{name.rpartition('.')[2]}{ending}"

zipimport.zipimporter.get_filename = get_filename
sys.dont_write_bytecode = True
gc.disable()
`;

function fsInit(files, { sitePackages }) {
  files.writeFile(`${sitePackages}/quick_start.py`, QUICK_START);
  files.writeFile(`${sitePackages}/quick_start.pth`, "import quick_start");
}

/** Pyodide would wait for ever for an interpreter that a web filter has blocked. */
const blocked = new Promise((_, reject) => {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (...args) =>
    instantiateStreaming(...args).catch((error) => new Promise(() => reject(error)));
});

async function download(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} gave ${response.status}`);
  return response.arrayBuffer();
}

async function start({ python, checker }) {
  const loading = import(`${python}pyodide.mjs`).then((module) => module.loadPyodide({ fsInit }));
  const [pyodide, zip] = await Promise.race([Promise.all([loading, download(checker)]), blocked]);
  pyodide.unpackArchive(zip, "zip");
  const requests = pyodide.pyimport("yahtzee_teach.homework.page.requests");
  pyodide.runPython("import gc; gc.freeze(); gc.enable()");
  const page = requests.Page();
  let idle = null;
  return async (request) => {
    clearTimeout(idle);
    try {
      return page(request);
    } catch (error) {
      if (!/ModuleNotFoundError.*numpy/.test(error.message)) throw error;
      await pyodide.loadPackage("numpy"); // which is large, and so waits for a question to need it
      return page(request);
    } finally {
      idle = setTimeout(() => requests.warm_up(), IDLE);
    }
  };
}

onmessage = ({ data: files }) => {
  const started = start(files);
  onmessage = async ({ data: request }) => {
    try {
      postMessage({ reply: await (await started)(request) });
    } catch (error) {
      console.error(error);
      postMessage({ failed: true });
    }
  };
};
