// What a newcomer meets, and the lessons.
import { expectChips, openOwnGame, openSave, play } from "../support/roulette.js";
import {
  alert,
  button,
  expect,
  fixture,
  link,
  menu,
  PHONE,
  radio,
  status,
  test,
} from "../support/site.js";
import { editor, expectStatus, expectStep, write } from "../support/workshop.js";

const heading = (page) => page.getByRole("heading", { level: 1 });

test.describe("on a small phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test("the home page says what it is, and shows each way in", async ({ page }) => {
    await page.goto("./");
    await expect(heading(page)).toHaveText("Loops & Luck");
    for (const [name, title] of [
      ["Roulette", "Roulette"],
      ["Loops", "Five loops"],
      ["Deck", "A deck of cards"],
      ["Write Java", "Java workshop"],
      ["Practise", "Practice"],
      ["Teach", "Set an assignment"],
    ]) {
      await expect(link(page, name)).toBeInViewport({ ratio: 1 });
      await link(page, name).click();
      await expect(page).toHaveTitle(`${title} · Loops & Luck`);
      await expect(page.getByText("Learn Java through")).toHaveCount(0);
      await link(page, "Loops & Luck").click();
      await expect(heading(page)).toBeFocused();
    }
  });

  test("a spin, running Java and a first exercise are each two presses away", async ({ page }) => {
    const pressBoth = async (name, second) => {
      await page.goto("./");
      await link(page, name).click();
      await expect(second).toBeInViewport({ ratio: 1 });
      await second.click();
    };
    await pressBoth("Roulette", button(page, "Spin"));
    await expect(status(page, "Chips")).toHaveText(/^(95|105)$/);
    await pressBoth("Write Java", button(page, "Run"));
    await expectStatus(page, "Finished");
    await pressBoth("Practise", link(page, "Start: Red or black"));
    await expect(page.getByRole("heading", { name: "Red or black" })).toBeVisible();
  });

  test("the menu has every page in view, and closes on the one chosen", async ({ page }) => {
    await page.goto("#/lessons");
    await button(page, "Menu").click();
    const pages = page.getByRole("navigation", { name: "All pages" }).getByRole("link");
    await expect(pages).toHaveCount(12);
    for (const own of await pages.all()) await expect(own).toBeInViewport({ ratio: 1 });
    await link(page, "Deck").click();
    await expect(pages).toHaveCount(0);
    await expect(heading(page)).toHaveText("A deck of cards");
    await expect(heading(page)).toBeFocused();
  });
});

test("the home page offers a game or a draft only where there is one to continue", async ({
  page,
}) => {
  const offers = page.getByRole("link", { name: /^Continue/ });
  await openSave(page, fixture("save-v1.txt"));
  await link(page, "Loops & Luck").click();
  await expect(link(page, "Practise")).toBeVisible();
  await expect(offers, "that game was cashed out").toHaveCount(0);

  await openSave(page, fixture("save-v2.txt"));
  await link(page, "Java").click();
  await write(page, "// my draft");
  await page.route("**/app-*.wasm", () => {});
  await page.goto("./", { waitUntil: "commit" });
  await expect(offers).toHaveText(["Continue your game 340 chips", "Continue your Java"]);
  await page.unrouteAll();
  await page.reload();
  await offers.last().click();
  await expect(editor(page)).toHaveText("// my draft");
  await page.goBack();
  await link(page, "Roulette").click();
  await expectChips(page, 340);
  await expect(page.locator(".staked"), "no chip is put down in a game that has begun").toBeEmpty();
});

test("a bare address that a tracker has added to is the home page too", async ({ page }) => {
  await page.goto("#/?fbclid=x");
  await expect(heading(page)).toHaveText("Loops & Luck");
});

for (const [name, ask] of [
  ["another wheel", (page) => radio(page, "French").click()],
  ["Starting bank", (page) => menu(page, "Starting bank").selectOption("500")],
  ["Start again", (page) => button(page, "Start again").click()],
]) {
  test(`after a link to a real wheel, the first press of ${name} asks`, async ({ page }) => {
    await openOwnGame(page, "classic");
    await page.goto("#/roulette?wheel=european");
    await expect(radio(page, "European")).toBeChecked();
    await play(page, 1, "Red");
    await ask(page);
    await expect(page).not.toHaveURL(/wheel=/);
    await button(page, "Start new game").click();
    await expectChips(page, name === "Starting bank" ? 500 : 100);
  });
}

test("the welcome can be dismissed for good", async ({ page }) => {
  await page.goto("#/roulette");
  await button(page, "Dismiss the welcome").click();
  await expect(page.locator(".roulette :focus")).toBeVisible();
  await page.reload();
  await expectChips(page, 100);
  await expect(page.getByText("Welcome!")).toHaveCount(0);
});

test("every lesson opens without a complaint", async ({ page }) => {
  await page.goto("#/lessons");
  const lessons = page.locator(".lessons a");
  await expect(lessons).toHaveCount(23);
  for (const lesson of await lessons.all()) {
    await lesson.click();
    await expect(lessons).toHaveCount(0);
    await expect(alert(page).filter({ hasNotText: "was not run" })).toHaveCount(0);
    await page.goBack();
  }
});

test("each lesson in Java opens in the stepper on its idea", async ({ page }) => {
  for (const [topic, code] of Object.entries({
    Conditions: "spin % 2 == 0",
    Methods: "return chips;",
    Strings: "bet == color",
    Arrays: "yours[0] = 0;",
    Grids: "felt[row][col] = 3 * row + col + 1;",
    Lists: 'hands.put("North", deck.remove(0));',
    Classes: "this.chips -= stake;",
    Inheritance: "return super.pockets() + 1;",
    Recursion: "return 1;",
  })) {
    await page.goto("#/lessons");
    await page.getByRole("link", { name: `${topic}:` }).click();
    await expectStep(page, code);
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
