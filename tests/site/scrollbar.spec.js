// A scrollbar that takes room from the page, as on Windows. Headless Chromium usually hides it.
import { shellLaunchOptions } from "../support/chromium.js";
import { felt } from "../support/roulette.js";
import { button, expect, sidewaysScroll, test } from "../support/site.js";

test.use({ launchOptions: { ...shellLaunchOptions, ignoreDefaultArgs: ["--hide-scrollbars"] } });

for (const width of [390, 700, 900, 1280]) {
  test(`no view scrolls sideways at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    for (const hash of [
      "roulette",
      "roulette?wheel=american&seed=1",
      "loops?side=on",
      "deck?spread=on",
      "roulette/simulate?trials=1000",
      "lessons",
      "practice",
    ]) {
      await page.goto(`#/${hash}`);
      await expect(button(page, "Copy link")).toBeVisible();
      expect(await sidewaysScroll(page), hash).toBe(0);
    }
    await page.goto("#/roulette?wheel=american&seed=1");
    await expect(felt(page)).toBeInViewport({ ratio: 0.99 });
    expect(await page.evaluate(() => innerWidth - document.body.clientWidth)).toBeGreaterThan(0);
  });
}
