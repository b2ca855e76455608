// The simulations, on real workers.
import { pretendCores } from "../support/cores.js";
import {
  alert,
  button,
  downloaded,
  enter,
  expect,
  fixture,
  hashedFile,
  link,
  output,
  radio,
  status,
  test,
  toggle,
} from "../support/site.js";

const ENDLESS = "#/roulette/simulate?trials=1,000,000,000&seed=1";
const answer = (page) => page.locator(".lead");
const finished = (page) => expect(status(page, "Progress")).toContainText("Done:");
const replay = (page) => page.getByRole("link", { name: /^Replay trial/ }).click();

async function run(page, hash) {
  await page.goto(`${hash}&seed=1&trials=50000`);
  await finished(page);
}

test("the roulette view opens on a ready question, and answers it exactly", async ({ page }) => {
  await page.goto("#/roulette/simulate");
  await expect(status(page, "Progress")).toContainText("Done: 1,000,000 trials");
  await expect(answer(page)).toHaveText(
    "Martingale ends ahead in 47% of games, and still loses 14 chips on average.",
  );
  const exact = page.getByRole("table", { name: "Figures" }).locator("td:nth-child(3)");
  await expect(exact).toHaveText(["47.05%", "46.72%", "85.89", "521.94", "2.70%"]);
  await expect(page.getByRole("img", { name: "Sample games" })).toBeVisible();
});

for (const [hash, says, verdict] of [
  ["roulette/simulate?system=flat&wheel=classic", "Flat betting ends ahead", "sample fits"],
  ["roulette/simulate?system=paroli&limit=50", "ahead in 36%", "sample fits"],
  ["roulette/simulate?system=dalembert&limit=50", "ahead in 40%", "sample fits"],
  ["roulette/simulate?system=fibonacci&limit=50", "ahead in 63%", "sample fits"],
  ["roulette/simulate?system=bold&wheel=american&bank=900&goal=1000", "88%", "sample fits"],
  ["roulette/simulate?wheel=fair&limit=50", "breaks even", "sample fits"],
  ["roulette/simulate?system=labouchere", "Labouchère ends ahead", "outgrows the budget"],
  ["loops/simulate?loop=blue", "the exact mean is 1.00", "sample fits"],
  ["loops/simulate?loop=orange", "the exact mean is 50.00", "sample fits"],
  ["deck/simulate?experiment=poker", "One pair came in 42", "sample fits"],
  ["deck/simulate?experiment=orders", "No: the orders", "does not fit a fair shuffle"],
  ["deck/simulate?experiment=positions&method=fair", "as often as it should", "sample fits"],
  ["deck/simulate?experiment=positions&method=naive", "as often as it should", "does not fit"],
  ["deck/simulate?experiment=riffles", "It takes 7 riffles", "does not fit a fair shuffle"],
]) {
  test(`${hash}: ${verdict}`, async ({ page }) => {
    await run(page, `#/${hash}`);
    await expect(answer(page)).toContainText(says);
    await expect(page.locator(".evidence .note").first()).toContainText(verdict);
  });
}

test("in the comparison, every system loses the house edge", async ({ page }) => {
  await run(page, "#/roulette/simulate?system=all&wheel=american&spins=20");
  const figures = page.getByRole("table", { name: "Loss over stakes" });
  await expect(figures.locator("td:nth-child(3)")).toHaveText(Array(8).fill("5.26%"));
  await expect(page.locator(".evidence .scroller"), "one table on show").toHaveCount(1);
});

test("eleven draws miss the curve", async ({ page }) => {
  await run(page, "#/loops/simulate?loop=blue");
  await toggle(page, "Eleven draws").click();
  await expect(page.getByText("The sample does not fit")).toBeVisible();
  await expect(answer(page)).toContainText(/1\.(09|10|11) times, but the right loop gives 1\.00/);
});

for (const cores of [1, 3]) {
  test(`${cores} workers count what the native code counts`, async ({ page }) => {
    await pretendCores(page, cores);
    for (const line of fixture("simulations.txt").trim().split("\n")) {
      const [hash, ...counts] = line.split(" ");
      await page.goto("manifest.json");
      await page.goto(`./${hash}`);
      await finished(page);
      await expect(page.locator(".pace")).toContainText(`on ${cores} worker`);
      const [header, ...rows] = (await downloaded(button(page, "Download CSV").first()))
        .trim()
        .split("\r\n");
      expect(header).toBe("outcome,count,observed,exact");
      expect(rows.map((row) => row.split(",")[1]).filter((count) => count > 0)).toEqual(counts);
    }
  });
}

test("a bar replays a trial that landed in it", async ({ page }) => {
  await run(page, "#/loops/simulate?loop=blue");
  await page.getByLabel("Choose a bar").selectOption("3");
  await replay(page);
  await expect(output(page)).toHaveText("4 was found 3 times.");

  await run(page, "#/deck/simulate?experiment=poker");
  await page.getByLabel("Choose a bar").selectOption("Flush");
  await replay(page);
  await expect(page.locator(".calls [aria-current]")).toHaveText(/\[\w+(\w)(, \w+\1){4}\]/);

  await run(page, "#/roulette/simulate?system=martingale&bank=63&goal=64&spins=6");
  await page.getByRole("img", { name: "Final bank" }).click({ position: { x: 60, y: 150 } });
  await replay(page);
  const stakes = page.getByRole("table", { name: "Latest spins" }).locator("td:nth-child(2)");
  await expect(stakes).toHaveText(["32", "16", "8", "4", "2", "1"]);
});

