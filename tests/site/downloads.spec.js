// The files that leave the site.
import { execFileSync } from "node:child_process";
import { openReplay, play } from "../support/roulette.js";
import { button, downloaded, expect, status, test } from "../support/site.js";

async function run(page, hash) {
  await page.goto(`#/${hash}&seed=1&trials=2000`);
  await expect(status(page, "Progress")).toContainText("Done:");
}

/** Runs in the page: how many of a PNG's pixels have this colour. */
async function countPixels([bytes, colour]) {
  const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
  const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  context.drawImage(picture, 0, 0);
  const { data } = context.getImageData(0, 0, picture.width, picture.height);
  let count = 0;
  for (let at = 0; at < data.length; at += 4) {
    if (colour.every((part, index) => data[at + index] === part)) count++;
  }
  return count;
}

test("a chart's SVG has its bars when librsvg draws it", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await run(page, "loops/simulate?loop=orange");
  const png = execFileSync("rsvg-convert", {
    input: await downloaded(button(page, "Download SVG")),
  });
  expect(await page.evaluate(countPixels, [[...png], [0x4a, 0x9c, 0x78]])).toBeGreaterThan(10_000);
});

test("each file's name says what it is of, and from which seed", async ({ page }) => {
  const names = [];
  const downloadAll = async (count) => {
    const buttons = page.getByRole("button", { name: /^Download/ });
    await expect(buttons).toHaveCount(count);
    for (const control of await buttons.all()) {
      const [file] = await Promise.all([page.waitForEvent("download"), control.click()]);
      names.push(file.suggestedFilename());
    }
  };
  await run(page, "deck/simulate?experiment=orders");
  await downloadAll(4);
  await run(page, "roulette/simulate?system=paroli");
  await downloadAll(3);
  expect(names).toEqual([
    "naive-3-cards-seed-1-order.csv",
    "naive-3-cards-seed-1-order.svg",
    "fair-3-cards-seed-1-order.csv",
    "fair-3-cards-seed-1-order.svg",
    "paroli-european-red-seed-1-final-bank.csv",
    "paroli-european-red-seed-1-final-bank.svg",
    "paroli-european-red-seed-1-sample-games.svg",
  ]);
});

test("each chart's file says what it shows", async ({ page }) => {
  const expectCaptions = async (...captions) => {
    await expect(button(page, "Download SVG")).toHaveCount(captions.length);
    for (const [index, caption] of captions.entries()) {
      const file = await downloaded(button(page, "Download SVG").nth(index));
      const lines = file.match(/class="caption".*?<\/g>/s)[0].match(/(?<=>)[^<\n]+/g);
      expect(lines.join(" ")).toMatch(caption);
    }
  };
  for (const [hash, ...captions] of [
    [
      "deck/simulate?experiment=orders",
      "3 cards after the naive shuffle. Seed 1. 2,000 trials.",
      "3 cards after a fair shuffle.",
    ],
    ["deck/simulate?experiment=positions&method=riffle", "52 cards after 7 riffles."],
    ["deck/simulate?experiment=riffles&riffles=4", "after 4 riffles", "for 52 cards"],
    ["loops/simulate?mistakes=eleven-draws", "blue find 4? Mistake: Eleven draws."],
    ["roulette/simulate?system=all&spins=2&stop=5", /^Each betting system.* 5 of 2,000 trials/],
    [
      "roulette/simulate?system=paroli&wheel=french&spins=9&trial=3",
      /^Paroli.*French wheel.*Trial 3/,
      /^Paroli.*9 spins.*2,000 trials/,
      /^Paroli.*Seed 1/,
    ],
  ]) {
    await page.goto("manifest.json");
    await page.goto(`#/${hash}&seed=1&trials=2000`);
    await expect(status(page, "Progress")).toContainText(/Done:|Cancelled/);
    await expectCaptions(...captions);
  }
  await page.goto("#/roulette?wheel=american&seed=3");
  await play(page, 1, "Red");
  await expectCaptions("The American wheel, starting with 100 chips. Seed 3.");
});

test("the comparison has a CSV", async ({ page }) => {
  await run(page, "roulette/simulate?system=all&wheel=fair&spins=1");
  const rows = (await downloaded(button(page, "Download CSV"))).trim().split("\r\n");
  expect(rows).toHaveLength(1 + 8 * 5);
  expect(rows[0]).toBe("system,figure,simulated,exact,low,high");
  expect(rows[1]).toMatch(/^flat,Ends ahead,0\.\d+,0\.5,/);
});

test("the ledger tells 00 from 0 in words", async ({ page }) => {
  await openReplay(page, "american", "00");
  await play(page, 1, "Red");
  expect(await downloaded(button(page, "Download CSV"))).toContain(
    "1,00,Green,Red,1,-1,99,00 green",
  );
});
