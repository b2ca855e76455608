// The French wheel, the racetrack, favourites, the starting bank, sound and the working of the odds.
import {
  bet,
  expectChips,
  openOwnGame,
  openReplay,
  openSave,
  place,
  play,
  saved,
} from "../support/roulette.js";
import {
  alert,
  button,
  copied,
  downloaded,
  expect,
  fixture,
  menu,
  pressByKeyboard,
  radio,
  status,
  test,
} from "../support/site.js";

const expectOnFelt = (page, chips) =>
  expect(page.locator(".staked")).toHaveText(chips ? `${chips} on the felt` : "");

test("la partage is in the odds, their working, the ledger and the report", async ({ page }) => {
  await openReplay(page, "french", 0);
  await place(page, 75, "Red");
  await pressByKeyboard(button(page, "Why?"));
  await expect(status(page, "Expected value").getByRole("paragraph")).toHaveText([
    "Of 37 pockets, 18 win 75, 1 loses 38 and 18 lose 75.",
    "(18 × 75 − 1 × 38 − 18 × 75) ÷ 37 = −1.03 chips a spin",
  ]);
  await button(page, "Spin").click();
  await expectChips(page, 62);
  expect(await downloaded(button(page, "Download CSV"))).toContain("1,0,Green,Red,75,-38,62");
  await button(page, "Cash out").click();
  await expect(page.locator(".report dd")).toHaveText(["−1.03", "−36.97", "−38"]);
});

test("a call is placed as ordinary bets, and undone as one", async ({ page }) => {
  const press = (key) => page.keyboard.press(key);
  await openReplay(page, "european", 26);
  await pressByKeyboard(button(page, "Racetrack"));
  await expect(button(page, "Jeu zéro 4 chips")).toBeFocused();
  await pressByKeyboard(button(page, "Voisins du zéro 9 chips"));
  await expectOnFelt(page, 45);
  await press("u");
  await expectOnFelt(page, 0);
  await button(page, "Jeu zéro 4 chips").click();
  await menu(page, "Neighbours each side").selectOption("1");
  await menu(page, "Neighbours each side").focus();
  for (const key of ["Tab", "ArrowLeft", "Enter"]) await press(key);
  await expect(page.locator(".stall.lit")).toHaveText(["0", "3", "26"]);
  await button(page, "Racetrack").click();
  await expect(bet(page, "26 black")).toHaveAccessibleName(/10 chips placed/);
  await button(page, "Spin").click();
  await expectChips(page, 100 - 35 + 360);
});

test("favourites outlast a reload, suit their wheel, and can be brought back", async ({ page }) => {
  const name = "5 on Red and 2 on 00 green";
  await openOwnGame(page, "american");
  await place(page, 5, "Red");
  await place(page, 2, "00 green");
  await pressByKeyboard(button(page, "Favourites"));
  await pressByKeyboard(button(page, "Keep these bets"));
  await button(page, "Clear").click();
  await page.reload();
  await button(page, "Favourites").click();
  await pressByKeyboard(button(page, `Forget ${name}`));
  await expect(page.getByRole("heading", { name: "Favourites" })).toBeFocused();
  await pressByKeyboard(button(page, "Bring it back"));
  await pressByKeyboard(button(page, `Place ${name}`));
  await expect(bet(page, "00 green")).toHaveAccessibleName(/2 chips placed/);
  await expect(bet(page, "0 green")).toBeFocused();
  await button(page, "Undo").click();
  await radio(page, "French").click();
  await button(page, "Favourites").click();
  await button(page, `Place ${name}`).click();
  await expect(alert(page)).toContainText("The French wheel has no bet “00”.");
});

