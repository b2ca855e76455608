// The database of drafts. src/browser/draft_database.rs declares and describes these.
import { createStore, entries, get, promisifyRequest } from "idb-keyval";

// Two copies of the site on one origin keep their drafts apart.
const name = `loops-and-luck:${new URL("./", location.href).pathname}:java`;
const store = createStore(name, "drafts");
const otherTabs = new BroadcastChannel(name);

/**
 * What is not text is a later version's, and must still be seen to be there.
 * @param {unknown} value
 * @returns {string | undefined}
 */
const asText = (value) => (value === undefined ? undefined : String(value));

/** @returns {Promise<(string | undefined)[][]>} */
export async function readDrafts() {
  return (await entries(store)).map((entry) => entry.map(asText));
}

/**
 * @param {string} id
 * @param {string | undefined} expected
 * @param {string | undefined} text
 * @returns {Promise<true | string | undefined>}
 */
export async function writeDraft(id, expected, text) {
  const outcome = await store("readwrite", async (drafts) => {
    const found = asText(await promisifyRequest(drafts.get(id)));
    if (found !== expected) return found;
    if (text === undefined) drafts.delete(id);
    else drafts.put(text, id);
    await promisifyRequest(drafts.transaction);
    return true;
  });
  if (outcome === true) otherTabs.postMessage(id);
  return outcome;
}

/** @param {(id: string, text: string | undefined) => void} listener */
export function onDraftChanged(listener) {
  otherTabs.addEventListener("message", async ({ data: id }) => {
    listener(id, asText(await get(id, store)));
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
