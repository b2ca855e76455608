// How quickly the workshop runs Java, by the clock, beside JDK 25.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { assignments, linesIn, PROGRAMS, smallTests, sourceOf } from "./java-sources.js";
import { median, medians, ms, repeat } from "./statistics.js";
import { withProgram } from "./workshop.js";

const TIMED = "Sieve Recursion Sorting Bubbles Matrix Strings Lists Maps Particles".split(" ");
const SCRATCH = "target/java-bench/jdk";
const STATUS = "[aria-label='Run status']";
/** Long enough for the editor to have checked what was pasted. */
const PAUSE = 1000;

const jdk = (tool) => `${process.env.JAVA_HOME}/bin/${tool}`;

/** Runs in the page. Times from the key that runs a program to the paint after a text appears. */
function startStopwatch({ selector, wanted }) {
  let start;
  addEventListener("keydown", (event) => (start = event.timeStamp), { capture: true });
  const text = () => document.querySelector(selector)?.textContent ?? "";
  const before = text();
  window.taken = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (text() === before || !text().includes(wanted)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    }).observe(document, { childList: true, characterData: true, subtree: true });
  });
}

/** Pastes a program into a workshop that has only opened its blank example, and runs it. */
function firstRun(bench, source, { pause, selector, wanted }) {
  return withProgram(bench, source, async (page) => {
    await page.waitForTimeout(pause);
    await page.evaluate(startStopwatch, { selector, wanted });
    await page.keyboard.press("ControlOrMeta+Enter");
    await page.waitForFunction(() => window.taken);
    const milliseconds = await page.evaluate(() => window.taken);
    return { milliseconds, output: (await page.locator(".log").allTextContents()).join("") };
  });
}

function runOnJdk(name, flags) {
  const start = performance.now();
  const output = execFileSync(jdk("java"), [...flags, "-cp", SCRATCH, name], { encoding: "utf8" });
  return { milliseconds: performance.now() - start, output };
}

export async function runTimes(bench) {
  execFileSync(jdk("javac"), ["-d", SCRATCH, ...TIMED.map((name) => `${PROGRAMS}/${name}.java`)]);
  const ending = { pause: PAUSE, selector: STATUS, wanted: "Finished in" };
  const ratios = { interpreted: [], compiled: [] };
  for (const name of TIMED) {
    const rounds = await repeat(3, async () => {
      const runs = [runOnJdk(name, ["-Xint"]), runOnJdk(name, [])];
      runs.push(await firstRun(bench, sourceOf(name), ending));
      const outputs = new Set(runs.map((run) => run.output.trim()));
      if (outputs.size > 1) throw new Error(`${name} prints differently: ${[...outputs]}`);
      return runs.map((run) => run.milliseconds);
    });
    const [interpreted, compiled, ours] = medians(rounds);
    ratios.interpreted.push(ours / interpreted);
    ratios.compiled.push(ours / compiled);
    bench.report(`Run to Finished against java -Xint: ${name}`, ours / interpreted, "times", {
      under: 1,
      note: `${ms(ours)} against ${ms(interpreted)}, and ${ms(compiled)} for java`,
    });
  }
  const mean = (values) => values.reduce((a, b) => a * b) ** (1 / values.length);
  const measure = (command) => `Run to Finished against ${command}: geometric mean`;
  bench.report(measure("java -Xint"), mean(ratios.interpreted), "times", { under: 0.6 });
  bench.report(measure("java"), mean(ratios.compiled), "times");
}

/** The clock time until `java Roulette.java` prints, and the first line that it prints. */
export async function firstOutputOfJdk(text) {
  mkdirSync(SCRATCH, { recursive: true });
  writeFileSync(`${SCRATCH}/Roulette.java`, text);
  const start = performance.now();
  const child = spawn(jdk("java"), [`${SCRATCH}/Roulette.java`]);
  const closed = once(child, "close");
  const [printed] = await Promise.race([once(child.stdout, "data"), closed]);
  const milliseconds = performance.now() - start;
  if (!child.kill()) throw new Error("The JDK did not run Roulette.java.");
  await closed;
  return { milliseconds, line: String(printed).trim().split("\n")[0] };
}

export async function firstOutput(bench) {
  const text = assignments(1);
  const rounds = await repeat(5, async () => {
    const theirs = await firstOutputOfJdk(text);
    const run = (pause) => firstRun(bench, text, { pause, selector: ".log", wanted: theirs.line });
    return [theirs, await run(0), await run(PAUSE)].map(({ milliseconds }) => milliseconds);
  });
  const [theirs, atOnce, later] = medians(rounds);
  for (const [when, ours] of Object.entries({ "at once": atOnce, "after 1 s": later })) {
    bench.report(
      `First output against java File.java: pasted, run ${when}`,
      theirs / ours,
      "times",
      {
        atLeast: 10,
        note: `${ms(ours)} against ${ms(theirs)}, ${linesIn(text)} lines`,
      },
    );
  }
}

export async function hundredTests(bench) {
  const ending = { pause: 0, selector: STATUS, wanted: "Finished: 100 passed" };
  const runs = await repeat(3, () => firstRun(bench, smallTests(), ending));
  const time = median(runs.map((run) => run.milliseconds));
  bench.report("100 small tests, pasted and run at once", time, "ms", { under: 1000 });
}

export function size(bench) {
  const name = readdirSync("dist").find((name) => /^workshop-engine.*\.wasm$/.test(name));
  const wasm = readFileSync(`dist/${name}`);
  bench.report("The engine's wasm, gzipped", gzipSync(wasm).length / 1000, "KB", {
    under: 900,
    note: `${(wasm.length / 1e6).toFixed(1)} MB unpacked`,
  });
}