test("any forgotten favourite comes back, after other presses and a reload", async ({ page }) => {
  await openOwnGame(page, "european");
  await place(page, 5, "Red");
  for (const name of ["Favourites", "Keep these bets", "Double", "Keep these bets"])
    await button(page, name).click();
  for (const name of ["Forget 5 on Red", "Forget 10 on Red", "Spin"])
    await button(page, name).click();
  await page.reload();
  await button(page, "Favourites").click();
  await button(page, "Bring back 5 on Red").click();
  await expect(page.locator(".favourites li button")).toHaveText([
    "Place 5 on Red",
    "Forget 5 on Red",
    "Bring back 10 on Red",
  ]);
});

test("favourites that begin alike have different names", async ({ page }) => {
  await openOwnGame(page, "european");
  for (const name of ["Red", "Odd", "1 red"]) await place(page, 1, name);
  for (const name of ["3 red", "5 red"]) {
    await place(page, 1, name);
    for (const name of ["Favourites", "Keep these bets", "Undo", "Favourites"])
      await button(page, name).click();
  }
  await button(page, "Favourites").click();
  await expect(page.getByRole("button", { name: /^Place/ })).toHaveText([
    /with 1 on 5 red$/,
    /with 1 on 3 red$/,
  ]);
});

test("removing Jeu zéro leaves Voisins whole", async ({ page }) => {
  await openReplay(page, "european");
  const zero = "Jeu zéro 4 chips";
  for (const name of ["Racetrack", "Voisins du zéro 9 chips", zero, "Remove", zero])
    await button(page, name).click();
  await expectOnFelt(page, 45);
});

test("chips on the felt outlast a reload, with their undo, until they are spun", async ({
  page,
}) => {
  await page.goto("./#/roulette");
  await place(page, 7, "Red");
  await page.reload();
  await expectOnFelt(page, 7);
  await button(page, "Clear").click();
  await page.reload();
  await button(page, "Undo").click();
  await expectOnFelt(page, 7);
  await button(page, "Spin").click();
  await page.reload();
  await expect(page.getByText("Every bet of 1 spin")).toBeVisible();
  await expectOnFelt(page, 0);
});

test("a starting bank is asked about, saved, reported on and kept in a link", async ({ page }) => {
  await openOwnGame(page, "european", 16);
  await play(page, 10, "Red");
  await menu(page, "Starting bank").selectOption("1,000");
  await button(page, "Cancel").click();
  await expect(menu(page, "Starting bank")).toHaveValue("100");
  await menu(page, "Starting bank").selectOption("1,000");
  await button(page, "Start new game").click();
  await page.reload();
  await expectChips(page, "1,000");
  expect(await saved(page)).toMatch(/^loops-and-luck roulette 2\nwheel european\nbank 1000\n/);
  await button(page, "Cash out").click();
  await expect(page.getByText("Thanks for playing, you broke even")).toBeVisible();
  await page.goto(await copied(page, "Copy link"));
  await expect(page.getByText("which began with 1,000 chips")).toBeVisible();
});

test("a version 2 save opens whole", async ({ page }) => {
  await openSave(page, fixture("save-v2.txt"));
  await expectChips(page, 340);
  await expect(radio(page, "French")).toBeChecked();
  await expect(page.getByText("Every bet of 3 spins")).toBeVisible();
});

test("there is no sound until it is asked for, and then it is remembered", async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.tones = 0;
    OscillatorNode.prototype.start = function (when) {
      window.tones++;
      start.call(this, when);
    };
  });
  const tones = () => page.evaluate(() => window.tones);
  await openOwnGame(page, "classic", 16, 16);
  await play(page, 10, "Red");
  await expectChips(page, 110);
  expect(await tones()).toBe(0);
  await pressByKeyboard(button(page, "Sound"));
  await page.reload();
  await expect(button(page, "Sound")).toHaveAttribute("aria-pressed", "true");
  expect(await tones()).toBe(0);
  await play(page, 10, "Red");
  await expectChips(page, 120);
  expect(await tones(), "two clicks for the chip, and four notes for the win").toBe(6);
  await button(page, "Sound").click();
  await place(page, 10, "Red");
  await expectOnFelt(page, 10);
  expect(await tones()).toBe(6);
});
