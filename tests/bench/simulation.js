// How quickly the simulations run.
import { readFileSync } from "node:fs";
import { pretendCores } from "../support/cores.js";
import { martingale, orange, positions } from "./plain-javascript.js";
import { median, repeat } from "./statistics.js";

const MARTINGALE = "#/roulette/simulate?system=martingale&wheel=european&limit=50";

/** Runs in the page. It notes when workers start and end, and the page's long tasks. */
function installWatch() {
  const watch = { longest: 0 };
  const since = (start) => performance.now() - start;
  window.finished = new Promise((resolve) => {
    window.Worker = class extends Worker {
      constructor(...given) {
        super(...given);
        this.addEventListener("message", () => {
          watch.start ??= performance.now();
        });
      }

      terminate() {
        const milliseconds = since(watch.start);
        // Left running, so that its memory can be read.
        requestIdleCallback(() => requestIdleCallback(() => resolve({ ...watch, milliseconds })));
      }
    };
  });
  new PerformanceObserver((list) => {
    for (const task of list.getEntries().filter((task) => task.startTime >= watch.start)) {
      watch.longest = Math.max(watch.longest, task.duration);
    }
  }).observe({ type: "longtask" });
}

/** One run in a new page, timed from the first worker being ready to the end. */
function run(bench, hash, trials, cores) {
  return bench.withPage(async (page) => {
    await pretendCores(page, cores);
    await page.addInitScript(installWatch);
    await page.goto(`${bench.url}${hash}&seed=1&trials=${trials}`);
    const result = await page.evaluate(() => window.finished);
    await page.getByText("Done:").waitFor();
    const workerBytes = await page
      .workers()[0]
      .evaluate(async () => (await wasm_bindgen()).memory.buffer.byteLength);
    return { ...result, workerBytes };
  });
}

function runPlain(bench, experiment, trials) {
  const source = `const run = ${experiment}; for (let i = 0; i < 20; i++) run(${trials} / 200);
    const start = performance.now(); const counts = run(${trials});
    postMessage([performance.now() - start, counts]);`;
  const inWorker = (source) =>
    new Promise((resolve) => {
      new Worker(URL.createObjectURL(new Blob([source]))).onmessage = (event) =>
        resolve(event.data[0]);
    });
  return bench.withPage((page) => page.evaluate(inWorker, source));
}

function referenceQueries(file) {
  const rows = readFileSync(`tests/fixtures/${file}`, "utf8").trim().split("\n").slice(1);
  return rows.map((row) => row.split(" ")[0]);
}

export async function speed(bench) {
  for (const [name, hash, plain, trials, atLeast] of [
    ["Martingale games", MARTINGALE, martingale, 3e6, 3],
    ["orange", "#/loops/simulate?loop=orange", orange, 1e7, 3],
    ["52-card shuffles", "#/deck/simulate?experiment=positions&method=fair", positions, 8e6, 2],
  ]) {
    const pairs = await repeat(3, async () => [
      await runPlain(bench, plain, trials),
      (await run(bench, hash, trials, 1)).milliseconds,
    ]);
    const [theirs, ours] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
    const rate = (milliseconds) => (trials / milliseconds / 1000).toFixed(2);
    const note = `${rate(ours)} against ${rate(theirs)} million a second`;
    bench.report(`One worker against JavaScript: ${name}`, theirs / ours, "times", {
      atLeast,
      note,
    });
  }
}

export async function custom(bench) {
  const spelt = "#/roulette/simulate?system=custom&loss=times-2&win=reset&limit=50";
  const pairs = await repeat(3, async () => [
    await run(bench, MARTINGALE, 3e6, 1),
    await run(bench, spelt, 3e6, 1),
  ]);
  const [builtIn, own] = [0, 1].map((side) => median(pairs.map((pair) => pair[side].milliseconds)));
  bench.report("A custom Martingale against the built-in one", builtIn / own, "times", {
    atLeast: 0.5,
  });
  for (const query of referenceQueries("own-systems.txt")) {
    const { milliseconds } = await run(bench, `#/roulette/simulate?${query}`, 1, 1);
    bench.report(`Exact: ${query.slice(7, 66)}`, milliseconds, "ms", { under: 2000 });
  }
}

export async function scaling(bench) {
  const rounds = await repeat(3, async () => [
    await run(bench, MARTINGALE, 2e7, 1),
    await run(bench, MARTINGALE, 2e7, 2),
    await run(bench, MARTINGALE, 2e6, 1),
  ]);
  const [one, two, tenth] = [0, 1, 2].map((side) =>
    median(rounds.map((round) => round[side].milliseconds)),
  );
  bench.report("Two workers against one", one / two, "times", { atLeast: 1.7 });
  bench.report("Ten times the trials: time", one / tenth, "times", { under: 11 });
  const [large, , small] = rounds[0].map((result) => result.workerBytes);
  bench.report("Ten times the trials: a worker's memory", large / small, "times", {
    under: 1.01,
    note: `${(large / 2 ** 20).toFixed(1)} MiB`,
  });

  const others = [
    await run(bench, "#/roulette/simulate?system=all&limit=50", 1e6, 2),
    await run(bench, "#/deck/simulate?experiment=positions", 1e7, 2),
    await run(bench, "#/roulette/simulate?bet=dozen&bank=1000000", 3e6, 2),
  ];
  const longest = [rounds[0][1], ...others].map((result) => result.longest);
  const note = `0 means none reached 50 ms; by run: ${longest.join(", ")}`;
  bench.report("Longest task on the page during a run", Math.max(...longest), "ms", {
    under: 50,
    note,
  });
}

export async function exact(bench) {
  const rows = referenceQueries("betting-systems.txt");
  for (const [index, query] of rows.entries()) {
    const { milliseconds } = await run(bench, `#/roulette/simulate?${query}`, 1, 1);
    bench.report(`Exact: ${query.slice(7)}`, milliseconds, "ms", {
      under: index === rows.length - 1 ? 3000 : 1000,
    });
  }
}
