// The database of marked classes. src/browser/class_database.rs declares and describes these.
import { createStore, promisifyRequest } from "idb-keyval";

/** @typedef {[name: string, text: string]} ClassRecord */

const HEADING = "heading";
// Two copies of the site on one origin keep their classes apart.
const name = `loops-and-luck:${new URL("./", location.href).pathname}:classes`;
const store = createStore(name, "records");
const otherTabs = new BroadcastChannel(name);

/** @param {string} id */
const recordsOf = (id) => IDBKeyRange.bound([id], [id, []]);

/**
 * @param {IDBObjectStore} records
 * @param {IDBKeyRange} [range]
 */
async function keysIn(records, range) {
  return /** @type {[string, string][]} */ (await promisifyRequest(records.getAllKeys(range)));
}

/** @returns {Promise<[id: string, heading: string][]>} */
export function readHeadings() {
  return store("readonly", async (records) => {
    const keys = (await keysIn(records)).filter(([, name]) => name === HEADING);
    return Promise.all(keys.map(async (key) => [key[0], await promisifyRequest(records.get(key))]));
  });
}

/**
 * @param {string} id
 * @returns {Promise<ClassRecord[]>}
 */
export function readClass(id) {
  return store("readonly", async (records) => {
    const keys = await keysIn(records, recordsOf(id));
    const texts = await promisifyRequest(records.getAll(recordsOf(id)));
    return keys.map(([, name], at) => [name, texts[at]]);
  });
}

/**
 * @param {string} id
 * @param {ClassRecord[]} changes
 */
export async function writeClass(id, changes) {
  await store("readwrite", (records) => {
    for (const [name, text] of changes) records.put(text, [id, name]);
    // Otherwise the write waits for this page, and a reload drops the last keys.
    records.transaction.commit();
    return promisifyRequest(records.transaction);
  });
  otherTabs.postMessage([id, changes]);
  // Nothing may be left of a class that another tab has just deleted.
  await store("readwrite", async (records) => {
    if ((await promisifyRequest(records.count([id, HEADING]))) === 0) records.delete(recordsOf(id));
  });
}

/** @param {string} id */
export async function eraseClass(id) {
  await store("readwrite", (records) => {
    records.delete(recordsOf(id));
    return promisifyRequest(records.transaction);
  });
  otherTabs.postMessage([id, []]);
}

/** @param {(id: string, changes: ClassRecord[]) => void} listener */
export function onClassChanged(listener) {
  otherTabs.addEventListener("message", ({ data: [id, changes] }) => listener(id, changes));
}
