// A screen shows little, at a size that can be read, and what a press did is in view.
import { expectChips, openOwnGame, place, play } from "../support/roulette.js";
import { button, enter, expect, link, output, PHONE, status, test } from "../support/site.js";

const WHOLE = { ratio: 0.99 };

/** The words on show that are set under 12 px. Drawings have sizes of their own. */
const smallPrint = (page) =>
  page.locator("body *:not(svg *)").evaluateAll((elements) =>
    elements.flatMap((element) => {
      const isText = (node) => node.nodeType === Node.TEXT_NODE && node.data.trim();
      const size = Number.parseFloat(getComputedStyle(element).fontSize);
      const isShown = element.checkVisibility() && element.getBoundingClientRect().width > 1;
      const isSmall = isShown && size > 0 && size < 12 && [...element.childNodes].some(isText);
      return isSmall ? `${element.textContent.slice(0, 20)} at ${size} px` : [];
    }),
  );

test("no label at the tables is under 12 px", async ({ page }) => {
  const lookAtEachSize = async () => {
    for (const [width, height] of [
      [360, 640],
      [390, 664],
      [412, 839],
      [844, 390],
      [768, 1024],
      [1280, 720],
    ]) {
      await page.setViewportSize({ width, height });
      expect(await smallPrint(page), `${page.url()} at ${width} px`).toEqual([]);
    }
  };
  await openOwnGame(page, "european", 16);
  await play(page, 10, "Red");
  await expectChips(page, 110);
  await place(page, 25, "Corner 1 2 4 5");
  await lookAtEachSize();
  for (const hash of ["loops?loop=orange&at=9", "deck?game=double&spread=on&at=3"]) {
    await page.goto(`#/${hash}`);
    await expect(link(page, "Check my program")).toBeVisible();
    await lookAtEachSize();
  }
});

test("on a laptop, all six hands are in view", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto("#/deck");
  await expect(page.locator(".held .face").last()).toBeInViewport(WHOLE);
});

test.describe("on a small phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test("the deck has a few controls, and the rest are one press away", async ({ page }) => {
    await page.goto("#/deck");
    const controls = page.locator(":is(.stepping, .calling) :is(button, input, select):visible");
    await expect(controls).toHaveText(["Undo", "Redo", "Deal", "Shuffle", "More controls"]);
    await button(page, "More controls").click();
    await expect(controls).toHaveCount(17);
    for (const control of await controls.all()) await expect(control).toBeInViewport(WHOLE);
  });

  test("the lessons on loops show their point", async ({ page }) => {
    await page.goto("#/lessons");
    await link(page, "Off by one").click();
    await expect(output(page)).toHaveText("1 2 3 4");
    await expect(output(page).locator("div")).toBeInViewport(WHOLE);
    await page.goBack();
    await link(page, "A while that never ends").click();
    await expect(button(page, "Show me")).toBeInViewport(WHOLE);
  });

  test("Fisher-Yates follows the card that is being settled", async ({ page }) => {
    await page.goto("#/deck?game=double&seed=7&at=1&swap=0");
    const swaps = page.getByRole("group", { name: "Swap controls" });
    for (const swap of ["1", "100"]) {
      await swaps.getByRole("slider").fill(swap);
      await expect(page.locator(".swapped").last()).toBeInViewport(WHOLE);
    }
  });

  test("Edit this code covers none of it", async ({ page }) => {
    for (const loop of ["red", "green", "purple", "blue", "orange"]) {
      await page.goto(`#/loops?loop=${loop}`);
      await expect(page.locator("pre")).toHaveAttribute("data-loop", loop);
      const covered = await link(page, "Edit this code").evaluate((edit) => {
        const { left, top } = edit.getBoundingClientRect();
        const isUnder = ({ right, bottom }) => right > left && bottom > top;
        const words = [...document.querySelectorAll(".code-line > span")];
        return words.filter((word) => [...word.getClientRects()].some(isUnder)).length;
      });
      expect(covered, loop).toBe(0);
    }
  });

  for (const [hash, name, submit] of [
    ["#/loops", "To", "Run"],
    ["#/deck", "Players", "Deal game"],
    ["#/loops/simulate?trials=100", "Trials", "Run"],
  ]) {
    test(`${submit} lowers the sheet at ${hash}, unless a setting is refused`, async ({ page }) => {
      const sheet = page.locator(".sheet:popover-open");
      await page.goto(hash);
      await button(page, "Settings").click();
      await enter(page, name, "many");
      await expect(sheet.getByRole("alert")).toBeVisible();
      await enter(page, name, "3");
      await expect(sheet).toHaveCount(0);
      await button(page, "Settings").click();
      await button(sheet, submit).click();
      await expect(sheet).toHaveCount(0);
    });
  }
});

test("Deal game with the same settings shows the cards, and says why they are the same", async ({
  page,
}) => {
  await page.goto("#/deck?seed=7");
  await button(page, "Deal game").click();
  await expect(status(page, "Deal")).toContainText("always give the same cards");
  await expect(status(page, "Deal")).toBeInViewport(WHOLE);
  await button(page, "Shuffle").click();
  await expect(status(page, "Deal")).toBeEmpty();
});
