// A betting system of the user's own: its sentence, its strip and its answer.
import { bet, felt, openReplay, place } from "../support/roulette.js";
import {
  alert,
  button,
  copied,
  downloaded,
  enter,
  expect,
  field,
  fixture,
  link,
  menu,
  pressByKeyboard,
  radio,
  status,
  tabTo,
  test,
} from "../support/site.js";

const open = (page, query) => page.goto(`#/roulette/simulate?${query}&seed=1&trials=2000`);
const finished = (page) => expect(status(page, "Progress")).toContainText("Done:");
const stakes = (page) => page.getByRole("row", { name: /^Stake \d/ }).getByRole("cell");
const expectStakes = (page, text) => expect(stakes(page)).toHaveText(text.split(" "));

/** Holds the page's exact answer to the row that a separately written solver gives these settings. */
async function expectReference(page, settings, bank) {
  const row = fixture("own-systems.txt")
    .split("\n")
    .find((line) => line.startsWith(`${settings} `));
  const [ahead, mean, staked] = row.split(" ").slice(1);
  const exact = page.getByRole("table", { name: "Figures" }).locator("td:nth-child(3)");
  await expect(exact.nth(3)).toHaveText(Number(staked).toFixed(2));
  await finished(page);
  const rows = (await downloaded(button(page, "Download CSV")))
    .trim()
    .split("\r\n")
    .slice(1)
    .map((line) => line.split(",").map(Number));
  const sum = (weight) => rows.reduce((sum, [end, , , chance]) => sum + weight(end) * chance, 0);
  expect([sum((end) => end > bank).toFixed(8), sum((end) => end).toFixed(6)]).toEqual([
    ahead,
    mean,
  ]);
}

test("a system entered as a sentence gets its reference row, and a link", async ({ page }) => {
  await open(page, "system=flat");
  await radio(page, "Your own").check();
  await menu(page, "After a loss").selectOption("double");
  await menu(page, "After a win").selectOption("start again");
  await enter(page, "Floor, if any", "40");
  await enter(page, "Limit, if any", "20");
  await menu(page, "Past the limit").selectOption("start again");
  await expectStakes(page, "1 2 4 8 16 1 1 1 1 2");
  const settings = "system=custom&loss=times-2&win=reset&limit=20&atlimit=reset&floor=40";
  await expectReference(page, settings, 100);
  const answer = "Your system ends ahead in 44% of games, and still loses 12 chips on average.";
  await expect(page.locator(".lead")).toHaveText(answer);

  const address = await copied(page, "Copy link");
  await page.goto("manifest.json");
  await page.goto(address);
  await expect(page.locator(".lead")).toHaveText(answer);
  await expect(menu(page, "After a loss")).toHaveValue("double");
  await page.getByRole("link", { name: /^Replay trial/ }).click();
  await expect(status(page, "This spin")).toContainText("A stake of");
  await radio(page, "Compare all").check();
  await expect(page.getByRole("row", { name: /^Your system 44\.00%/ })).toBeVisible();
});

test("a layout is chosen on the felt, by keyboard too", async ({ page }) => {
  await open(page, "system=custom&bank=200&spins=50");
  await pressByKeyboard(button(page, "1 on Red"));
  await expect(bet(page, "0 green")).toBeFocused();
  for (const key of ["c", "Enter"]) await page.keyboard.press(key);
  await place(page, 14, "High 19 to 36");
  await place(page, 5, "Six-line 13 14 15 16 17 18");
  await page.keyboard.press("Escape");
  await expect(felt(page)).toHaveCount(0);
  await expect(page.getByRole("button", { name: /^1 on 0 green, 14 on High/ })).toBeFocused();
  const settings = "system=custom&bets=high:14.13-14-15-16-17-18:5.0:1&bank=200&spins=50";
  await expectReference(page, settings, 200);
});

test("the strip follows a ladder as it is typed and as results are flipped", async ({ page }) => {
  await open(page, "system=custom&loss=reset&win=plus-1&spins=10");
  await enter(page, "Ladder", "1, 3, 2, 6");
  await expect(menu(page, "Start from")).toHaveValue("1-3-2-6");
  await expectStakes(page, "1 1 1 1 1 3 2 6 1 1");
  await pressByKeyboard(button(page, "Win spin 1"), "Space");
  await expectStakes(page, "1 3 1 1 1 3 2 6 1 1");
  await enter(page, "Goal, if any", "101");
  await expect(page.getByText("The game ends after spin 1.")).toBeVisible();
});

