// A file is open in one tab at a time: the one that asked for it last.

import { STORE } from "./store.js";

const PATIENCE = 3000; // milliseconds, after which the other tab is taken to be asleep

/**
 * Take a file from any other tab, once that has saved it. Returns a function that lets it go.
 * `giveUp` is called if another tab asks for it in turn.
 */
export async function take(path, giveUp = () => {}) {
  const name = `${STORE} ${path}`;
  const channel = new BroadcastChannel(name);
  const asked = Date.now() + Math.random(); // of two tabs that open together, only one gives way
  let release;
  const released = new Promise((resolve) => (release = resolve));
  released.then(() => channel.close());
  let leaving = null;
  const leave = () => (leaving ??= Promise.resolve(giveUp()).finally(release));
  channel.onmessage = ({ data }) => data > asked && leave();
  channel.postMessage(asked);

  // Plain HTTP has no locks. There the other tab saves while this one starts.
  if (!navigator.locks) return release;
  await new Promise((granted) => {
    let held = false;
    const request = (options) =>
      navigator.locks.request(name, options, () => {
        held = true;
        granted();
        return released;
      });
    // A request fails if it waits too long, and also if its lock is stolen.
    request({ signal: AbortSignal.timeout(PATIENCE) })
      .catch(() => (held || leaving ? leave() : request({ steal: true })))
      .catch(leave);
  });
  return release;
}
