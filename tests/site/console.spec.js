// The assignment's text dialogue.
import { expectChips, play, seedFor } from "../support/roulette.js";
import {
  alert,
  button,
  enter,
  expect,
  expectPrinted,
  field,
  fixture,
  link,
  output,
  PHONE,
  test,
} from "../support/site.js";

async function answer(page, ...answers) {
  for (const text of answers) await enter(page, "Your answer", text);
}

test("the sample's answers reproduce the sample run", async ({ page }) => {
  const sample = fixture("console-sample.txt").trimEnd().split("\n");
  await page.goto(`#/roulette/console?seed=${seedFor("classic", 31, 16)}`);
  await answer(page, ...sample.flatMap((line) => line.match(/(?<=\]: ).*/) ?? []));
  await expectPrinted(page, sample);
  await expectChips(page, 145);
  await field(page, "Your answer").press("Enter");
  await expectPrinted(page, sample);
  await button(page, "New game").click();
  await expectChips(page, 100);
});

test("a bad answer is explained, and stays text", async ({ page }) => {
  await page.goto("#/roulette/console");
  await expect(field(page, "Your answer")).toBeFocused();
  await answer(page, "2", "<b>green</b>");
  await expect(alert(page)).toHaveText("You cannot bet on “<b>green</b>”. Enter Red or Black.");
  await expect(output(page)).toContainText("<b>green</b>");
});

test("the table has the console's spins", async ({ page }) => {
  await page.goto(`#/roulette/console?seed=${seedFor("classic", 16)}`);
  await answer(page, "2", " RED ", "50");
  await expectChips(page, 150);
  await link(page, "Play the same spins at the table").click();
  await play(page, 1, "16 red");
  await expectChips(page, 135);
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 560 } });

  test("the sample run's lesson opens at the top, and says what to type", async ({ page }) => {
    await page.goto("#/lessons");
    await link(page, "The assignment's sample run").tap();
    const answers = page.locator(".sample-run b");
    for (const part of [answers, field(page, "Your answer")])
      await expect(part).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await answer(page, ...(await answers.textContent()).split(", "));
    await expectPrinted(page, fixture("console-sample.txt").trimEnd().split("\n"));
  });
});
