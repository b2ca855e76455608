// Checking one student's program, and homework mode.
import { resealed } from "../support/offline.js";
import {
  button,
  copied,
  downloaded,
  expect,
  FOLDER,
  link,
  output,
  status,
  test,
} from "../support/site.js";
import {
  editor,
  expectChecked,
  expectStep,
  openSource,
  solution,
  variable,
  verdict,
  write,
} from "../support/workshop.js";

for (const [task, checks] of [
  ["loops", 8],
  ["roulette", 10],
  ["deck", 9],
]) {
  test(`a student goes from the ${task} starter to all green`, async ({ page }) => {
    await page.goto(`#/${task}`);
    await link(page, "Write this assignment yourself, and have it checked").click();
    await expect(
      page.getByRole("region", { name: "Task" }).getByRole("heading").first(),
    ).toBeVisible();
    await button(page, "Check").click();
    await expectChecked(page, RegExp(`Done: \\d of ${checks} pass, \\d fail`));
    await write(page, solution(task));
    await expectChecked(page, "the code has changed");
    await button(page, "Check").click();
    await expectChecked(page, `Done: ${checks} of ${checks} pass`);
    const rows = (await downloaded(button(page, "Download CSV"))).trim().split("\r\n");
    expect(rows.filter((row) => row.includes(`,${task},`) && row.includes(",pass,"))).toHaveLength(
      checks,
    );
  });
}

test("Show me opens the failing call where it goes wrong, and its link does too", async ({
  page,
}) => {
  await openSource(page, solution("loops", "i <= upperBound", "i < upperBound"), "&check=on");
  await expect(verdict(page, "red")).toContainText("red(1, 3, 1) should print “1 2 3”");
  await expect(verdict(page, "red")).toContainText("Hint: The upper bound was left out");
  await button(page, "Show me").click();
  await expectStep(page, "i < upperBound");
  await expect(status(page, "What happened")).toContainText("3 < 3 → false");
  await expect(status(page, "The failure")).toContainText("red(1, 3, 1)");
  await expect(output(page)).toHaveText(/^\D*1\s+2\s*$/);
  await page.goto(await copied(page, "Copy link"));
  await page.reload();
  await expectStep(page, "i < upperBound");
});

test("Show me repeats the checker's input and draws", async ({ page }) => {
  await openSource(page, solution("roulette", "35 * bet", "36 * bet"), "&check=on");
  await button(verdict(page, "game"), "Show me").click();
  await expectStep(page, "gain = 36 * bet;");
  await expect(variable(page, "chips")).toHaveText("100");
  await expect(variable(page, "spin")).toHaveText("17");
});

for (const [task, check, change, fit] of [
  ["loops", "blue", ["* 10", "* 9"], "does not fit"],
  ["deck", "shuffle", ["(i + 1)", "cards.size()"], "does not fit"],
  ["roulette", "game", ["* 37", "* 36"], "does not fit"],
]) {
  test(`a faulty ${check} is run many times beside the exact answer`, async ({ page }) => {
    await openSource(page, solution(task, ...change), "&check=on");
    await button(verdict(page, check), "Run it many times").click();
    await expect(status(page, "Sample")).toContainText(fit, { timeout: 120_000 });
    await expect(page.locator("svg.chart")).toBeInViewport();
  });
}

for (const [table, file] of [
  ["loops", "FrootLoops.java"],
  ["deck", "Deck.java"],
  ["roulette", "Roulette.java"],
]) {
  test(`Check my program opens the ${table} assignment`, async ({ page }) => {
    await page.goto(`#/${table}`);
    await link(page, "Check my program").click();
    await expect(button(page, file)).toBeVisible();
  });
}

test("solutions=off hides the listings, and lasts while moving about", async ({ page }) => {
  await page.goto("#/deck?solutions=off");
  await link(page, "Loops").click();
  await page.reload();
  await expect(page.getByText("Homework mode hides this code")).toBeVisible();
  await expect(page.locator("pre").or(link(page, "Edit this code"))).toHaveCount(0);
  await button(page, "Step back").click();
  expect(await copied(page, "Copy link")).toContain("solutions=off");
  await link(page, "write your own").click();
  await expect(editor(page)).toContainText("Count with a for loop");
  await page.goto("#/loops?solutions=on");
  await expect(page.locator("pre")).toContainText("upperBound");
});

test("in a site built for homework, no link brings the listings back", async ({
  page,
  folders,
}) => {
  folders[FOLDER] = resealed({ LOOPS_AND_LUCK_HOMEWORK: "on" });
  await page.goto("#/loops?solutions=on");
  await expect(page.getByText("Homework mode hides this code")).toBeVisible();
  await expect(page.locator("pre")).toHaveCount(0);
});
