// What must hold when drawing pauses halfway.
import { button, expect, expectPrinted, field, PHONE, test } from "../support/site.js";

/** Runs in the page. Changes the address as soon as `selector` is drawn, before any effect. */
function leaveOnSight([selector, hash]) {
  new MutationObserver((_, observer) => {
    if (!document.querySelector(selector)) return;
    observer.disconnect();
    location.hash = hash;
  }).observe(document, { childList: true, subtree: true });
}

test.use({ ...PHONE, isSlow: true, contextOptions: { reducedMotion: "no-preference" } });

for (const from of ["#/deck", "#/loops?to=5"]) {
  test(`an address that changes while ${from} opens is followed`, async ({ page }) => {
    await page.addInitScript(leaveOnSight, ["form.settings", "#/loops?to=2"]);
    await page.goto(from);
    await expectPrinted(page, ["1", "2"]);
  });
}

for (const [hash, name, before, control, result] of [
  ["#/loops", "To", "10", "Step back", "Step 11 of 11"],
  ["#/deck", "Players", "6", "Shuffle", "Call 4 of 4"],
]) {
  test(`tapping ${control} keeps what was just typed in ${name}`, async ({ page }) => {
    await page.goto(hash);
    await expect(field(page, name)).toHaveValue(before);
    await field(page, name).fill("3");
    await button(page, control).tap();
    await expect(page.locator("[type=range]")).toHaveAttribute("aria-valuetext", result);
    await expect(field(page, name)).toHaveValue("3");
  });
}

test("a dealt card is on its way from the first frame that shows it", async ({ page }) => {
  await page.goto("#/deck?shuffle=off");
  await expect(field(page, "Players")).toHaveValue("6");
  await page.locator(".hands").evaluate((hands) => {
    new MutationObserver((_, observer) => {
      const card = hands.querySelector("[aria-label='5 of diamonds']");
      if (!card) return;
      observer.disconnect();
      requestAnimationFrame(() => {
        window.animationsAtFirstFrame = card.getAnimations().length;
      });
    }).observe(hands, { childList: true, subtree: true });
  });
  await button(page, "Deal").tap();
  await expect.poll(() => page.evaluate(() => window.animationsAtFirstFrame)).toBe(1);
});
