// The site with its service worker on, and a second build to update it to.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { redirectsTo } from "./hosts.js";
import { test as base, FOLDER } from "./site.js";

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

export async function visit(page, address = "./") {
  await page.goto(address);
  await cached(page);
}

function change(file, edit) {
  writeFileSync(file, edit(readFileSync(file, "utf8")));
}

/** A copy of dist/, edited and then sealed as a build of its own. */
export function resealed(settings, edit = () => {}) {
  const folder = test.info().outputPath("next");
  cpSync("dist", folder, { recursive: true });
  cpSync("site/service-worker.js", `${folder}/service-worker.js`);
  change(`${folder}/index.html`, (page) =>
    page.replace(/<meta (http-equiv|name="build")[^>]*>/g, ""),
  );
  edit(folder);
  execFileSync("cargo", "run --quiet --no-default-features --features seal --bin seal".split(" "), {
    env: { ...process.env, ...settings, TRUNK_STAGING_DIR: folder, TRUNK_PROFILE: "release" },
  });
  return folder;
}

/** With another page and another worker. */
export const nextBuild = () =>
  resealed({}, (folder) => {
    change(`${folder}/worker.js`, (script) => `${script}// next`);
    change(`${folder}/index.html`, (page) =>
      page.replace(/(<meta name="?description"? content=)"[^"]*"/, '$1"next"'),
    );
  });