test("a well-known system fills the sentence in, and the user's own comes back", async ({
  page,
}) => {
  await open(page, "system=custom&loss=plus-7&spins=10");
  await menu(page, "Start from").selectOption("Grand Martingale");
  await expectStakes(page, "1 3 7 15 31 1 1 1 1 3");
  await menu(page, "Start from").selectOption("Wait for three losses");
  await expectStakes(page, "0 0 0 1 2 0 0 0 0 0");
  await menu(page, "Start from").selectOption("Your changes");
  await expect(field(page, "After a loss, go up")).toHaveValue("7");
});

test("every system that Start from replaced outlasts other systems and a reload", async ({
  page,
}) => {
  await open(page, "system=custom&loss=plus-7&spins=10");
  await menu(page, "Start from").selectOption("Martingale");
  await enter(page, "Ladder", "4-5");
  await menu(page, "Start from").selectOption("James Bond");
  await radio(page, "Paroli").check();
  await expect(page).toHaveURL(/paroli/);
  await page.reload();
  await radio(page, "Your own").check();
  await menu(page, "Start from").selectOption("Your changes");
  await expect(field(page, "Ladder")).toHaveValue("4-5");
  await menu(page, "Start from").selectOption("Earlier changes 1");
  await expect(field(page, "After a loss, go up")).toHaveValue("7");
});

test("the longest ladder is not cut short", async ({ page }) => {
  await open(page, "system=custom&spins=1");
  const ladder = Array(100).fill(1_000_000).join("-");
  await enter(page, "Ladder", ladder);
  await expect(field(page, "Ladder")).toHaveValue(ladder);
});

test("what cannot be played is refused beside its blank", async ({ page }) => {
  await open(page, "system=custom&bets=dozen1.dozen2&loss=times-3&spins=10");
  for (const [name, wrong, cause, right] of [
    ["Ladder", "1-".repeat(101), "101 rungs. The most is 100.", ""],
    ["Limit, if any", "1", "costs 2 chips at level 1", "60"],
    ["After a loss, multiply by", "1.5", "is not a whole number", "2"],
  ]) {
    await enter(page, name, wrong);
    await expect(field(page, name)).toHaveAccessibleDescription(RegExp(cause));
    await enter(page, name, right);
    await expect(alert(page)).toHaveCount(0);
    await expect(field(page, name)).toBeFocused();
  }
  await menu(page, "Wheel").selectOption("Classic");
  await expect(alert(page)).toContainText("The Classic wheel has no bet “dozen1”.");
  await button(page, "Choose bets").click();
  await bet(page, "Black").click();
  await button(page, "Done").click();
  await finished(page);
});

test("Simulate these bets opens the chips on the felt as a system", async ({ page }) => {
  await openReplay(page, "french");
  await pressByKeyboard(button(page, "Simulate these bets"));
  await expect(alert(page)).toHaveText("Place a bet first.");
  await place(page, 2, "Red");
  await tabTo(link(page, "Simulate these bets"));
  await page.keyboard.press("Enter");
  await expect(button(page, "2 on Red")).toBeVisible();
  await expectReference(page, "system=custom&wheel=french&unit=2", 100);
});

test("a system is kept as it is made, as one item", async ({ page }) => {
  await open(page, "system=custom&spins=10");
  await enter(page, "Ladder", "1-4");
  await enter(page, "Ladder", "1-4-9");
  await expect(page).toHaveURL(/ladder=1.4.9/);
  await page.goto("manifest.json");
  await page.goto("./#/roulette/simulate?system=custom&spins=10");
  await expect(menu(page, "Start from")).not.toContainText("Earlier changes");
  await menu(page, "Start from").selectOption("Your changes");
  await expect(field(page, "Ladder")).toHaveValue("1-4-9");
});

test("what is typed just before leaving by a tab is there on coming back", async ({ page }) => {
  await open(page, "system=custom&spins=10");
  await field(page, "Ladder").fill("1-4-9");
  await link(page, "Table").click();
  await expect(button(page, "Spin")).toBeVisible();
  await link(page, "Simulate").click();
  await expect(field(page, "Ladder")).toHaveValue("1-4-9");
});
