// How quickly the Java engine compiles, runs and steps. What needs no page is measured here, on a
// wasm of the engine alone.
import { firstOutput, firstOutputOfJdk, hundredTests, runTimes, size } from "./java-in-page.js";
import { assignments, linesIn, smallTests, sourceOf } from "./java-sources.js";
import { median, medians, ms, repeat } from "./statistics.js";

/** Where scripts/bench puts that wasm. */
export const ENGINE = "target/java-bench";

const mib = (bytes) => `${(bytes / 2 ** 20).toFixed(1)} MiB`;

/** Runs in the page. */
async function installEngine() {
  const { default: start, Session, pass_tests_apart } = await import("./engine.js");
  const { memory } = await start();
  const time = (work) => {
    const start = performance.now();
    work();
    return performance.now() - start;
  };
  Object.assign(window, { Session, pass_tests_apart, memory, time });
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

/** The time is the CPU time of `main` alone. */
function runOurs(bench, name, words) {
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

/** As when a link opens the workshop. The browser compiles each function as it is first called. */
async function coldFirstOutput(bench) {
  const text = assignments(1);
  const launch = (text) =>
    time(() => {
      const session = new Session("Roulette", text, [], true);
      session.resume();
      if (!session.take_output()) throw new Error("It printed nothing.");
    });
  const rounds = await repeat(5, async () => [
    (await firstOutputOfJdk(text)).milliseconds,
    await inChromium(bench, launch, text),
  ]);
  const [theirs, ours] = medians(rounds);
  bench.report("First output against java File.java: an unused engine", theirs / ours, "times", {
    atLeast: 10,
    note: `${ms(ours)} against ${ms(theirs)}`,
  });
}

async function testsApart(bench) {
  const passEach = (text) =>
    Array.from({ length: 5 }, () =>
      time(() => {
        if (pass_tests_apart("NamesTest", text) !== 100) throw new Error("Not all passed.");
      }),
    );
  const times = await inChromium(bench, passEach, smallTests());
  bench.report("Compiling 100 small tests, and each in a run of its own", median(times), "ms", {
    under: 1000,
    note: `${ms(times[0])} in an unused engine`,
  });
}

/** Even the smaller source is large, so that the library's fixed cost does not flatter the ratio. */
async function compileScaling(bench) {
  const texts = [assignments(10), assignments(100)];
  const compileEach = (texts) =>
    Array.from({ length: 7 }, () =>
      texts.map((text) => time(() => new Session("Roulette", text, [], false).free())),
    );
  const rounds = (await inChromium(bench, compileEach, texts)).slice(2);
  const [small, large] = medians(rounds);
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

export async function java(bench) {
  const inThePage = [size, runTimes, hundredTests, firstOutput];
  for (const measure of [
    ...inThePage,
    coldFirstOutput,
    testsApart,
    compileScaling,
    garbage,
    stepping,
  ]) {
    await measure(bench);
  }
}
