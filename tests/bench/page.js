// How quickly the page loads and answers.
import { median, repeat } from "./statistics.js";

/** Runs in the page. A message posted from an animation frame arrives just after its paint. */
function installStopwatch() {
  const afterPaint = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => {
        const channel = new MessageChannel();
        channel.port1.onmessage = () => resolve(performance.now());
        channel.port2.postMessage(0);
      }),
    );
  for (const type of ["click", "input"]) {
    const time = (event) => {
      window.latency = afterPaint().then((painted) => painted - event.timeStamp);
    };
    addEventListener(type, time, true);
  }
  const whenPainted = (selector) =>
    new Promise((resolve) => {
      new MutationObserver((_, observer) => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        resolve(afterPaint());
      }).observe(document, { childList: true, subtree: true });
    });
  window.readable = whenPainted("#home footer a");
  window.playable = whenPainted(".spot");
}

async function latency(page, action) {
  await action;
  return page.evaluate(() => window.latency);
}

function reportLatencies(bench, measure, times) {
  const note = `median ${median(times).toFixed(0)} ms, worst of ${times.length}`;
  bench.report(measure, Math.max(...times), "ms", { under: 50, note });
}

/** Five bets a spin, never the same twice running, with a win often enough to stay solvent. */
function longGame(spins) {
  let chips = 100;
  const lines = Array.from({ length: spins }, (_, spin) => {
    const numbers = [1, 2, 3, 4, 5].map((offset) => (spin % 31) + offset);
    const isWin = spin % 7 === 0;
    chips += isWin ? 31 : -5;
    return `spin ${isWin ? numbers[0] : 0} ${numbers.map((number) => `${number}=1`).join(" ")}\n`;
  });
  return `loops-and-luck roulette 1\nwheel american\nseed 1\n${lines.join("")}chips ${chips}\n`;
}

export async function roulette(bench) {
  for (const spins of [1, 10_000]) {
    await bench.withPage(async (page) => {
      await page.addInitScript(installStopwatch);
      await page.goto(`${bench.url}#/roulette`);
      const save = longGame(spins);
      await page.evaluate(
        (save) => localStorage.setItem("loops-and-luck:/site/:roulette", save),
        save,
      );
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      const openings = await repeat(9, async () => {
        await page.reload();
        const opened = await page.evaluate(() => window.playable);
        await page.getByText(`Every bet of ${spins.toLocaleString("en")} spin`).waitFor();
        return opened;
      });
      bench.report(`Reload to painted table, after spin ${spins}`, median(openings), "ms", {
        under: 200,
      });

      const press = (name) => latency(page, page.getByRole("button", { name }).click());
      await press("1 chip");
      const rounds = await repeat(10, async () => [
        await press(/^Red/),
        await press(/^Split 17 20/),
        await press("Undo"),
        await press(/^Spin/),
        await press(/^Skip$/),
      ]);
      reportLatencies(bench, `Roulette input to next paint, after spin ${spins}`, rounds.flat());
    });
  }
}

export async function stepper(bench) {
  const traces = { "the longest trace": "", "two such traces side by side": "&side=on" };
  for (const [name, parameter] of Object.entries(traces)) {
    await bench.withPage(async (page) => {
      await page.addInitScript(installStopwatch);
      await page.goto(`${bench.url}#/loops?loop=red&from=1&to=100000${parameter}`);
      const slider = page.getByRole("slider");
      const last = Number(await slider.getAttribute("max"));
      const moves = await repeat(40, (move) =>
        latency(page, slider.fill(`${(move * 104_729) % last}`)),
      );
      reportLatencies(bench, `Scrubbing ${name} (${last} steps)`, moves);
    });
  }
}

/** The median of three first visits on a slow line. `measure` runs in the page. */
async function slowVisits(bench, hash, measure) {
  const times = await repeat(3, () =>
    bench.withPage(async (page) => {
      const session = await page.context().newCDPSession(page);
      const bytesASecond = 1_600_000 / 8;
      await session.send("Network.enable");
      await session.send("Network.emulateNetworkConditions", {
        offline: false,
        latency: 150,
        downloadThroughput: bytesASecond,
        uploadThroughput: bytesASecond,
      });
      await page.addInitScript(installStopwatch);
      await page.goto(bench.url + hash, { waitUntil: "domcontentloaded" });
      return page.evaluate(measure);
    }),
  );
  return median(times);
}

export async function load(bench) {
  const readable = await slowVisits(bench, "", () => window.readable);
  bench.report("The home page readable at 1.6 Mbit/s and 150 ms", readable, "ms", { under: 1000 });
  const playable = await slowVisits(bench, "#/roulette", () => window.playable);
  bench.report("Playable at 1.6 Mbit/s and 150 ms", playable, "ms", { under: 3000 });
}
