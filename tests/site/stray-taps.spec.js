// No control moves under a finger, and no tap falls through to one.
import { bet, expectChips, openReplay, play } from "../support/roulette.js";
import { button, expect, field, status, stopClock, test } from "../support/site.js";

const middleOf = async (control) => {
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
};

/** Holds every animation at its start from now on, however slow the machine. */
async function holdAnimations(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
}

test.use({
  viewport: { width: 390, height: 664 },
  hasTouch: true,
  isMobile: true,
  contextOptions: { reducedMotion: "no-preference" },
});

for (const [name, target] of [
  ["Skip", (page) => button(page, "Skip")],
  ["the wheel", (page) => page.getByRole("img", { name: "European wheel" })],
]) {
  test(`a double tap on ${name} skips, and places no bet`, async ({ page }) => {
    await stopClock(page);
    await openReplay(page, "european", 16);
    await play(page, 10, "Red");
    await page.evaluate(() =>
      Promise.all(
        document
          .querySelector(".wheel")
          .getAnimations()
          .map((opening) => opening.finished),
      ),
    );
    const [spot, beside] = [await middleOf(target(page)), await middleOf(bet(page, "Black"))];
    await holdAnimations(page);
    await page.touchscreen.tap(...spot);
    await expectChips(page, 110);
    for (const late of [spot, beside]) await page.touchscreen.tap(...late);
    await expect(page.locator(".spot .chip")).toHaveCount(0);
  });
}

test("editing a setting leaves the next field where it is", async ({ page }) => {
  await page.goto("#/roulette/simulate?trials=1000&seed=1");
  await expect(status(page, "Progress")).toContainText("Done:");
  await expect(page.getByRole("img", { name: "Sample games" })).toBeVisible();
  await field(page, "Bank").fill("200");
  await field(page, "Unit").scrollIntoViewIfNeeded();
  const before = await field(page, "Unit").boundingBox();
  await field(page, "Unit").tap();
  await page.keyboard.type("5");
  await expect(page.getByText("A game starts with 200 chips")).toBeAttached();
  await expect(status(page, "Progress")).toContainText("Done:");
  await expect(field(page, "Unit")).toHaveValue("15");
  const { y } = await field(page, "Unit").boundingBox();
  // A page scrolls by whole pixels.
  expect(Math.abs(y - before.y)).toBeLessThan(2);
});
