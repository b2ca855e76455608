// Lists chosen or dropped files with their paths, looking inside folders.

/** @typedef {[path: string, file: File]} Listed */

/**
 * @param {FileList} list
 * @returns {Listed[]}
 */
export function chosenFiles(list) {
  return Array.from(list, (file) => [file.webkitRelativePath || file.name, file]);
}

/**
 * @param {DataTransfer} transfer
 * @returns {Promise<Listed[]>}
 */
export async function droppedFiles(transfer) {
  const entries = Array.from(transfer.items, (item) => item.webkitGetAsEntry());
  const folders = entries.some((entry) => entry?.isDirectory);
  return folders ? filesIn(entries.filter((entry) => entry !== null)) : chosenFiles(transfer.files);
}

/**
 * @param {FileSystemEntry[]} entries
 * @returns {Promise<Listed[]>}
 */
async function filesIn(entries) {
  /** @type {Listed[]} */
  const files = [];
  for (const entry of entries.filter(({ name }) => !name.startsWith("."))) {
    if (entry.isDirectory) {
      const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
      // A reader gives a folder in batches, and then an empty one.
      for (;;) {
        const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
        if (batch.length === 0) break;
        files.push(...(await filesIn(batch)));
      }
    } else {
      const own = /** @type {FileSystemFileEntry} */ (entry);
      const file = await new Promise((resolve, reject) => own.file(resolve, reject));
      files.push([entry.fullPath.slice(1), file]);
    }
  }
  return files;
}
