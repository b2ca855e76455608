// The site with its service worker on, and a second build to update it to.
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { redirectsTo } from "./hosts.js";
import { test as base, expect, FOLDER, hashedFile } from "./site.js";

/** A copy of the site at `path`, on a host that redirects the path with no final slash to it. */
export const copyAt = (path, folder) => ({
  [path]: folder,
  [path.slice(0, -1)]: redirectsTo(path),
});

export const test = base.extend({
  serviceWorkers: "allow",
  folders: ({ folders }, use) => use({ ...folders, ...copyAt(FOLDER, "dist") }),
});

export const cached = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
export const cacheNames = (page) => page.evaluate(() => caches.keys());
/** Reads "next" in the next build. */
export const description = (page) => page.locator("meta[name=description]");

export async function visit(page, address = "./#/roulette") {
  await page.goto(address);
  await cached(page);
}

function change(file, edit) {
  writeFileSync(file, edit(readFileSync(file, "utf8")));
}

/** The one file of a build that matches, whatever its hash. */
export function fileNamed(folder, name, ending) {
  const files = readdirSync(folder).filter((file) => hashedFile(name, ending).test(`/${file}`));
  expect(files).toHaveLength(1);
  return files[0];
}

/** A copy of dist/, edited and then sealed as a build of its own. */
export function resealed(settings, edit = () => {}) {
  const folder = test.info().outputPath("next");
  cpSync("dist", folder, { recursive: true });
  change(`${folder}/index.html`, (page) =>
    page.replace(/<meta (http-equiv|name="build"|name="hashed-name:)[^>]*>/g, ""),
  );
  edit(folder);
  execFileSync("node", ["scripts/lib/site/seal.js"], {
    env: { ...process.env, ...settings, TRUNK_STAGING_DIR: folder, TRUNK_PROFILE: "release" },
  });
  return folder;
}

/** With another page, and other scripts of these names. */
export const nextBuild = (scripts = ["worker", "workshop", "workshop-engine"]) =>
  resealed({}, (folder) => {
    for (const name of scripts) {
      change(`${folder}/${fileNamed(folder, name, ".js")}`, (script) => `${script}// next`);
    }
    change(`${folder}/index.html`, (page) =>
      page.replace(/(<meta name="?description"? content=)"[^"]*"/, '$1"next"'),
    );
  });

/** Looks for a new build, as the browser does on a visit, and gives how far it got. */
export const update = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing.state;
  });

/** The names of the files in the offline copy. */
export const cachedFiles = (page) =>
  page.evaluate(async () => {
    const [name] = await caches.keys();
    const requests = name ? await (await caches.open(name)).keys() : [];
    return requests.map(({ url }) => new URL(url).pathname.split("/").pop()).sort();
  });

/** Waits until the offline copy holds all of this build, and nothing else. */
export async function expectWholeBuildCached(page, folder) {
  const files = readdirSync(folder).filter((file) => file !== "service-worker.js");
  await expect.poll(() => cachedFiles(page)).toEqual(files.sort());
}
