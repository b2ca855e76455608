// Names files after their content, so that a page can only ever load those of its own build.
import { readdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { nameHash } from "./hashes.js";

/** Browsers and links find these by their addresses. */
export const FIXED_NAMES = ["index.html", "licences.txt", "manifest.json", "service-worker.js"];

/**
 * Leaves out the hash that Trunk gives the first app, which does not cover its script.
 * @param {string} file
 */
function splitFileName(file) {
  const match = file.match(/^(.+?)(?:-[0-9a-f]{12,16})?((?:_bg)?\.\w+)$/);
  return { name: match?.[1] ?? file, ending: match?.[2] ?? "" };
}

/**
 * Renames the files. `worker.js` and `worker_bg.wasm` share one hash, so one name finds both.
 * @param {string} folder
 * @returns {Map<string, string>} Such as `worker` to `worker-0123456789abcdef`.
 */
export function giveHashedNames(folder) {
  const files = readdirSync(folder)
    .filter((file) => !FIXED_NAMES.includes(file))
    .sort()
    .map((file) => ({ path: join(folder, file), ...splitFileName(file) }));
  const hashedNames = new Map();
  for (const name of new Set(files.map((file) => file.name))) {
    const group = files.filter((file) => file.name === name);
    const hash = nameHash(Buffer.concat(group.map(({ path }) => readFileSync(path))));
    for (const { path, ending } of group)
      renameSync(path, join(folder, `${name}-${hash}${ending}`));
    hashedNames.set(name, `${name}-${hash}`);
  }
  return hashedNames;
}

/**
 * Points a page's `href` attributes, or a manifest's `src` fields, at the renamed files.
 * @param {string} text
 * @param {Map<string, string>} hashedNames
 */
export function withHashedNames(text, hashedNames) {
  return text.replace(/(?<=(?:href=|"src": )"(?:\.\/)?)[\w-]+\.\w+(?=")/g, (file) => {
    const { name, ending } = splitFileName(file);
    return hashedNames.has(name) ? hashedNames.get(name) + ending : file;
  });
}
