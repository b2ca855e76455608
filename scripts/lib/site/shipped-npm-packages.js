// Asks esbuild which npm packages go into the site's scripts.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

/** @returns {Promise<import("./licence-notices.js").ShippedPackage[]>} */
export async function shippedNpmPackages() {
  const { metafile } = await build({
    entryPoints: ["site/**/*.js"],
    bundle: true,
    format: "esm",
    metafile: true,
    outdir: "unwritten",
    write: false,
    logLevel: "error",
  });
  const folders = Object.values(metafile.outputs)
    .flatMap(({ inputs }) => Object.keys(inputs))
    .flatMap((file) => file.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
  return [...new Set(folders)].sort().map((folder) => {
    const { name, version, license, author } = JSON.parse(
      readFileSync(join(folder, "package.json"), "utf8"),
    );
    const authors = author ? [author.name ?? author] : [];
    return { title: `${name} ${version}`, licence: license ?? "", authors, folder };
  });
}
