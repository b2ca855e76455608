// Trunk runs this to put the workshop's editor and styles in the site.
import { readdirSync } from "node:fs";
import { build } from "esbuild";
import { stagingFolder } from "./staging.js";

const sheets = ["workshop", "teach"].flatMap((folder) =>
  readdirSync(`styles/${folder}`).map((file) => `@import "./${folder}/${file}";`),
);
/** @type {import("esbuild").BuildOptions} */
const common = { bundle: true, minify: true, logLevel: "warning" };

await build({
  ...common,
  entryPoints: ["site/workshop/index.js"],
  format: "esm",
  target: "es2022",
  outfile: `${stagingFolder}/workshop-editor.js`,
});
await build({
  ...common,
  stdin: { contents: sheets.join(""), resolveDir: "styles", loader: "css" },
  outfile: `${stagingFolder}/workshop.css`,
});
