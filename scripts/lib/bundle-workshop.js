// Trunk runs this to put the workshop's editor and styles in the site.
import { readdirSync } from "node:fs";
import { build } from "esbuild";

const site = process.env.TRUNK_STAGING_DIR;
const sheets = readdirSync("styles/workshop").map((file) => `@import "./${file}";`);
const common = { bundle: true, minify: true, logLevel: "warning" };

await build({
  ...common,
  entryPoints: ["site/workshop/index.js"],
  format: "esm",
  target: "es2022",
  outfile: `${site}/workshop-editor.js`,
  banner: {
    js: "// Includes CodeMirror and Lezer, © Marijn Haverbeke and others, under the MIT licence.",
  },
});
await build({
  ...common,
  stdin: { contents: sheets.join(""), resolveDir: "styles/workshop", loader: "css" },
  outfile: `${site}/workshop.css`,
});
