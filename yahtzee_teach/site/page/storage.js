// A browser keeps storage by host name, so the site's path is part of each entry's name, after the
// version of the format. Some servers ignore the case of a path.

const SITE = new URL("..", import.meta.url).pathname.toLowerCase();
const START = `Yahtzee Odds homework 1 ${SITE} `;
const unsaved = new Map(); // what the browser would not take, which lasts as long as the page

/** Every entry, as JSON under its name. */
export function stored() {
  let entries = [];
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(START));
    entries = keys.map((key) => [key.slice(START.length), localStorage.getItem(key) ?? "null"]);
  } catch {
    // `keep` says so.
  }
  return Object.fromEntries([...entries, ...unsaved]);
}

export function keep(name, text) {
  unsaved.set(name, text);
  try {
    for (const [each, value] of unsaved) {
      localStorage.setItem(START + each, value);
      unsaved.delete(each);
    }
  } catch {
    // Storage is blocked or full. The next change tries again.
  }
  document.getElementById("unsaved").hidden = !unsaved.size;
}

/** Call `notice` whenever another tab changes an entry. */
export function watch(notice) {
  addEventListener("storage", ({ key }) => key?.startsWith(START) && notice());
}
