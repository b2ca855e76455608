// Steppers that ask before they show.
import { shuffledDeck } from "../support/draws.js";
import {
  button,
  enter,
  expect,
  expectPrinted,
  field,
  pressByKeyboard,
  status,
  stopClock,
  test,
} from "../support/site.js";

const marking = (page) => status(page, "Your prediction");

test("a loop asks about each test and each line, by keyboard alone", async ({ page }) => {
  const press = (key) => page.keyboard.press(key);
  await page.goto("#/loops?from=2&to=3&step=3&predict=on");
  await pressByKeyboard(button(page, "Step"));
  await press("Enter");
  await expect(button(page, "True")).toBeFocused();
  await expect(page.getByRole("slider")).toHaveValue("1");
  await pressByKeyboard(button(page, "True"));
  await expect(marking(page)).toHaveText("Right: true.");
  await press("ArrowRight");
  await expect(field(page, "What prints next?")).toBeFocused();
  await enter(page, "What prints next?", "two");
  await expect(marking(page)).toHaveText("Enter a whole number.");
  await expectPrinted(page, []);
  await enter(page, "What prints next?", "5");
  await expect(marking(page)).toHaveText("Not “5”: it is 2.");
  await expectPrinted(page, ["2"]);
  await expect(button(page, "Step")).toBeFocused();
});

test("Play waits at a question, however fast it goes", async ({ page }) => {
  await stopClock(page);
  await page.goto("#/loops?predict=on");
  await page.getByLabel("Speed").selectOption("1,000 a second");
  await button(page, "Play").click();
  await page.clock.runFor(5000);
  await expect(page.getByText("Is i <= upperBound true?")).toBeVisible();
  await expect(page.getByRole("slider")).toHaveValue("1");
});

for (const [hash, prompt, answer] of [
  ["deck?seed=7&at=1", /How many cards are in the deck after deal\(5\)/, "47"],
  ["deck?seed=7&at=1&swap=0", /Which card settles in place 52/, shuffledDeck(7)[51]],
  ["roulette/simulate?unit=3&trials=1&seed=1&trial=1", /staked next/, "3"],
]) {
  test(`${hash} asks too`, async ({ page }) => {
    await page.goto(`#/${hash}&predict=on`);
    await enter(page, prompt, answer);
    await expect(marking(page)).toHaveText(`Right: ${answer}.`);
  });
}
