import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { FIXED_NAMES } from "./hashed-names.js";
import { integrityHash, nameHash } from "./hashes.js";

const SERVICE_WORKER = "service-worker.js";

/**
 * Writes the service worker that keeps the folder's files, which must not change afterwards.
 * @param {string} folder
 */
export async function bundleServiceWorker(folder) {
  const files = readdirSync(folder)
    .filter((url) => url !== SERVICE_WORKER)
    .sort()
    .map((url) => {
      const content = readFileSync(join(folder, url));
      const revision = FIXED_NAMES.includes(url) ? nameHash(content) : null;
      return { url, revision, integrity: integrityHash(content) };
    });
  await build({
    entryPoints: [`site/${SERVICE_WORKER}`],
    outfile: join(folder, SERVICE_WORKER),
    bundle: true,
    minify: true,
    target: "es2022",
    define: { BUILD_FILES: JSON.stringify(files), "process.env.NODE_ENV": '"production"' },
    logLevel: "warning",
  });
}
