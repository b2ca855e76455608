// The five loops, their stepper and their mistakes.
import { drawsOf } from "../support/draws.js";
import {
  alert,
  button,
  copied,
  enter,
  expect,
  expectPrinted,
  output,
  PHONE,
  pressByKeyboard,
  printed,
  radio,
  sidewaysScroll,
  status,
  stopClock,
  test,
  toggle,
} from "../support/site.js";

const counting = (from, to) => Array.from({ length: to - from + 1 }, (_, at) => `${from + at}`);
const java = (page) => page.getByRole("region", { name: "Java code" });
const lit = (page) => java(page).locator("mark");
const narration = (page) => status(page, "What happened");

for (const loop of ["red", "green"]) {
  test(`${loop} counts, and says why when it cannot`, async ({ page }) => {
    const run = (from, to, step) =>
      page.goto(`#/loops?loop=${loop}&from=${from}&to=${to}&step=${step}`);
    await run(1, 10, 1);
    await expectPrinted(page, counting(1, 10));
    await run(2, 9, 3);
    await expectPrinted(page, ["2", "5", "8"]);
    for (const step of [1, 0, -1]) {
      await run(10, 1, step);
      await expectPrinted(page, []);
      await expect(page.getByText("the very first test fails")).toBeVisible();
    }
    await run(2147483646, 2147483647, 1);
    await expectPrinted(page, ["2147483646", "2147483647"]);
    await expect(page.getByText(/wraps round.*would never end/)).toBeVisible();
    for (const [to, step, reason] of [
      [10, 0, "i never changes"],
      [10, -1, "2,147,483,650 lines"],
      [100_001, 1, "the limit here is 100,000"],
    ]) {
      await run(1, to, step);
      await expect(alert(page)).toContainText(reason);
      await expectPrinted(page, []);
    }
  });
}

test("all 100,000 lines can be reached and copied", async ({ page }) => {
  await page.goto("#/loops");
  await enter(page, "To", "100,000");
  await expect(output(page).locator("div").last()).toContainText("100000");
  await output(page).press("End");
  await expect(output(page).locator("div").last()).toBeInViewport();
  expect(await copied(page, "Copy output")).toBe(`${counting(1, 100_000).join("\n")}\n`);
});

test("blue and orange draw what their seed gives, with the hits marked", async ({ page }) => {
  const below = drawsOf(7);
  const draws = [];
  while (draws.filter((draw) => draw === 10).length < 5) draws.push(below(10) + 1);
  const hits = draws.slice(0, 10).filter((draw) => draw === 10).length;
  const shown = page.getByRole("list", { name: "Draws" }).getByRole("listitem");
  await page.goto("#/loops?loop=blue&val=10&seed=7");
  await expectPrinted(page, [`10 was found ${hits} times.`]);
  await expect(shown).toHaveCount(10);
  await button(page, "orange waits for five hits").click();
  await expectPrinted(page, [`It took ${draws.length} iterations to generate 10 five times.`]);
  await expect(shown).toHaveText(
    draws.map((draw) => RegExp(draw === 10 ? "^10, hit" : `^${draw}$`)),
  );
  await enter(page, "Value", "11");
  await expect(alert(page)).toContainText("11 is never drawn");
});

test("Run all calls the five loops", async ({ page }) => {
  await page.goto("#/loops");
  await button(page, "Run all").click();
  await expect(output(page)).toContainText(
    /red\(.*green\(.*purple\(.*xyz.*blue\(4\).*was found.*orange\(4\).*five times/s,
  );
});

test("a loop can be walked by keyboard, and its link opens at that step", async ({ page }) => {
  await page.goto("#/loops?from=2&to=9&step=3");
  await expect(narration(page)).toContainText("i <= 9: 11 <= 9 is false, so the loop ends");
  await pressByKeyboard(button(page, "To start"));
  for (const part of [
    "int i = lowerBound",
    "i <= upperBound",
    "System.out.println(i)",
    "i += step",
  ]) {
    await page.keyboard.press("ArrowRight");
    await expect(lit(page)).toHaveText(part);
  }
  await expectPrinted(page, ["2"]);
  await pressByKeyboard(page.getByRole("slider"), "End");
  await page.keyboard.press("ArrowLeft");
  await expect(page.getByRole("table", { name: "Passes" }).getByRole("rowheader")).toHaveCount(3);
  await page.goto(await copied(page, "Copy link"));
  await page.reload();
  await expect(narration(page)).toContainText("i goes from 8 to 11");
});

test("Play moves at the chosen speed, and stops at the end", async ({ page }) => {
  await stopClock(page);
  await page.goto("#/loops?from=1&to=1");
  await page.getByLabel("Speed").selectOption("1 a second");
  await button(page, "Play").click();
  for (const step of ["0", "1", "2", "3", "4"]) {
    await expect(page.getByRole("slider")).toHaveValue(step);
    await page.clock.runFor(1000);
  }
  await expect(button(page, "Play")).toBeVisible();
  await expect(narration(page)).toContainText("the loop ends");
});

test("red and green step side by side, and the Rust behind them is shown", async ({ page }) => {
  await page.goto("#/loops?at=3");
  await toggle(page, "red and green side by side").click();
  await button(page, "Step").click();
  await expect(java(page).locator("pre")).toHaveText([/for \(/, /while \(/]);
  await expect(lit(page)).toHaveText(["i += step", "i += step"]);
  await radio(page, "Rust").check();
  await expect(page.getByRole("region", { name: "Rust code" })).toContainText("pub fn green(");
});

test("an endless loop and a wrapping one can be walked", async ({ page }) => {
  await page.goto("#/loops?step=0&at=9");
  await expect(alert(page)).toContainText("never ends");
  await expectPrinted(page, ["1", "1", "1"]);
  await page.goto("#/loops?from=2147483647&to=2147483647&at=6");
  await expectPrinted(page, ["2147483647", "-2147483648"]);
});

for (const [loop, mistake, part] of [
  ["red", "< for <=", "i < upperBound"],
  ["green", "Update left out", "// nothing changes i"],
  ["purple", "Blank first line", "int i = 0"],
  ["blue", "Eleven draws", "int i = 0"],
  ["blue", "Drawing only 1-9", "Math.random() * 9"],
  ["orange", "Reporting hits, not draws", '"It took " + hits'],
]) {
  test(`the mistake “${mistake}” is marked where it first shows`, async ({ page }) => {
    await page.goto(`#/loops?loop=${loop}&seed=7`);
    await pressByKeyboard(toggle(page, mistake), "Space");
    await pressByKeyboard(button(page, "Show me"));
    await expect(lit(page)).toContainText(part);
    await expect(narration(page)).toContainText("The right loop differs here");
  });
}

test("a mistake past the steps that can be walked is not called harmless", async ({ page }) => {
  await page.goto("#/loops?from=0&to=100000&mistakes=less-than");
  await expect(page.getByText("the rest are too many to compare")).toBeVisible();
});

test.describe("at 360 px", () => {
  test.use(PHONE);

  test("a student steps through purple", async ({ page }) => {
    await page.goto("#/loops");
    await button(page, "purple").tap();
    await expect.poll(() => printed(page)).toHaveLength(26);
    await button(page, "To start").tap();
    for (let step = 0; step < 4; step++) await button(page, "Step").tap();
    await expectPrinted(page, ["a"]);
    expect(await sidewaysScroll(page)).toBe(0);
  });
});
