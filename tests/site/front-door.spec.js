// What a newcomer meets, and the lessons.
import { expectChips, openOwnGame, play } from "../support/roulette.js";
import { alert, button, expect, link, menu, radio, test } from "../support/site.js";
import { editor } from "../support/workshop.js";

test("one line over the classic game leads to the rest", async ({ page }) => {
  await page.goto("./");
  for (const [name, heading] of [
    ["Java homework help", "Java workshop"],
    ["lessons to teach from", "Lessons and help"],
  ]) {
    await link(page, name).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(heading);
    await page.goBack();
  }
  await link(page, "a real wheel").click();
  await expect(radio(page, "European")).toBeChecked();
});

test("Java homework help leads to the assignment, and not to its answer", async ({ page }) => {
  await page.goto("./");
  await link(page, "Java homework help").click();
  await expect(editor(page)).toContainText("Count with a for loop");
});

for (const [name, ask] of [
  ["another wheel", (page) => radio(page, "French").click()],
  ["Starting bank", (page) => menu(page, "Starting bank").selectOption("500")],
  ["Start again", (page) => button(page, "Start again").click()],
]) {
  test(`after the link to a real wheel, the first press of ${name} asks`, async ({ page }) => {
    await openOwnGame(page, "classic");
    await link(page, "a real wheel").click();
    await expect(radio(page, "European")).toBeChecked();
    await play(page, 1, "Red");
    await ask(page);
    await expect(page).not.toHaveURL(/wheel=/);
    await button(page, "Start new game").click();
    await expectChips(page, name === "Starting bank" ? 500 : 100);
  });
}

test("the welcome can be dismissed for good", async ({ page }) => {
  await page.goto("./");
  await button(page, "Dismiss the welcome").click();
  await expect(page.locator(".roulette :focus")).toBeVisible();
  await page.reload();
  await expectChips(page, 100);
  await expect(page.getByText("Welcome!")).toHaveCount(0);
});

test("every lesson opens without a complaint", async ({ page }) => {
  await page.goto("#/lessons");
  const lessons = page.locator(".lessons a");
  await expect(lessons).toHaveCount(14);
  for (const lesson of await lessons.all()) {
    await lesson.click();
    await expect(lessons).toHaveCount(0);
    await expect(alert(page).filter({ hasNotText: "was not run" })).toHaveCount(0);
    await page.goBack();
  }
});

for (const route of [
  "roulette",
  "roulette/console",
  "roulette/simulate",
  "loops",
  "deck",
  "lessons",
]) {
  test(`embed=on shows ${route} alone`, async ({ page }) => {
    await page.goto(`#/${route}?embed=on`);
    await expect(page.locator("main .panel").first()).toBeVisible();
    await expect(page.getByRole("navigation")).toHaveCount(0);
    await expect(alert(page)).toHaveCount(0);
  });
}
