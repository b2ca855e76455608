// Runs the named benchmarks, or all of them, against dist/. docs/performance.md gives the method.
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";
import { serve } from "../support/server.js";
import { checker, largeClass } from "./checker.js";
import { ENGINE, java } from "./java.js";
import { load, roulette, stepper } from "./page.js";
import { custom, exact, scaling, speed } from "./simulation.js";
import { slowLine } from "./slow-line.js";
import { workshop } from "./workshop.js";

const benchmarks = {
  roulette,
  stepper,
  speed,
  scaling,
  exact,
  custom,
  load,
  workshop,
  checker,
  "large-class": largeClass,
  java,
};
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(benchmarks);
const unknown = names.find((name) => !Object.hasOwn(benchmarks, name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Use: ${Object.keys(benchmarks).join(", ")}`);
  process.exit(2);
}

const site = mkdtempSync(join(tmpdir(), "loops-and-luck-"));
cpSync("dist", site, { recursive: true });
for (const file of readdirSync(site).map((name) => join(site, name))) {
  writeFileSync(`${file}.gz`, gzipSync(readFileSync(file)));
}
const server = await serve(
  { "/site/": site, "/slow/": slowLine(site), "/java/": ENGINE },
  { gzip: true, etag: true },
);
const browser = await chromium.launch(launchOptions);
console.log(`Chromium ${browser.version()} on ${cpus().length} x ${cpus()[0].model}\n`);

const bench = {
  origin: server.origin,
  url: `${server.origin}/site/`,
  slowUrl: `${server.origin}/slow/`,

  /** Gives `use` a page in a new profile, and closes it afterwards. */
  async withPage(use, options = {}) {
    const context = await browser.newContext({
      viewport: { width: 1280, height: 800 },
      ...options,
    });
    context.setDefaultTimeout(120_000);
    try {
      return await use(await context.newPage());
    } finally {
      await context.close();
    }
  },

  report(measure, value, unit, { under = Infinity, atLeast = -Infinity, note = "" } = {}) {
    const target = under < Infinity ? `under ${under}` : `at least ${atLeast}`;
    const hasTarget = under < Infinity || atLeast > -Infinity;
    const isMet = value < under && value >= atLeast;
    if (!isMet) process.exitCode = 1;
    const figure = `${value.toFixed(value < 20 ? 2 : 0)} ${unit}`;
    const verdict = hasTarget ? `${isMet ? "met" : "MISSED"}: ${target}` : "";
    console.log(`${measure.padEnd(68)}${figure.padStart(12)}  ${verdict.padEnd(22)}${note}`);
  },
};

try {
  for (const name of names) await benchmarks[name](bench);
} finally {
  await browser.close();
  server.close();
  rmSync(site, { recursive: true });
}
