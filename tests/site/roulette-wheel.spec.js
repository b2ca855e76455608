// The turning wheel.
import {
  bet,
  expectChips,
  openOwnGame,
  openReplay,
  POCKETS,
  place,
  play,
  saved,
} from "../support/roulette.js";
import { button, expect, radio, status, stopClock, test } from "../support/site.js";

test.use({ contextOptions: { reducedMotion: "no-preference" } });

/** Runs in the page: the number that is drawn nearest the ball once every animation has ended. */
function numberAtTheBall() {
  for (const animation of document.getAnimations()) animation.finish();
  const middle = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const ball = middle(document.querySelector(".ball"));
  const distance = (text) => Math.hypot(middle(text).x - ball.x, middle(text).y - ball.y);
  const numbers = [...document.querySelectorAll(".pocket text")];
  return numbers.sort((a, b) => distance(a) - distance(b))[0].textContent;
}

for (const [wheel, pockets] of Object.entries(POCKETS)) {
  for (const width of [360, 1280]) {
    test(`the ball rests in each ${wheel} pocket that is paid, at ${width} px`, async ({
      page,
    }) => {
      await page.setViewportSize({ width, height: 800 });
      await stopClock(page);
      for (const pocket of pockets) {
        await openReplay(page, wheel, pocket);
        await expect(page.locator(".ball")).toHaveCount(0);
        await page.locator(".spot.even-money.red").press("Enter");
        await page.keyboard.press("s");
        expect(await page.evaluate(numberAtTheBall)).toBe(pocket);
        await page.keyboard.press("Escape");
        await expect(page.locator(".result strong")).toHaveText(RegExp(`^${pocket} `));
        expect(await page.evaluate(numberAtTheBall)).toBe(pocket);
      }
      await expect(page.locator(".pocket text")).toHaveText(pockets);
    });
  }
}

test("a spin gives nothing away, and nothing done during it counts", async ({ page }) => {
  await stopClock(page);
  await openOwnGame(page, "european", 16);
  await place(page, 50, "Red");
  await button(page, "Spin").dblclick();
  for (const control of ["Clear", "Undo", "Double", "Cash out"].map((name) => button(page, name))) {
    await control.click({ force: true });
  }
  await bet(page, "16 red").click();
  await page.clock.runFor(2900);
  await expectChips(page, 100);
  await expect(status(page, "Result")).toHaveText("The wheel is turning.");
  await expect(page.locator(".recent li, .has-ball, .winnings, .record")).toHaveCount(0);
  await page.clock.runFor(500);
  await expectChips(page, 150);
  expect(await saved(page)).toMatch(/seed \d+\nspin 16 red=50\nchips 150\n$/);
});

test("a spin can be skipped, and the focus is not lost", async ({ page }) => {
  await stopClock(page);
  await openReplay(page, "classic", 16);
  await play(page, 50, "Red");
  await button(page, "Skip").click();
  await expectChips(page, 150);
  await expect(bet(page, "Red")).toBeFocused();
  await expect(page.locator(".lit")).toHaveCount(0);
});

test("a loss stands when the page is reloaded mid-spin", async ({ page }) => {
  await stopClock(page);
  await openOwnGame(page, "classic", 0);
  await play(page, 10, "Red");
  await expect(button(page, "Skip")).toBeVisible();
  await page.reload();
  await expectChips(page, 90);
});

test("changing wheel asks during a spin, even one that will end the game", async ({ page }) => {
  await stopClock(page);
  await openOwnGame(page, "european", 0);
  await play(page, 100, "Red");
  await radio(page, "American").click();
  await expect(page.getByRole("dialog")).toBeVisible();
});
