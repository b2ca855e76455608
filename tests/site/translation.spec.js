// A page that the browser has translated.
import { bet, expectChips } from "../support/roulette.js";
import { button, expect, expectPrinted, link, status, test } from "../support/site.js";

/** Runs in the page. As Chrome does, it swaps each run of text for <font> elements, now and later. */
function translate(honoursMarks) {
  const pass = () => {
    const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    const left = honoursMarks ? "font, [translate=no]" : "font";
    for (const text of texts) {
      if (!text.data.trim() || text.parentElement?.closest(left) !== null) continue;
      const font = Object.assign(document.createElement("font"), { textContent: text.data });
      while (text.nextSibling?.nodeType === Node.TEXT_NODE) {
        font.append(text.nextSibling.data);
        text.nextSibling.remove();
      }
      text.replaceWith(font);
    }
  };
  pass();
  window.translateAgain = pass;
}

async function pressTranslated(control) {
  await control.page().evaluate(() => window.translateAgain());
  await control.click();
}

for (const honoursMarks of [true, false]) {
  test(`the site goes on with ${honoursMarks ? "its prose" : "all its text"} translated`, async ({
    page,
  }) => {
    await page.goto("#/roulette?seed=115");
    await expectChips(page, 100);
    await page.evaluate(translate, honoursMarks);
    await pressTranslated(bet(page, "Red"));
    await pressTranslated(button(page, "Spin"));
    await expectChips(page, 95);
    await pressTranslated(button(page, "Same again"));
    await expect(status(page, "Result")).toHaveText(
      "16 red You won 5 chips. You now have 100 chips.",
    );

    await pressTranslated(link(page, "Loops"));
    await pressTranslated(button(page, "To start"));
    for (let step = 0; step < 4; step++) await pressTranslated(button(page, "Step"));
    await expect(page.locator(".sentence")).toHaveText("Update i goes from 1 to 2.");
    await expectPrinted(page, ["1"]);

    await pressTranslated(link(page, "Deck"));
    await pressTranslated(button(page, "Shuffle"));
    await expect(status(page, "What happened")).toHaveText("The deck of 22 cards is shuffled.");
  });
}

test("prose is translated, and code and cards are not", async ({ page }) => {
  for (const [hash, kept] of [
    ["#/loops", "pre, .log, .variables dt"],
    ["#/deck", ".face, .calls, .log"],
  ]) {
    await page.goto(hash);
    await expect(link(page, "Check my program")).toBeVisible();
    await page.evaluate(translate, true);
    await expect(page.locator(".sentence font").first()).toBeVisible();
    await expect(page.locator(`:is(${kept}) font`)).toHaveCount(0);
  }
});