test("a run fills in live, and Cancel or leaving ends its workers", async ({ page }) => {
  const expectWorkers = (count) => expect.poll(() => page.workers().length).toBe(count);
  await pretendCores(page, 1);
  await page.goto(ENDLESS);
  await expect(page.getByRole("img", { name: "Final bank" })).toBeVisible();
  await expect(page.locator(".pace")).toContainText(/a second on 1 worker, .* left/);
  await button(page, "Cancel").click();
  await expect(status(page, "Progress")).toContainText("Cancelled after");
  await expectWorkers(0);
  await expect(button(page, "Cancel")).toHaveCount(0);
  await expect(status(page, "Progress")).toBeFocused();
  await button(page, "Run").click();
  await expectWorkers(1);
  await link(page, "Loops").click();
  await expectWorkers(0);
});

for (const [name, ending] of [
  ["worker-start", ".js"],
  ["worker", ".js"],
  ["worker", "_bg.wasm"],
]) {
  test(`a worker without its ${name}${ending} gives a message, and can be tried again`, async ({
    page,
    context,
  }) => {
    await context.route(hashedFile(name, ending), (route) => route.fulfill({ status: 404 }));
    await page.goto("#/loops/simulate");
    await expect(alert(page)).toContainText("worker failed");
    await context.unrouteAll();
    await button(page, "Run").click();
    await finished(page);
  });
}

test("a worker that dies gives a message", async ({ page }) => {
  await pretendCores(page, 1);
  await page.goto(ENDLESS);
  await expect(page.getByRole("img", { name: "Final bank" })).toBeVisible();
  await page.workers()[0].evaluate(() => {
    self.onmessage = () => {
      throw new Error("died");
    };
  });
  await expect(alert(page)).toContainText("worker failed");
});

test("settings past a limit are refused beside their fields", async ({ page }) => {
  await run(page, "#/roulette/simulate?system=flat");
  for (const [name, text, most] of [
    ["Trials", "1000000001", "1,000,000,000."],
    ["Spins", "100001", "100,000."],
    ["Bank", "1000001", "1,000,000."],
  ]) {
    await enter(page, name, text);
    await expect(page.getByRole("textbox", { name })).toHaveAccessibleDescription(
      RegExp(`to ${most}$`),
    );
  }
});

test("a refused setting can be mended, even where the experiment has no use for it", async ({
  page,
}) => {
  await page.goto("#/deck/simulate?experiment=poker&riffles=99&trials=1000");
  await enter(page, "Riffles", "7");
  await finished(page);
});

test("choosing Bold play gives an answer at once", async ({ page }) => {
  await run(page, "#/roulette/simulate?system=flat");
  await radio(page, "Bold play").check();
  await expect(answer(page)).toContainText("Bold play ends ahead");
  await radio(page, "Flat betting").check();
  await expect(page.getByRole("textbox", { name: "Goal" })).toHaveValue("");
});

test("a goal that was typed outlasts Bold play, even the one that Bold play would choose", async ({
  page,
}) => {
  await run(page, "#/roulette/simulate?system=flat&goal=200");
  await radio(page, "Bold play").check();
  await radio(page, "Flat betting").check();
  await expect(answer(page)).toContainText("Flat betting ends ahead");
  await expect(page.getByRole("textbox", { name: "Goal" })).toHaveValue("200");
});

test("a cancelled run's link gives the same counts, and its CSV says that it is partial", async ({
  page,
}) => {
  await page.goto(ENDLESS);
  await expect(page.getByRole("img", { name: "Final bank" })).toBeVisible();
  await button(page, "Cancel").click();
  await expect(page).toHaveURL(/stop=\d+/);
  const counts = async () => {
    await expect(status(page, "Progress")).toContainText("Cancelled after");
    const [header, ...rows] = (await downloaded(button(page, "Download CSV"))).trim().split("\r\n");
    expect(header).toBe("outcome,count,observed,exact,partial");
    expect(rows[0]).toMatch(/,\d+ of 1000000000 trials$/);
    return rows.map((row) => row.split(",", 2)).filter(([, count]) => count > 0);
  };
  const before = await counts();
  await page.reload();
  expect(await counts()).toEqual(before);
});

test("Replay goes to its game's end each time that it is pressed", async ({ page }) => {
  await run(page, "#/roulette/simulate?system=flat&spins=5");
  const heading = page.getByRole("heading", { name: /spin by spin/ });
  for (let press = 0; press < 3; press++) {
    await replay(page);
    await expect(heading).toBeFocused();
    await expect(heading).toBeInViewport();
    await expect(page.getByRole("slider")).toHaveValue("5");
    if (press === 1) await button(page, "Step back").click();
  }
});

test("a replayed shuffle prints its own hand, and says how its order is named", async ({
  page,
}) => {
  await run(page, "#/deck/simulate?experiment=poker&method=naive");
  await replay(page);
  const dealt = (await page.locator(".calls [aria-current]").textContent()).split("-> ")[1];
  await expect(output(page)).toHaveText(`Player 1 gets ${dealt}`);

  await run(page, "#/deck/simulate?experiment=orders");
  await page.getByLabel("Choose a bar").first().selectOption("231");
  await page
    .getByRole("link", { name: /^Replay trial/ })
    .first()
    .click();
  await expect(
    page.getByText("[JC, QC, KC] are cards 1 to 3, and the deck is now in order 231"),
  ).toBeVisible();
});
