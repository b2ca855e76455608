// Links as teachers write them, and moving between views.
import { readFileSync } from "node:fs";
import { alert, button, expect, expectPrinted, field, link, test } from "../support/site.js";

test("each view has its own title, and Back and Forward move between tables", async ({ page }) => {
  const titles = [];
  await page.goto("./#/roulette");
  for (const name of ["Console", "Simulate", "Table", "Loops", "Simulate", "Deck", "Simulate"]) {
    const before = await page.getByRole("heading", { level: 1 }).textContent();
    await link(page, name).click();
    await expect(page.getByRole("heading", { level: 1 })).not.toHaveText(before);
    const first =
      name === "Console" ? field(page, "Your answer") : page.getByRole("heading", { level: 1 });
    await expect(first).toBeFocused();
    titles.push(await page.title());
  }
  expect(new Set(titles).size).toBe(7);
  await page.goBack();
  await expect(page).toHaveTitle(titles[5]);
  await page.goForward();
  await expect(page).toHaveTitle(titles[6]);
});

test("names and values ignore letter case", async ({ page }) => {
  await page.goto("#/LOOPS?Loop=Green&FROM=999&to=1,000");
  await expectPrinted(page, ["999", "1000"]);
});

for (const [hash, name] of [
  ["roulette?wheel=dutch", "wheel"],
  ["roulette/console?seed=18446744073709551616", "seed"],
  ["roulette/simulate?system=<img src=x>", "system"],
  ["loops?from=2147483648", "from"],
  ["loops?at=999", "at"],
  ["loops/simulate?trials=0", "trials"],
  ["deck?players=%FF", "players"],
  ["deck?do=deal-99", "do"],
  ["deck/simulate?experiment=orders&cards=6", "cards"],
]) {
  test(`${hash} gets a message that names ${name}`, async ({ page }) => {
    await page.goto(`#/${hash}`);
    await expect(alert(page)).toHaveText(RegExp(`^${name}: `));
    await expect(button(page, "Copy link")).toBeVisible();
  });
}

test("an unknown address says so, and the navigation still works", async ({ page }) => {
  await page.goto("#main");
  await expect(alert(page)).toContainText("names no page");
  await link(page, "Deck").click();
  await expect(button(page, "Deal game")).toBeVisible();
});

test("without a clipboard, Copy link shows the link", async ({ page, baseURL }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await page.goto("#/loops?to=3");
  await button(page, "Copy link").click();
  await expect(field(page, "Text to copy")).toHaveValue(`${baseURL}#/loops?to=3`);
});

test("every link in the guide opens without a complaint", async ({ page }) => {
  const hashes = readFileSync("docs/guide.md", "utf8").match(/(?<=`)#\/[a-z/]+\?[^`]+/g);
  expect(hashes.length).toBeGreaterThan(5);
  for (const hash of hashes) {
    await page.goto("manifest.json");
    await page.goto(`./${hash}`);
    await expect(button(page, "Copy link")).toBeVisible();
    await expect(alert(page).filter({ hasNotText: "was not run" }), hash).toHaveCount(0);
  }
});

test("a link that has been through mail or chat opens as the clean link does", async ({ page }) => {
  for (const hash of [
    "#/loops?from=2&amp;to=3",
    "#/loops%3Ffrom=2&to=3",
    `#${encodeURIComponent("/loops?from=2&to=3")}`,
    "#/loops?from=2&to=3)",
    "#/loops?from=2&to=3?fbclid=x",
    "?fbclid=x#/loops?from=2&to=3&utm_source=x",
  ]) {
    await page.goto("manifest.json");
    await page.goto(`./${hash}`);
    await expectPrinted(page, ["2", "3"]);
    await expect(alert(page), hash).toHaveCount(0);
  }
});

for (const hash of ["#/deck", "#/loops?loop=orange", "#/loops/simulate?trials=1000"]) {
  test(`${hash} keeps its seed through a reload, and through Back`, async ({ page }) => {
    await page.goto(hash);
    await expect(page).toHaveURL(/seed=\d+/);
    const seed = page.url().match(/seed=(\d+)/)[1];
    await page.reload();
    await expect(field(page, "Seed")).toHaveValue(seed);
    await link(page, "Lessons").click();
    await page.goBack();
    await expect(field(page, "Seed")).toHaveValue(seed);
  });
}
