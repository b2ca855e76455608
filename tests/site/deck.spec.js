// The dealing games and the card table.
import { shuffledDeck } from "../support/draws.js";
import {
  alert,
  button,
  copied,
  enter,
  expect,
  expectPrinted,
  output,
  PHONE,
  pressByKeyboard,
  printed,
  radio,
  sidewaysScroll,
  status,
  tabTo,
  test,
  toggle,
} from "../support/site.js";

const calls = (page) => page.getByRole("list", { name: "Calls" });
const lastCall = (page) => calls(page).locator("[aria-current]");
const expectCounts = (page, ...counts) =>
  expect(page.locator(".counts dd")).toHaveText(counts.map(String));
const cardsOf = (line) => line.slice(line.indexOf("["));

/** `Ace of spades` as `AS`. */
const signsIn = (page, name) =>
  page
    .getByRole("list", { name })
    .getByRole("img")
    .evaluateAll((cards) =>
      cards.map((card) => card.ariaLabel.replace(/^(10|.).* of (.).*/, "$1$2").toUpperCase()),
    );

test("the single-deck game deals the assignment's listing, and up to the whole deck", async ({
  page,
}) => {
  await page.goto("#/deck");
  await radio(page, "Unshuffled").check();
  await expectPrinted(page, [
    "Player 1 gets [AS, 2S, 3S, 4S, 5S]",
    "Player 2 gets [6S, 7S, 8S, 9S, 10S]",
    "Player 3 gets [JS, QS, KS, AH, 2H]",
    "Player 4 gets [3H, 4H, 5H, 6H, 7H]",
    "Player 5 gets [8H, 9H, 10H, JH, QH]",
    "Player 6 gets [KH, AD, 2D, 3D, 4D]",
    "The next card is 5D",
  ]);
  await enter(page, "Cards each", "13");
  await expect(alert(page)).toContainText("78 cards, and the deck has 52");
  await enter(page, "Players", "4");
  await expectCounts(page, 0, 52, 52);
  await expect(output(page)).not.toContainText("next card");
});

test("stepping through the double deck shows why players 9 and 10 repeat", async ({ page }) => {
  await page.goto("#/deck?game=double&seed=7&at=17");
  await pressByKeyboard(button(page, "Redo"));
  await expect(status(page, "What happened")).toContainText(
    /Player 9.*cards that Player 1 returned/,
  );
  const hands = (await printed(page)).map(cardsOf);
  expect(hands.slice(8)).toEqual(hands.slice(0, 2));
});

test("the largest double-deck game is dealt in full", async ({ page }) => {
  await page.goto("#/deck?game=double&players=10,000&cards=104");
  await expect(output(page).locator("div").last()).toContainText("Player 10000 gets [AS, AS, 2S");
  await expectCounts(page, 104, 0, 104);
});

test("each method is logged as its call, and the link replays the log", async ({ page }) => {
  await page.goto("#/deck?shuffle=off&players=1&cards=50");
  await enter(page, "Cards to deal", "3");
  await expect(alert(page)).toContainText("3 cards, and the deck has 2 left");
  await expectCounts(page, 2, 50, 52);
  await enter(page, "Cards to deal", "0");
  await expect(lastCall(page)).toHaveText("deal(0) -> []");
  for (const [control, call] of [
    ["Take top card", "takeTopCard() -> QC"],
    ["Cards left", "cardsLeft() -> 1"],
    ["Add a deck", "shuffleIn(new Deck())"],
    ["Shuffle", "shuffle()"],
    ["New deck", "new Deck()"],
    ["Undo", "shuffle()"],
    ["Undo", "shuffleIn(new Deck())"],
    ["Redo", "shuffle()"],
    ["Deal", "deal(0) -> []"],
  ]) {
    await button(page, control).click();
    await expect(lastCall(page)).toHaveText(call);
  }
  await enter(page, "Cards to deal", "5");
  await expectCounts(page, 48, 56, 104);
  const log = await calls(page).textContent();
  await page.goto(await copied(page, "Copy link"));
  await page.reload();
  await expect(calls(page)).toHaveText(log);
  await radio(page, "Rust").check();
  await expect(calls(page)).toContainText("take_top_card() -> QC");
});

