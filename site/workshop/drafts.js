// The database of drafts. src/browser/draft_database.rs declares and describes these.
import { createStore, promisifyRequest } from "idb-keyval";

/** @typedef {{ store: import("idb-keyval").UseStore, otherTabs: BroadcastChannel }} Database */
/** @type {Map<string, Database>} */
const databases = new Map();

/**
 * @param {string} shelf
 * @returns {Database}
 */
function databaseOf(shelf) {
  // Two copies of the site on one origin keep their drafts apart.
  const name = `loops-and-luck:${new URL("./", location.href).pathname}:${shelf}`;
  const database = databases.get(shelf) ?? {
    store: createStore(name, "drafts"),
    otherTabs: new BroadcastChannel(name),
  };
  databases.set(shelf, database);
  return database;
}

/**
 * What is not text is a later version's, and must still be seen to be there.
 * @param {unknown} value
 * @returns {string | undefined}
 */
const asText = (value) => (value === undefined ? undefined : String(value));

/**
 * The keys of a record's texts, from one place on.
 * @param {string} id
 * @param {number} first
 */
const textsFrom = (id, first) => IDBKeyRange.bound([id, first], [id, Infinity]);

/**
 * @param {IDBObjectStore} drafts
 * @param {string} id
 * @returns {Promise<string[]>} The head and then the texts, or nothing.
 */
async function readRecord(drafts, id) {
  const head = asText(await promisifyRequest(drafts.get(id)));
  if (head === undefined) return [];
  return [head, ...(await promisifyRequest(drafts.getAll(textsFrom(id, 0))))];
}

/**
 * @param {string} shelf
 * @returns {Promise<(string | string[])[][]>}
 */
export function readDrafts(shelf) {
  return databaseOf(shelf).store("readonly", async (drafts) => {
    const ids = (await promisifyRequest(drafts.getAllKeys())).filter(
      (key) => typeof key === "string",
    );
    return Promise.all(ids.map(async (id) => [id, await readRecord(drafts, id)]));
  });
}

/**
 * @param {string} shelf
 * @param {string} id
 * @param {string | undefined} expected
 * @param {string | undefined} head
 * @param {(string | undefined)[]} texts
 * @returns {Promise<true | string[]>}
 */
export async function writeDraft(shelf, id, expected, head, texts) {
  const { store, otherTabs } = databaseOf(shelf);
  const outcome = await store("readwrite", async (drafts) => {
    if (asText(await promisifyRequest(drafts.get(id))) !== expected) return readRecord(drafts, id);
    if (head === undefined) drafts.delete(id);
    else drafts.put(head, id);
    for (const [place, text] of texts.entries()) {
      if (text !== undefined) drafts.put(text, [id, place]);
    }
    drafts.delete(textsFrom(id, texts.length));
    await promisifyRequest(drafts.transaction);
    return /** @type {const} */ (true);
  });
  if (outcome === true) otherTabs.postMessage(id);
  return outcome;
}

/**
 * @param {string} shelf
 * @param {(id: string, record: string[]) => void} listener
 */
export function onDraftChanged(shelf, listener) {
  const { store, otherTabs } = databaseOf(shelf);
  otherTabs.addEventListener("message", async ({ data: id }) => {
    listener(id, await store("readonly", (drafts) => readRecord(drafts, id)));
  });
}

/** @returns {Promise<boolean>} */
export async function askToKeepDrafts() {
  return (await navigator.storage?.persist?.()) ?? false;
}

/** Every browser on an iPhone or iPad is Safari inside. */
export const isSafari = () => navigator.vendor.startsWith("Apple");

/**
 * @param {number} milliseconds
 * @returns {string}
 */
export function formatTime(milliseconds) {
  return new Date(milliseconds).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}
