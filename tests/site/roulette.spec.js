// The table's rules and controls.
import { bet, expectChips, felt, openReplay, place, play } from "../support/roulette.js";
import { alert, button, downloaded, expect, field, status, test } from "../support/site.js";

for (const [wheel, stake, name, spin, result, chips] of [
  ["classic", 10, "Red", 0, "0 green You lost 10 chips.", 90],
  ["european", 10, "Even", 0, "0 green You lost 10 chips.", 90],
  ["american", 10, "Even", "00", "00 green You lost 10 chips.", 90],
  ["classic", 5, "0 green", 0, "0 green You won 175 chips.", 275],
  ["classic", 50, "Red", 16, "16 red You won 50 chips.", 150],
  ["classic", 1, "36 red", 36, "36 red You won 35 chips.", 135],
  ["classic", 10, "Red", 1, "1 black You lost 10 chips.", 90],
  ["european", 10, "Red", 1, "1 red You won 10 chips.", 110],
]) {
  test(`${wheel}: ${stake} on ${name} and a spin of ${spin} leave ${chips}`, async ({ page }) => {
    await openReplay(page, wheel, spin);
    await play(page, stake, name);
    await expect(status(page, "Result")).toContainText(result);
    await expectChips(page, chips);
  });
}

test("a first game is at the classic table, which states its payouts", async ({ page }) => {
  await page.goto("./#/roulette");
  await expect(page.getByText(/^Welcome.*number\s35:1.*colour\s1:1/)).toBeVisible();
  await expect(felt(page).getByRole("button")).toHaveCount(39);
  await expectChips(page, 100);
});

test("each spin settles its own bet, which does not come back by itself", async ({ page }) => {
  await openReplay(page, "classic", 16, 31);
  await play(page, 10, "Red");
  await button(page, "Spin").click();
  await expect(alert(page)).toHaveText("Place a bet first.");
  await expectChips(page, 110);
  await play(page, 10, "Black");
  await expectChips(page, 120);
});

test("a bad stake is refused with the range, and stays in its field", async ({ page }) => {
  await page.goto("./#/roulette");
  for (const stake of ["0", "-5", "101", "1.5", "abc"]) {
    await place(page, stake, "Red");
    await expect(alert(page)).toContainText(RegExp(`“${stake}”.*from 1 to 100`));
    await expect(field(page, "Amount")).toHaveValue(stake);
    await expect(bet(page, "Red")).not.toHaveAccessibleName(/placed/);
  }
  await place(page, " +7 ", "Red");
  await expect(bet(page, "Red")).toHaveAccessibleName(/7 chips placed/);
});

test("chips can be placed, doubled, removed, cleared, undone and repeated", async ({ page }) => {
  const onTheFelt = (chips) => expect(page.locator(".staked")).toHaveText(`${chips} on the felt`);
  await openReplay(page, "european", 17);
  await button(page, "10 chips").click();
  await bet(page, "Split 17 20").click();
  await place(page, 20, "Odd");
  await button(page, "Double").click();
  await onTheFelt(60);
  await expectChips(page, 100);
  await button(page, "Double").click();
  await expect(alert(page)).toHaveText("That would stake 120 chips, and you have 100.");
  await bet(page, "Odd").click({ button: "right" });
  await onTheFelt(20);
  await button(page, "Clear").click();
  await button(page, "Undo").click();
  await button(page, "Spin").click();
  await expectChips(page, 440);
  await button(page, "Repeat").click();
  await expect(bet(page, "Split 17 20")).toHaveAccessibleName(/20 chips placed/);
});

test("pointing at a bet or focusing it lights its numbers", async ({ page }) => {
  const lit = page.locator(".spot.number.lit");
  await openReplay(page, "american");
  await bet(page, "Corner 17 18 20 21").hover();
  await expect(lit).toHaveText(["17", "18", "20", "21"]);
  await bet(page, "Trio 0 00 2").focus();
  await expect(lit).toHaveText(["0", "00", "2"]);
});

test("the odds come before a spin, and the ledger and report after it", async ({ page }) => {
  await openReplay(page, "european", 17);
  await place(page, 1, "17 black");
  await place(page, 36, "Red");
  const odds = page.getByRole("group", { name: "Odds of this spin" }).getByRole("definition");
  await expect(odds).toHaveText(["48.6%", "+35", "−37", "1.00"]);
  await button(page, "Spin").click();
  const paid = page.getByRole("table", { name: "Bets of the last spin" }).locator("td:last-child");
  await expect(paid).toHaveText(["+35", "−36"]);
  const path = page.getByRole("table", { name: "Chips after each spin" }).getByRole("cell");
  await expect(path).toHaveText(["100", "100.00", "99", "99.00"]);
  expect((await downloaded(button(page, "Download CSV"))).split("\r\n")).toEqual([
    "spin,pocket,color,bet,stake,net,chips",
    "1,17,Black,17 black,1,35,99",
    "1,17,Black,Red,36,-36,99",
    "",
  ]);
  await button(page, "Cash out").click();
  await expect(page.getByText("Thanks for playing, you lost a total of 1 chip")).toBeVisible();
  await expect(page.locator(".report dd")).toHaveText(["−1.00", "0.00", "−1"]);
});

test("going broke ends the game and offers a new one", async ({ page }) => {
  await openReplay(page, "classic", 0);
  await play(page, 100, "Black");
  await expect(page.getByRole("heading", { name: "You are out of chips" })).toBeFocused();
  await button(page, "New game").click();
  await expectChips(page, 100);
});

test("the same bet again is one press, and Repeat keeps the chips on the felt", async ({
  page,
}) => {
  await openReplay(page, "european", 16, 16);
  await play(page, 10, "Red");
  await button(page, "Same again").click();
  await expectChips(page, 120);
  await place(page, 1, "17 black");
  await button(page, "Repeat").click();
  await expect(page.locator(".staked")).toHaveText("11 on the felt");
});
