// How quickly the Java engine compiles, runs and steps: its wasm in Chromium, beside JDK 25.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { median, repeat } from "./statistics.js";

/** Where scripts/bench puts the engine's wasm. */
export const ENGINE = "target/java-bench";
const PROGRAMS = "tests/bench/java";
const TIMED = ["Sieve", "Recursion", "Sorting", "Matrix", "Strings", "Lists", "Maps", "Particles"];

const jdk = (tool) => `${process.env.JAVA_HOME}/bin/${tool}`;
const sourceOf = (name) => readFileSync(`${PROGRAMS}/${name}.java`, "utf8");
const ms = (milliseconds) => `${milliseconds.toFixed(0)} ms`;
const mib = (bytes) => `${(bytes / 2 ** 20).toFixed(1)} MiB`;

/** Runs in the page. */
async function installEngine() {
  const { default: start, Session } = await import("./engine.js");
  const { memory } = await start();
  const time = (work) => {
    const start = performance.now();
    work();
    return performance.now() - start;
  };
  Object.assign(window, { Session, memory, time });
}

/** Gives `use` a page in a new profile, where the engine is loaded and has never been used. */
function withEngine(bench, use) {
  return bench.withPage(async (page) => {
    await page.goto(`${bench.origin}/java/engine.js`);
    await page.evaluate(installEngine);
    return use(page);
  });
}

function inChromium(bench, measure, given) {
  return withEngine(bench, (page) => page.evaluate(measure, given));
}

/** Like `page.evaluate`, but it gives the CPU time taken, which other processes disturb less. */
async function threadStopwatch(page) {
  const tools = await page.context().newCDPSession(page);
  await tools.send("Performance.enable");
  const now = async () => {
    const { metrics } = await tools.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "ThreadTime").value * 1000;
  };
  return async (work, given) => {
    const start = await now();
    await page.evaluate(work, given);
    return (await now()) - start;
  };
}

/** As on the JDK, the time is the CPU time of `main` alone. */
function runOurs(bench, name, words = []) {
  const compile = ({ name, text, words }) => {
    window.session = new Session(name, text, words, false);
  };
  const outcome = () => ({ output: session.take_output(), bytes: memory.buffer.byteLength });
  return withEngine(bench, async (page) => {
    const cpuTime = await threadStopwatch(page);
    await page.evaluate(compile, { name, text: sourceOf(name), words });
    const milliseconds = await cpuTime(() => {
      while (session.resume());
    });
    return { milliseconds, ...(await page.evaluate(outcome)) };
  });
}

function runInterpreted(name) {
  const words = ["-Xint", "-cp", `${ENGINE}/classes`, "Stopwatch", name];
  const { status, stdout, stderr } = spawnSync(jdk("java"), words, { encoding: "utf8" });
  if (status !== 0) throw new Error(stderr);
  return { milliseconds: Number(stderr.trim().split("\n").at(-1)), output: stdout };
}

async function runTimes(bench) {
  const files = [...TIMED, "Stopwatch"].map((name) => `${PROGRAMS}/${name}.java`);
  execFileSync(jdk("javac"), ["-d", `${ENGINE}/classes`, ...files]);
  let product = 1;
  for (const name of TIMED) {
    const pairs = await repeat(3, async () => [runInterpreted(name), await runOurs(bench, name)]);
    const outputs = new Set(pairs.flat().map((run) => run.output));
    if (outputs.size > 1) throw new Error(`${name} prints differently:\n${[...outputs].join("")}`);
    const [theirs, ours] = [0, 1].map((side) =>
      median(pairs.map((pair) => pair[side].milliseconds)),
    );
    const note = `${ms(ours)} against ${ms(theirs)}`;
    bench.report(`Run time against java -Xint: ${name}`, ours / theirs, "times", {
      under: 5,
      note,
    });
    product *= ours / theirs;
  }
  const mean = product ** (1 / TIMED.length);
  bench.report("Run time against java -Xint: geometric mean", mean, "times", { under: 2 });
}

/** The solutions to the three assignments as one file, and then renamed copies of its classes. */
function assignments(copies) {
  const names = ["Roulette", "froot-loops/FrootLoops", "deck/Card", "deck/Deck"];
  const classes = names
    .map((name) => readFileSync(`crates/java/tests/java/programs/${name}.java`, "utf8"))
    .join("")
    .replace(/^import .*\n+|^public /gm, "");
  const copy = (_, index) =>
    classes.replace(/\b(Roulette|FrootLoops|Card|Deck)\b/g, `$1${index || ""}`);
  return `import java.util.*;\n${Array.from({ length: copies }, copy).join("")}`;
}