test("the table holds eight decks", async ({ page }) => {
  await page.goto("#/deck");
  for (let decks = 1; decks <= 8; decks++) await button(page, "Add a deck").click();
  await expect(alert(page)).toContainText("at most 8 decks");
  await expectCounts(page, 386, 30, 416);
});

test("cards are chosen and returned by keyboard, and only once", async ({ page }) => {
  await page.goto("#/deck?shuffle=off&spread=on");
  await tabTo(button(page, "Player 2"));
  for (const key of ["ArrowRight", "Space", "End", "Space"]) await page.keyboard.press(key);
  await pressByKeyboard(button(page, "Return to bottom"));
  await expect(lastCall(page)).toHaveText("returnCards([6S, 10S])");
  expect((await signsIn(page, "The deck, from top")).slice(-3)).toEqual(["KC", "6S", "10S"]);
  await expect(page.locator(".caption").last()).toHaveText("Bottom");
  await page.keyboard.press("Enter");
  await expect(alert(page)).toContainText("Select some cards");
  await expectCounts(page, 24, 28, 52);
});

test("the swaps end in the order that the seed's shuffle gives", async ({ page }) => {
  await page.goto("#/deck?seed=7&at=1&spread=on");
  await pressByKeyboard(toggle(page, "Watch it swap by swap"));
  const controls = page.getByRole("group", { name: "Swap controls" });
  await pressByKeyboard(button(controls, "Step"));
  await expect(status(page, "This swap")).toContainText("Place 52 picks");
  await page.keyboard.press("End");
  await expect(status(page, "This swap")).toContainText("the order that shuffle() gives");
  expect(await signsIn(page, "The deck during the shuffle")).toEqual(shuffledDeck(7));
  expect(await signsIn(page, "The deck, from top")).toEqual(shuffledDeck(7));
  await page.keyboard.press("ArrowLeft");
  await expect(status(page, "This swap")).toContainText("Place 3 picks");
});

test("a dealt card travels from the deck, unless motion is reduced", async ({ page }) => {
  await page.addInitScript(() => {
    window.travellers = [];
    Element.prototype.animate = function () {
      window.travellers.push(this.ariaLabel);
    };
  });
  await page.goto("#/deck?shuffle=off");
  await button(page, "Take top card").click();
  await expect(lastCall(page)).toHaveText("takeTopCard() -> 5D");
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await button(page, "Take top card").click();
  await expect
    .poll(() => page.evaluate(() => window.travellers.filter(Boolean)))
    .toEqual(["6 of diamonds"]);
});

test.describe("at 360 px", () => {
  test.use(PHONE);

  test("a hand is shuffled back in", async ({ page }) => {
    await page.goto("#/deck?players=2&cards=3&shuffle=off");
    await button(page, "Player 1").tap();
    await button(page, "5 of spades").tap();
    await button(page, "Shuffle in").tap();
    await expect(lastCall(page)).toHaveText("shuffleIn([AS, 2S, 3S, 5S])");
    await expectCounts(page, 50, 2, 52);
    expect(await sidewaysScroll(page)).toBe(0);
  });
});

test("calls that a new game replaced come back, after a reload too", async ({ page }) => {
  await page.goto("#/deck?seed=7&do=top.deal-5");
  await button(page, "Deal game").click();
  await expect(page).not.toHaveURL(/do=/);
  await page.reload();
  await page.getByText("Your earlier calls").click();
  await page.getByRole("link", { name: "2 calls on seed 7, ending with deal-5" }).click();
  await expect(button(page, "Player 7")).toBeVisible();
});
