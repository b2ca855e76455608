// The saved game.
import {
  expectChips,
  felt,
  openOwnGame,
  openReplay,
  openSave,
  play,
  saved,
} from "../support/roulette.js";
import {
  alert,
  button,
  copied,
  downloaded,
  expect,
  fixture,
  link,
  radio,
  SAVE_KEY,
  test,
} from "../support/site.js";

test("a version 1 save opens whole", async ({ page }) => {
  await openSave(page, fixture("save-v1.txt"));
  await expectChips(page, 224);
  await expect(radio(page, "American")).toBeChecked();
  await expect(page.getByText("Every bet of 3 spins")).toBeVisible();
  await expect(page.getByRole("heading", { name: "You cashed out" })).toBeVisible();
});

test("two tabs play one game, and both spins count", async ({ page, context }) => {
  await openOwnGame(page, "classic", 16, 31);
  const other = await context.newPage();
  await other.goto("./#/roulette");
  await expectChips(other, 100);
  const before = await felt(other).boundingBox();
  await play(page, 10, "Red");
  await expectChips(other, 110);
  await expect(alert(other)).toContainText("another tab");
  expect(await felt(other).boundingBox(), "the notice does not move the felt").toEqual(before);
  await play(other, 10, "Black");
  await expectChips(page, 120);
  expect(await saved(page)).toContain("spin 16 red=10\nspin 31 black=10\n");
});

test("with storage blocked, play goes on and says so", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    }),
  );
  await page.goto("./#/roulette");
  await play(page, 10, "Red");
  await expect(alert(page)).toContainText("not being saved");
  await link(page, "Loops").click();
  await link(page, "Roulette").click();
  await expect(page.getByText("Every bet of 1 spin")).toBeVisible();
});

const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 2 ** 23, filler = ""; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {}
    }
  });

test("a damaged save that cannot be copied is said to be in the way, and can be discarded", async ({
  page,
}) => {
  const damaged = "x".repeat(500);
  await page.goto("manifest.json");
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [SAVE_KEY, damaged]);
  await fillStorage(page);
  await page.goto("./#/roulette");
  await expect(alert(page)).toContainText("no room to copy it aside");
  await play(page, 10, "Red");
  expect(await downloaded(button(page, "Download the old save"))).toBe(damaged);
  await button(page, "Discard the old save").click();
  expect(await saved(page)).toBe(damaged);
  await button(page, "Yes, discard it for good").click();
  await expect(alert(page)).toHaveCount(0);
  expect(await saved(page)).toContain("red=10");
});

test("with storage full, play goes on, and is saved once there is room", async ({ page }) => {
  await openOwnGame(page, "classic", 16, 31);
  await fillStorage(page);
  await play(page, 10, "Red");
  await expectChips(page, 110);
  await expect(alert(page)).toContainText("not being saved");
  await page.evaluate(() => localStorage.removeItem("filler"));
  await play(page, 10, "Black");
  await page.reload();
  await expectChips(page, 120);
});

for (const [reason, text] of [
  ["damaged", fixture("save-v1.txt").slice(0, 90)],
  ["newer version", "loops-and-luck roulette 3\n<b>anything</b>\n"],
]) {
  test(`a save is kept aside: ${reason}`, async ({ page }) => {
    await openSave(page, text);
    await expect(alert(page)).toContainText(reason);
    await play(page, 10, "Red");
    expect(await saved(page, "-kept-1")).toBe(text);
    expect(await downloaded(button(page, "Download the old save"))).toBe(text);
    await page.reload();
    expect(await downloaded(button(page, "Download unreadable save 1"))).toBe(text);
  });
}

