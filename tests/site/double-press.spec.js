// The second half of a double press acts on nothing new, and quick presses of one control all count.
import { holdEventTime, letTimePass, middleOf, POINTERS } from "../support/presses.js";
import { bet, expectChips, felt, openOwnGame, place, play } from "../support/roulette.js";
import { button, enter, expect, field, output, radio, test } from "../support/site.js";
import { files, openFiles } from "../support/workshop.js";

const expectOnFelt = (page, chips) =>
  expect(page.locator(".staked")).toHaveText(chips ? `${chips} on the felt` : "");

async function keepFavourites(page) {
  await openOwnGame(page, "european");
  await place(page, 5, "Red");
  await button(page, "Favourites").click();
  for (const last of ["Double", "Double", "Clear"])
    for (const name of ["Keep these bets", last]) await button(page, name).click();
}

const byPointer = (press) => async (control) => {
  const point = await middleOf(control);
  for (const count of [1, 2]) await press(control.page(), point, count);
};

const byEnter = (isHeld) => async (control) => {
  const { keyboard } = control.page();
  await control.focus();
  await keyboard.down("Enter");
  if (isHeld) await letTimePass(control.page(), 1000);
  else await keyboard.up("Enter");
  await keyboard.down("Enter");
  await keyboard.up("Enter");
};

test.beforeEach(({ context }) => context.addInitScript(holdEventTime));

for (const [name, device, pressTwice] of [
  ["mouse", POINTERS.mouse.device, byPointer(POINTERS.mouse.press)],
  ["finger", POINTERS.finger.device, byPointer(POINTERS.finger.press)],
  ["Enter", {}, byEnter(false)],
  ["holding Enter", {}, byEnter(true)],
]) {
  test.describe(`twice by ${name}`, () => {
    test.use(device);

    test("forgets one favourite, and places one", async ({ page }) => {
      await keepFavourites(page);
      await pressTwice(button(page, "Forget 20 on Red"));
      await expect(page.getByRole("button", { name: /^Place/ })).toHaveCount(2);
      await letTimePass(page, 1000);
      await pressTwice(button(page, "Place 5 on Red"));
      await expectOnFelt(page, 5);
    });

    test("places no bet through Cancel, New game or the layout's button", async ({ page }) => {
      await openOwnGame(page, "european", 16);
      await play(page, 10, "Red");
      await radio(page, "French").click();
      await pressTwice(button(page, "Cancel"));
      await expect(page.getByRole("dialog")).toBeHidden();
      await expectOnFelt(page, 0);
      await button(page, "Cash out").click();
      await letTimePass(page, 1000);
      await pressTwice(button(page, "New game"));
      await expectChips(page, 100);
      await expectOnFelt(page, 0);
      await page.goto("#/roulette/simulate?system=custom&trials=1");
      await letTimePass(page, 1000);
      await pressTwice(button(page, "1 on Red"));
      await expect(felt(page).locator(".chip")).toHaveText(["1"]);
    });

    test("leaves the console's report", async ({ page }) => {
      await page.goto("#/roulette/console");
      await enter(page, "Your answer", "9");
      await field(page, "Your answer").fill("3");
      await pressTwice(button(page, "Enter"));
      await expect(output(page)).toContainText("Thanks for playing");
    });

    test("removes one file in the workshop", async ({ page }) => {
      await page.goto("#/java");
      await openFiles(page, { "A.java": "class A {}", "B.txt": "", "C.txt": "" });
      await expect(files(page).filter({ hasText: "C.txt" }).first()).toBeVisible();
      await button(page, "More tools").click();
      await pressTwice(button(page, "Remove file"));
      const tabs = files(page).filter({ hasText: /^\w\.\w+$/ });
      await expect(tabs).toHaveCount(2);
    });

    test("counts both on a bet and on Step", async ({ page }) => {
      await openOwnGame(page, "european");
      await pressTwice(bet(page, "Red"));
      await expectOnFelt(page, 10);
      await page.goto("#/loops?at=0");
      await letTimePass(page, 1000);
      await pressTwice(button(page, "Step"));
      await expect(page.getByText("Step 2 of")).toBeVisible();
    });
  });
}

test.describe("a finger", () => {
  test.use(POINTERS.finger.device);

  test("may go straight on to a neighbour, and to something new after a moment", async ({
    page,
  }) => {
    await keepFavourites(page);
    await button(page, "Forget 20 on Red").tap();
    await letTimePass(page, 500);
    await button(page, "Forget 10 on Red").tap();
    await expect(page.getByRole("button", { name: /^Place/ })).toHaveCount(1);
    await button(page, "Favourites").tap();
    for (const name of ["5 red", "Split 5 8"]) await bet(page, name).tap();
    await expectOnFelt(page, 10);
  });
});

test("a double click still selects a word of Java", async ({ page }) => {
  await page.goto("#/java?example=dice");
  await page.locator(".cm-content").getByText("static").first().dblclick();
  await expect.poll(() => page.evaluate(() => `${getSelection()}`)).toBe("static");
});
