// No link that the site offers leads out of homework mode.
import { SCENES, stageAfresh } from "../support/scenes.js";
import { button, copied, expect, link, test } from "../support/site.js";

const WITHHELD = "Homework mode hides this code";

const linksWithSolutions = (page) =>
  page
    .locator(":is(#home, #app, #simulate, #workshop) a[href*='#/']:not([href*='solutions=off'])")
    .evaluateAll((links) => links.map((link) => link.getAttribute("href").slice(0, 60)));

test("every link of every screen keeps homework mode, and so does Copy link", async ({ page }) => {
  await page.goto("#/lessons?solutions=off");
  await expect(page.getByText("Homework mode is on")).toBeVisible();
  const leaks = new Set();
  for (const [name, stage] of Object.entries(SCENES)) {
    // The mode hides the choice of language that this scene presses.
    if (name === "purple") continue;
    await stageAfresh(page, stage);
    await page.getByRole("heading", { level: 1 }).waitFor({ state: "attached" });
    for (const href of await linksWithSolutions(page)) leaks.add(href);
    await page.keyboard.press("Escape");
    if (await button(page, "Copy link").isVisible())
      expect(await copied(page, "Copy link"), name).toContain("solutions=off");
  }
  expect([...leaks]).toEqual([]);
});

test("a link that is opened in a new tab hides the answer there too", async ({ page, context }) => {
  await page.goto("#/deck?solutions=off");
  const [tab] = await Promise.all([
    context.waitForEvent("page"),
    link(page, "Loops").click({ modifiers: ["ControlOrMeta"] }),
  ]);
  await expect(tab.getByText(WITHHELD)).toBeVisible();
});

test("the links follow a change of mode, even to a view that was left in the other", async ({
  page,
}) => {
  await page.goto("#/loops?solutions=on");
  await link(page, "Lessons").click();
  await expect(link(page, "Off by one")).toBeVisible();
  await page.goto("#/lessons?solutions=off");
  await expect.poll(() => linksWithSolutions(page)).toEqual([]);
  await link(page, "Loops").click();
  await expect(page.getByText(WITHHELD)).toBeVisible();
  await page.goto("#/loops?solutions=on");
  await expect(page.locator("pre")).toBeVisible();
  await expect(page.locator("a[href*='solutions']")).toHaveCount(0);
});
