// Games whose spins a test has chosen, and the table's controls.
import { drawsOf } from "./draws.js";
import { button, expect, field, SAVE_KEY, status } from "./site.js";

export const POCKETS = {
  classic: Array.from({ length: 37 }, (_, number) => `${number}`),
  european:
    "0 32 15 19 4 21 2 25 17 34 6 27 13 36 11 30 8 23 10 5 24 16 33 1 20 14 31 9 22 18 29 7 28 12 35 3 26".split(
      " ",
    ),
  american:
    "0 28 9 26 30 11 7 20 32 17 5 22 34 15 3 24 36 13 1 00 27 10 25 29 12 8 19 31 18 6 21 33 16 4 23 35 14 2".split(
      " ",
    ),
};
POCKETS.french = POCKETS.european;

/** The first seed whose game opens with these spins. */
export function seedFor(wheel, ...spins) {
  const pockets = POCKETS[wheel];
  for (let seed = 0; ; seed++) {
    const below = drawsOf(seed);
    if (spins.every((spin) => pockets[below(pockets.length)] === `${spin}`)) return seed;
  }
}

export const openReplay = (page, wheel, ...spins) =>
  page.goto(`#/roulette?wheel=${wheel}&seed=${seedFor(wheel, ...spins)}`);

export async function openSave(page, text) {
  await page.goto("manifest.json");
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [SAVE_KEY, text]);
  await page.goto("./#/roulette");
}

export const openOwnGame = (page, wheel, ...spins) =>
  openSave(
    page,
    `loops-and-luck roulette 1\nwheel ${wheel}\nseed ${seedFor(wheel, ...spins)}\nchips 100\n`,
  );

export const saved = (page, suffix = "") =>
  page.evaluate((key) => localStorage.getItem(key), SAVE_KEY + suffix);

export const felt = (page) => page.getByRole("group", { name: "Betting layout" });
export const bet = (page, name) => felt(page).getByRole("button", { name: RegExp(`^${name},`) });
export const expectChips = (page, chips) => expect(status(page, "Chips")).toHaveText(`${chips}`);

export async function place(page, stake, name) {
  await field(page, "Amount").fill(`${stake}`);
  await bet(page, name).click();
}

export async function play(page, stake, name) {
  await place(page, stake, name);
  await button(page, "Spin").click();
}
