// WCAG 2.2 AA on every view, with results and errors showing.
import AxeBuilder from "@axe-core/playwright";
import { bet, expectChips, openOwnGame, play } from "../support/roulette.js";
import { SCENES, stageAfresh } from "../support/scenes.js";
import { expect, sidewaysScroll, test } from "../support/site.js";

async function violations(page) {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await new AxeBuilder({ page }).withTags(tags).setLegacyMode().analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
}

for (const [name, stage] of Object.entries(SCENES)) {
  for (const [width, colorScheme] of [
    [360, "dark"],
    [1280, "light"],
  ]) {
    test(`${name} at ${width} px, ${colorScheme}`, async ({ page }) => {
      await page.setViewportSize({ width, height: 800 });
      await page.emulateMedia({ colorScheme });
      await stage(page);
      await page.getByRole("heading", { level: 1 }).waitFor({ state: "attached" });
      expect(await violations(page)).toEqual([]);
      expect(await sidewaysScroll(page)).toBe(0);
    });
  }
}

test.describe("at 200% zoom, in forced colours", () => {
  test.use({
    viewport: { width: 640, height: 400 },
    deviceScaleFactor: 2,
    contextOptions: { forcedColors: "active", reducedMotion: "reduce" },
  });

  test("every view can be worked, and none scrolls sideways", async ({ page }) => {
    for (const [name, stage] of Object.entries(SCENES)) {
      await stageAfresh(page, stage);
      expect(await sidewaysScroll(page), name).toBe(0);
    }
  });

  test("what is chosen, and which bet is red, can still be seen", async ({ page }) => {
    await openOwnGame(page, "classic", 16);
    await play(page, 50, "Red");
    await expectChips(page, 150);
    await expect(page.locator(".choices label:has(:checked)")).toHaveCSS(
      "text-decoration-line",
      "underline",
    );
    const paint = (name) =>
      bet(page, name).evaluate((spot) => getComputedStyle(spot, "::before").backgroundColor);
    expect(await paint("1 black")).not.toBe(await paint("2 red"));
  });
});
