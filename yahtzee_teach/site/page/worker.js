// Runs the checker, away from the page so that typing never waits for it.
// The first message says where its files are. Each later one is a request, and gets one reply.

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
  const loading = import(`${python}pyodide.mjs`).then(({ loadPyodide }) => loadPyodide());
  const [pyodide, zip] = await Promise.race([Promise.all([loading, download(checker)]), blocked]);
  pyodide.unpackArchive(zip, "zip");
  const page = pyodide.pyimport("yahtzee_teach.homework.page.requests").Page();
  return async (request) => {
    try {
      return page(request);
    } catch (error) {
      if (!/ModuleNotFoundError.*numpy/.test(error.message)) throw error;
      await pyodide.loadPackage("numpy"); // which is large, and so waits for a question to need it
      return page(request);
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
