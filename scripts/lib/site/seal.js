// Trunk's last step for a release. It gives the files hashed names, writes the content security
// policy into the page, and bundles the service worker with the list of the finished files.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { contentSecurityPolicy } from "./content-security-policy.js";
import { giveHashedNames, withHashedNames } from "./hashed-names.js";
import { nameHash } from "./hashes.js";
import { isRelease, stagingFolder } from "./staging.js";

/** With this in the page, no link can turn homework mode off. */
const HOMEWORK = '<meta name="homework" content="on">';
/** Found only in the reloading script that `trunk serve` adds. */
const SERVED_BY_TRUNK = "__TRUNK_ADDRESS__";

const pagePath = join(stagingFolder, "index.html");
const manifestPath = join(stagingFolder, "manifest.json");

/** @param {string} page */
async function seal(page) {
  if (!page.includes("<title>")) throw new Error("The page has no <title>.");
  const hashedNames = giveHashedNames(stagingFolder);
  writeFileSync(manifestPath, withHashedNames(readFileSync(manifestPath, "utf8"), hashedNames));

  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${contentSecurityPolicy(page)}">`,
    `<meta name="build" content="${nameHash([...hashedNames.values()].join())}">`,
    ...[...hashedNames].map(
      ([name, hashed]) => `<meta name="hashed-name:${name}" content="${hashed}">`,
    ),
    "LOOPS_AND_LUCK_HOMEWORK" in process.env ? HOMEWORK : "",
  ];
  const sealedPage = withHashedNames(page, hashedNames).replace(
    "<title>",
    `${head.join("")}<title>`,
  );
  writeFileSync(pagePath, sealedPage);

  // Imported here so that a development build does not wait for esbuild to load.
  const { bundleServiceWorker } = await import("./bundle-service-worker.js");
  await bundleServiceWorker(stagingFolder);
}

const page = readFileSync(pagePath, "utf8");
if (isRelease && !page.includes(SERVED_BY_TRUNK)) await seal(page);