test("a game in progress is never discarded without asking", async ({ page }) => {
  await openOwnGame(page, "classic", 16);
  await play(page, 10, "Red");
  for (const ask of [
    () => radio(page, "American").click(),
    () => button(page, "Start again").click(),
    () => page.goto("#/roulette?wheel=european"),
  ]) {
    await ask();
    await page.getByRole("dialog").getByRole("button", { name: "Cancel" }).click();
    await expect(radio(page, "Classic")).toBeChecked();
    await expectChips(page, 110);
  }
  await radio(page, "American").click();
  await button(page, "Start new game").click();
  await page.reload();
  await expect(radio(page, "American")).toBeChecked();
  await expectChips(page, 100);
});

test("nor is a finished game, by a tab, a link or Back, and the focus comes back", async ({
  page,
}) => {
  await openSave(page, fixture("save-v1.txt"));
  for (const ask of [
    () => radio(page, "Classic").click(),
    () => page.goto("#/roulette?wheel=european"),
    async () => {
      await page.evaluate(() => {
        history.pushState(null, "", "#/roulette?wheel=classic");
        history.pushState(null, "", "#/roulette");
      });
      await page.goBack();
    },
  ]) {
    await ask();
    await expect(page.getByRole("dialog")).toContainText("discards the report and the ledger");
    await button(page, "Cancel").click();
    await expect(page.locator("main :focus")).toBeVisible();
    expect(await saved(page)).toBe(fixture("save-v1.txt"));
  }
  await radio(page, "Classic").click();
  await button(page, "Start new game").click();
  await expectChips(page, 100);
  await expect(page.locator(".roulette :focus")).toBeVisible();
});

test("a replay link starts from 100 chips each time, and the navigation leads back into it", async ({
  page,
}) => {
  const lose = async () => {
    await expectChips(page, 100);
    await play(page, 5, "Red");
    await expectChips(page, 95);
  };
  await page.goto("#/roulette?seed=115");
  await lose();
  await link(page, "Loops").click();
  await link(page, "Roulette").click();
  await expectChips(page, 95);
  await link(page, "Loops").click();
  await page.goto("#/roulette?seed=115");
  await lose();
  await page.evaluate(() => location.assign(location.href));
  await lose();
});

test("a copied link replays the spins and leaves the saved game alone", async ({ page }) => {
  await openOwnGame(page, "european", 16);
  await play(page, 10, "Red");
  const save = await saved(page);
  await page.goto(await copied(page, "Copy link"));
  await expectChips(page, 100);
  await play(page, 1, "16 red");
  await expectChips(page, 135);
  await link(page, "Go to your own game").click();
  await expectChips(page, 110);
  expect(await saved(page)).toBe(save);
});

test("a link with a mistyped seed leaves the saved game alone too", async ({ page }) => {
  await openOwnGame(page, "european", 16);
  await play(page, 10, "Red");
  const save = await saved(page);
  await page.goto("#/roulette?wheel=european&seed=12x");
  await expect(alert(page)).toContainText("12x");
  await expectChips(page, 100);
  await play(page, 10, "Red");
  await expect(page.getByText("Every bet of 1 spin")).toBeVisible();
  expect(await saved(page)).toBe(save);
});

test("a replay that is given up starts from 100 chips when it is opened again", async ({
  page,
}) => {
  await openReplay(page, "european", 16);
  await play(page, 10, "Red");
  await radio(page, "American").click();
  await button(page, "Start new game").click();
  await expect(radio(page, "American")).toBeChecked();
  await radio(page, "European").click();
  await expect(radio(page, "European")).toBeChecked();
  await expectChips(page, 100);
});

test("a bank past the limit ends the game, paid in full", async ({ page }) => {
  const wins = [100, 3600, 129_600, 4_665_600].map((stake) => `spin 7 7=${stake}\n`).join("");
  await openSave(
    page,
    `loops-and-luck roulette 1\nwheel classic\nseed 0\n${wins}spin 7 7=167961600\nchips 6046617600\n`,
  );
  await expect(page.getByRole("heading", { name: /You broke the bank/ })).toBeVisible();
  await expectChips(page, "6,046,617,600");
});
