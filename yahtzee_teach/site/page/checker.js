// The page's side of the worker. yahtzee_teach/homework/page/requests.py answers each request.

import { keep, stored } from "./storage.js";

const { python, checker } = document.querySelector("main").dataset;
const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
const whole = (address) => new URL(address, location.href).href;
worker.postMessage({ python: whole(python), checker: whole(checker) });
const broken = new Promise((resolve) => {
  worker.onerror = () => resolve({ data: { failed: true } });
});
let last = Promise.resolve();

async function send(request) {
  const replied = new Promise((resolve) => (worker.onmessage = resolve));
  worker.postMessage(JSON.stringify({ ...request, stored: stored() }));
  const { data } = await Promise.race([replied, broken]);
  if (data.failed) throw new Error("The checker failed.");
  const reply = JSON.parse(data.reply);
  for (const [name, text] of Object.entries(reply.changes)) keep(name, text);
  return reply;
}

/** Requests take turns, so that each sees what the last one stored. */
export function ask(request) {
  return (last = last.catch(() => {}).then(() => send(request)));
}