const linesIn = (text) => text.split("\n").length - 1;

async function firstOutputOfJdk(file) {
  const start = performance.now();
  const child = spawn(jdk("java"), [file]);
  const closed = once(child, "close");
  await Promise.race([once(child.stdout, "data"), closed]);
  const milliseconds = performance.now() - start;
  if (!child.kill()) throw new Error(`The JDK did not run ${file}.`);
  await closed;
  return milliseconds;
}

async function firstOutput(bench) {
  const text = assignments(1);
  mkdirSync(`${ENGINE}/source`, { recursive: true });
  writeFileSync(`${ENGINE}/source/Roulette.java`, text);
  const launchThrice = (text) =>
    [1, 2, 3].map(() =>
      time(() => {
        const session = new Session("Roulette", text, [], false);
        session.resume();
        if (!session.take_output()) throw new Error("It printed nothing.");
        session.free();
      }),
    );
  const rounds = await repeat(5, async () => [
    await firstOutputOfJdk(`${ENGINE}/source/Roulette.java`),
    ...(await inChromium(bench, launchThrice, text)),
  ]);
  const [theirs, first, , third] = [0, 1, 2, 3].map((at) =>
    median(rounds.map((round) => round[at])),
  );
  for (const [name, ours] of Object.entries({ first, third })) {
    const measure = `Source to first output against java File.java: a page's ${name} run`;
    const note = `${ms(ours)} against ${ms(theirs)}, ${linesIn(text)} lines`;
    bench.report(measure, theirs / ours, "times", { atLeast: 10, note });
  }
}

/** Even the smaller source is large, so that the library's fixed cost does not flatter the ratio. */
async function compileScaling(bench) {
  const texts = [assignments(10), assignments(100)];
  const compileEach = (texts) =>
    Array.from({ length: 7 }, () =>
      texts.map((text) => time(() => new Session("Roulette", text, [], false).free())),
    );
  const rounds = (await inChromium(bench, compileEach, texts)).slice(2);
  const [small, large] = [0, 1].map((size) => median(rounds.map((round) => round[size])));
  const note = `${ms(large)} for ${linesIn(texts[1])} lines, ${ms(small)} for ${linesIn(texts[0])}`;
  bench.report("Compiling ten times the source", large / small, "times", { under: 12, note });
}

async function garbage(bench) {
  const tenth = await runOurs(bench, "Garbage", ["10000000"]);
  const whole = await runOurs(bench, "Garbage", ["100000000"]);
  if (whole.output !== "100000000\n") throw new Error(`Garbage printed ${whole.output}`);
  const measure = "Memory after 100 million short-lived objects against 10 million";
  const note = `${mib(whole.bytes)}, in ${ms(whole.milliseconds)}`;
  bench.report(measure, whole.bytes / tenth.bytes, "times", { under: 1.01, note });
}

async function stepping(bench) {
  const last = 10_000_000;
  const record = ({ text, last }) => {
    window.session = new Session("Casino", text, [], true);
    while (session.steps() <= last && session.resume());
  };
  const scattered = Array.from({ length: 56 }, (_, jump) => (jump * 6_180_339) % last);
  await withEngine(bench, async (page) => {
    const cpuTime = await threadStopwatch(page);
    const running = await cpuTime(record, { text: sourceOf("Casino"), last });
    const times = [];
    for (const step of [last, last - 1, 1, last - 2, ...scattered]) {
      times.push(await cpuTime((step) => session.go_to(step), step));
    }
    const objects = await page.evaluate((step) => session.go_to(step), last);
    bench.report("Going to any step of a run of 10 million", Math.max(...times), "ms", {
      under: 100,
      note: `median ${ms(median(times))}, worst of ${times.length}, ${objects} objects in view`,
    });
    const bytes = await page.evaluate(() => memory.buffer.byteLength);
    bench.report("Memory of that run", bytes / 1e6, "MB", {
      under: 256,
      note: `run in ${ms(running)}`,
    });
  });
}

function size(bench) {
  const wasm = readFileSync(`${ENGINE}/engine_bg.wasm`);
  const note = `${mib(wasm.length)} unpacked`;
  bench.report("The engine's wasm, gzipped", gzipSync(wasm).length / 1000, "KB", {
    under: 700,
    note,
  });
}

export async function java(bench) {
  for (const measure of [runTimes, firstOutput, compileScaling, garbage, stepping, size]) {
    await measure(bench);
  }
}
