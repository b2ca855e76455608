// How quickly one submission, and a class of 100, are checked.
import { readdirSync, readFileSync } from "node:fs";
import { zipSync } from "fflate";
import { median } from "./statistics.js";

const solutions = ["loops", "roulette", "deck"].flatMap((task) =>
  readdirSync(`assignments/tests/solutions/${task}`).map((file) =>
    readFileSync(`assignments/tests/solutions/${task}/${file}`),
  ),
);

async function timeToVerdict(page, start) {
  const status = page.getByRole("status", { name: "Check status" });
  const began = performance.now();
  await start();
  await status.getByText(/^Done:/).waitFor({ timeout: 600_000 });
  return (performance.now() - began) / 1000;
}

export async function checker(bench) {
  await bench.withPage(async (page) => {
    const times = [];
    for (const source of solutions) {
      await page.goto(`${bench.url}#/java?source=${encodeURIComponent(source)}`);
      await page.getByRole("status", { name: "Run status" }).getByText(/^[^R]/).waitFor();
      times.push(
        await timeToVerdict(page, () =>
          page.getByRole("button", { name: "Check", exact: true }).click(),
        ),
      );
    }
    const note = `median ${median(times).toFixed(2)} s, worst of ${times.length}`;
    bench.report("Checking one submission", Math.max(...times), "s", { under: 1.5, note });
  });

  const hundred = await checkClass(bench, 100);
  bench.report("Checking 100 submissions", hundred.time, "s", { under: 40, note: hundred.note });
}

export async function largeClass(bench) {
  const hundred = await checkClass(bench, 100);
  const { time, note } = await checkClass(bench, 1000);
  bench.report("Checking 1,000 submissions", time, "s", { note });
  bench.report("The same against 100", time / hundred.time, "times", { under: 11 });
}

async function checkClass(bench, size) {
  let result;
  await bench.withPage(async (page) => {
    const work = (_, index) => [`s${index}/Work.java`, solutions[index % solutions.length]];
    const buffer = Buffer.from(zipSync(Object.fromEntries(Array.from({ length: size }, work))));
    await page.goto(`${bench.url}#/java/check`);
    const picker = page.getByLabel("Open files");
    await picker.waitFor({ state: "attached" });
    await page.evaluate(() => {
      window.longest = 0;
      new PerformanceObserver((list) => {
        for (const { duration } of list.getEntries()) window.longest = Math.max(longest, duration);
      }).observe({ type: "longtask" });
    });
    const zip = { name: "Class.zip", mimeType: "application/zip", buffer };
    const time = await timeToVerdict(page, () => picker.setInputFiles(zip));
    result = { time, note: `longest task ${await page.evaluate(() => window.longest)} ms` };
  });
  return result;
}
