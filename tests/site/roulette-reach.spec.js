// Whole games by touch and by keyboard.
import { bet, expectChips, felt, openOwnGame, openReplay } from "../support/roulette.js";
import {
  button,
  expect,
  PHONE,
  pressByKeyboard,
  sidewaysScroll,
  status,
  tabTo,
  test,
} from "../support/site.js";

// Each game wins its first bet of 5 and loses its second.
const GAMES = [
  { wheel: "classic", bets: 39, name: "2 red", keys: ["ArrowRight"], pays: 35 },
  { wheel: "european", bets: 157, name: "Split 0 2", keys: ["ArrowRight"], pays: 17 },
  { wheel: "american", bets: 161, name: "Trio 0 1 2", keys: ["ArrowRight"], pays: 11 },
];
const report = (page, pays) => page.getByText(`you won a total of ${5 * pays - 5} chips`);

for (const { wheel, bets, name, keys, pays } of GAMES) {
  test(`a ${wheel} game by keyboard alone`, async ({ page }) => {
    const press = (key) => page.keyboard.press(key);
    await openOwnGame(page, wheel, 2, 0);
    await tabTo(bet(page, "0 green"));
    for (const key of keys) await press(key);
    await expect(bet(page, name)).toBeFocused();
    for (const key of ["1", "Enter", "Delete", "2", "Enter", "s"]) await press(key);
    await expectChips(page, 100 + 5 * pays);
    for (const key of ["End", "Space"]) await press(key);
    await press("Tab");
    await expect(button(page, "1 chip"), "the felt is one tab stop").toBeFocused();
    await pressByKeyboard(button(page, "Spin"));
    await pressByKeyboard(button(page, "Cash out"));
    await expect(report(page, pays)).toBeVisible();
    await expect(page.getByRole("heading", { name: "You cashed out" })).toBeFocused();
    await pressByKeyboard(button(page, "New game"));
    await expect(bet(page, "0 green")).toBeFocused();
  });

  test.describe("at 360 px", () => {
    test.use(PHONE);

    test(`a ${wheel} game by touch`, async ({ page }) => {
      await openOwnGame(page, wheel, 2, 0);
      await bet(page, "35 black").tap();
      await expect(button(page, "Spin")).toBeInViewport({ ratio: 1 });
      await button(page, "Remove").tap();
      await bet(page, "35 black").tap();
      await button(page, "5 chips").tap();
      await bet(page, name).tap();
      await button(page, "Spin").tap();
      await expectChips(page, 100 + 5 * pays);
      await bet(page, "Black").tap();
      await button(page, "Spin").tap();
      await expect(status(page, "Result")).toContainText("0 green");
      await expect(status(page, "Result")).toBeInViewport({ ratio: 1 });
      expect(await sidewaysScroll(page)).toBe(0);
      await button(page, "Cash out").tap();
      await expect(report(page, pays)).toBeInViewport();
      await button(page, "New game").tap();
      await expectChips(page, 100);
    });

    test(`all ${bets} ${wheel} bets have 24 px to themselves`, async ({ page }) => {
      await openReplay(page, wheel);
      const spots = felt(page).getByRole("button");
      await expect(spots).toHaveCount(bets);
      const cramped = await spots.evaluateAll((spots) =>
        spots.flatMap((spot) => {
          spot.scrollIntoView({ block: "center" });
          const { x, y, width, height } = spot.getBoundingClientRect();
          const isHit = (right) => (down) =>
            document.elementFromPoint(x + width / 2 + right, y + height / 2 + down) === spot;
          return [-11, 11].every((right) => [-11, 11].every(isHit(right))) ? [] : spot.ariaLabel;
        }),
      );
      expect(cramped).toEqual([]);
    });
  });
}
