// Hundreds of seeded, senseless actions, after each of which chips and cards must add up.
import { pretendCores } from "../support/cores.js";
import { drawsOf } from "../support/draws.js";
import { expect, SAVE_KEY, test } from "../support/site.js";

const ACTIONS = 750;
const ROUTES =
  "roulette deck loops roulette/console roulette/simulate roulette deck loops/simulate deck/simulate lessons".split(
    " ",
  );
const TEXTS = [
  "",
  "0",
  "1",
  "2",
  "3",
  "5",
  "13",
  "52",
  "-1",
  "1,000",
  "+7",
  "1.5",
  "red",
  "<b>",
  "2147483647",
  "99999999999999999999",
  "♠é\u202e",
];
const KEYS = ["s", "u", "r", "d", "c", "Escape", "Delete", "ArrowRight", "ArrowDown", "End"];

/** Runs in the page. Fresh seeds become repeatable, so that a failed walk can be walked again. */
function fixSeeds() {
  let count = 0;
  crypto.getRandomValues = (bytes) => bytes.fill(++count);
}

/** Runs in the page. It picks a part of the page first, or the felt would get nearly every turn. */
async function act({ picks, text, key }) {
  const pick = (items) => items[picks.pop() % items.length];
  const within = document.querySelector("dialog[open]") ?? document;
  const controls = [
    ...within.querySelectorAll(
      ":is(#app, #simulate) :is(a, button, input, select, textarea, summary)",
    ),
  ].filter(
    (control) =>
      !control.closest(".door") &&
      !/^(Download|Copy)/.test(control.textContent) &&
      !/#\/(java|teach|practice|$)/.test(control.href) &&
      !control.href?.endsWith("licences.txt") &&
      (!control.closest("nav") || picks[0] % 3 === 0),
  );
  const parts = Map.groupBy(
    controls,
    (control) => control.closest("nav, .hands") ?? control.parentElement,
  );
  const playing = controls.filter((control) => control.matches(".even-money, .spin"));
  const isPlaying = playing.length > 1 && picks[1] % 2 === 0;
  const control = pick(pick(isPlaying ? [playing] : [...parts.values()]));
  const fire = (type) => control.dispatchEvent(new Event(type, { bubbles: true }));
  control.focus();
  if (control.matches("[type=text], textarea, [type=range], select")) {
    if (control.type === "range") control.value = picks.pop() % (Number(control.max) + 1);
    else if (control.options) control.selectedIndex = picks.pop() % control.length;
    else control.value = text;
    fire("input");
    fire("change");
    if (control.isConnected) control.form?.requestSubmit();
  } else if (picks.pop() % 8 === 0) {
    control.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  } else {
    const isLeaving = control.href && control.href !== location.href;
    const left = isLeaving && new Promise((resolve) => addEventListener("hashchange", resolve));
    control.click();
    await left;
  }
}

/** Runs in the page. */
function observe(key) {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const isOwnGame = all(".felt, .report").length > 0 && !location.hash.includes("seed");
  return {
    title: document.title,
    save: isOwnGame && localStorage.getItem(key),
    chips: all("[aria-label=Chips]")[0]?.textContent,
    counts: all(".counts dd").map((count) => Number(count.textContent)),
    cards: all(".card-room [data-glide]").map((card) => Number(card.dataset.glide)),
    held: all("button.card").length,
  };
}

/** The bank that a save's spins lead to, settled without the app's help. */
function settle(save) {
  const reds = [1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36];
  const isRed = (n) => (save.includes("wheel classic") ? n % 2 === 0 : reds.includes(n));
  const covered = (code) => {
    const outside = Array.from({ length: 36 }, (_, index) => index + 1).filter((n) =>
      [
        isRed(n) ? "red" : "black",
        n % 2 ? "odd" : "even",
        n > 18 ? "high" : "low",
        `dozen${Math.ceil(n / 12)}`,
        `column${((n - 1) % 3) + 1}`,
      ].includes(code),
    );
    return outside.length > 0 ? outside.map(String) : code.split("-");
  };
  let [chips, bets] = [Number(save.match(/^bank (\d+)/m)?.[1] ?? 100), []];
  for (const [, pocket, stakes] of save.matchAll(/^spin (\d+) (.*)/gm)) {
    if (stakes !== "again") bets = stakes.split(" ").map((bet) => bet.split("="));
    for (const [code, stake] of bets) {
      const numbers = covered(code);
      chips += stake * (numbers.includes(pocket) ? Math.floor(36 / numbers.length) - 1 : -1);
      if (save.includes("wheel french") && pocket === "0" && numbers.length === 18)
        chips += Math.floor(stake / 2);
    }
  }
  return chips;
}

for (const seed of [1, 2]) {
  test(`${ACTIONS} random actions from seed ${seed}`, async ({ page }) => {
    test.setTimeout(900_000);
    const below = drawsOf(seed);
    const seen = { titles: new Set(), banks: new Set(), deals: new Set() };
    await pretendCores(page, 1);
    await page.addInitScript(fixSeeds);
    await page.goto("#/roulette");
    await page.locator(".felt").waitFor();
    const gamesPlayed = () => Math.min(seen.banks.size, seen.deals.size);
    // Any new control changes where a seed leads, so a walk that has played too little goes on.
    for (let action = 0; action < (gamesPlayed() > 3 ? ACTIONS : 3 * ACTIONS); action++) {
      // Left to the links alone, a walk would miss whole views.
      if (action % 50 === 0) await page.goto(`#/${ROUTES[(action / 50) % ROUTES.length]}`);
      const picks = [1, 2, 3, 4, 5].map(() => below(60_000));
      await page.evaluate(act, {
        picks,
        text: TEXTS[below(TEXTS.length)],
        key: KEYS[below(KEYS.length)],
      });
      const { title, save, chips, counts, cards, held } = await page.evaluate(observe, SAVE_KEY);
      seen.titles.add(title);
      if (save) {
        expect(chips).toBe(settle(save).toLocaleString("en"));
        seen.banks.add(chips);
      }
      if (counts.length > 0) {
        const total = Math.ceil(cards.length / 52) * 52;
        expect(counts).toEqual([total - held, held, total]);
        expect(cards.sort((a, b) => a - b)).toEqual([...Array(total).keys()]);
        seen.deals.add(held);
      }
    }
    expect(seen.titles.size, "views visited").toBe(8);
    expect(gamesPlayed(), "games played").toBeGreaterThan(3);
  });
}
