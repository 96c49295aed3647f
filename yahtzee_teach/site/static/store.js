// The database in which JupyterLite keeps this site's files. A browser keeps databases by host
// name, so the site's path is part of the name. Some servers ignore the case of a path.

import { SITE } from "./bar.js";
import { textOf } from "./formats.js";
import { folderOf, isNotebook, nameOf, progressOf } from "./work.js";

const SHARED = "Yahtzee Odds"; // version 1, which every copy on a host shared
export const STORE = `${SHARED} 2 ${SITE.pathname.toLowerCase()}`;

const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** A database, or null if there is none. */
async function existing(name) {
  const request = indexedDB.open(name);
  request.onupgradeneeded = () => request.transaction.abort();
  try {
    return await resultOf(request);
  } catch (error) {
    if (error.name === "AbortError") return null;
    throw error;
  }
}

async function entriesOf(database, table) {
  if (!database.objectStoreNames.contains(table)) return new Map();
  const store = database.transaction(table).objectStore(table);
  const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(resultOf));
  return new Map(keys.map((key, place) => [key, values[place]]));
}

/** In version 1, homework and copies kept their progress under the name of their lesson. */
function giveEachItsProgress(files) {
  for (const { path, content } of [...files.values()]) {
    const lesson = isNotebook(path) && textOf(content).match(/exercises\.lesson(\d\d)/)?.[1];
    const own = progressOf(path);
    if (!lesson || files.has(own)) continue;
    const start = `${folderOf(path)}my-progress/${lesson}_`;
    const shared = [...files.keys()].find((key) => key.startsWith(start));
    if (shared) files.set(own, { ...files.get(shared), path: own, name: nameOf(own) });
  }
}

/**
 * On the first visit, start from a copy of version 1's files. They stay where they are, since
 * nothing says which copy of the site they came from.
 */
export async function bringSharedWork() {
  const own = await existing(STORE);
  if (own) return own.close();
  const shared = await existing(SHARED);
  if (!shared) return;
  const tables = {};
  for (const table of ["files", "counters", "checkpoints"]) {
    tables[table] = await entriesOf(shared, table);
  }
  shared.close();
  giveEachItsProgress(tables.files);

  const request = indexedDB.open(STORE);
  // This runs in only one tab, and makes the whole database or none of it.
  request.onupgradeneeded = () => {
    for (const [table, entries] of Object.entries(tables)) {
      const store = request.result.createObjectStore(table);
      entries.forEach((value, key) => store.put(value, key));
    }
  };
  const made = await resultOf(request).catch(() => {
    throw new Error("Your work is safe, but there is no room to open it. Free some space on " +
      "this device, and load the page again.");
  });
  made.close();
}
