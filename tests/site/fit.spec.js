// The thing itself is in view, at the sizes that people use.
import {
  bet,
  expectChips,
  felt,
  openOwnGame,
  openReplay,
  openSave,
  place,
  play,
} from "../support/roulette.js";
import {
  alert,
  button,
  expect,
  field,
  menu,
  output,
  sidewaysScroll,
  status,
  test,
} from "../support/site.js";

const WHOLE = { ratio: 0.99 };
const touch = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });

async function expectInView(...parts) {
  for (const part of parts) await expect(part).toBeInViewport(WHOLE);
  expect(await parts[0].page().evaluate(() => scrollY), "the page has not scrolled").toBe(0);
  expect(await sidewaysScroll(parts[0].page())).toBe(0);
}

/** The names of the bets that have less than 24 px to themselves. */
const crampedBets = (page) =>
  felt(page)
    .getByRole("button")
    .evaluateAll((spots) =>
      spots.flatMap((spot) => {
        const { x, y, width, height } = spot.getBoundingClientRect();
        const isHit = (right) => (down) =>
          document.elementFromPoint(x + width / 2 + right, y + height / 2 + down) === spot;
        return [-11, 11].every((right) => [-11, 11].every(isHit(right))) ? [] : spot.ariaLabel;
      }),
    );

for (const [width, height] of [
  [390, 664],
  [390, 844],
  [844, 390],
]) {
  test.describe(`at ${width} by ${height}`, () => {
    test.use(touch(width, height));

    for (const wheel of ["classic", "european", "american"]) {
      test(`the whole ${wheel} table is on one screen`, async ({ page }) => {
        for (const open of [openOwnGame, openReplay]) {
          await open(page, wheel, 16, 16);
          await expectChips(page, 100);
          const parts = [
            felt(page),
            button(page, "Spin"),
            button(page, "1 chip"),
            status(page, "Chips"),
          ];
          await expectInView(...parts);
          expect(await crampedBets(page)).toEqual([]);
          const before = await felt(page).boundingBox();
          for (const control of [
            bet(page, "Red"),
            button(page, "Spin"),
            button(page, "Same again"),
          ])
            await control.tap();
          await expectChips(page, 110);
          await expectInView(...parts, status(page, "Result"));
          expect(await felt(page).boundingBox(), "the felt has not moved").toEqual(before);
        }
      });
    }
  });
}

for (const [name, width, height, extra] of [
  ["on a phone", 390, 664, ""],
  ["on a phone on its side", 844, 390, ""],
  ["at 150% zoom", 853, 533, ""],
  ["in a frame", 760, 500, "&embed=on"],
]) {
  test(`the code and its step buttons are together ${name}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    for (const query of [
      "loop=red&at=2",
      "loop=orange&seed=1&mistakes=one-to-nine&at=5",
      "loop=green&side=on&mistakes=less-than&at=2",
      "loop=green&step=0&at=2",
      "loop=blue&seed=1&predict=on&at=4",
    ]) {
      await page.goto(`#/loops?${query}${extra}`);
      const before = await button(page, "Step").boundingBox();
      await button(page, "Step").click();
      await expectInView(
        page.locator("mark").first(),
        button(page, "Step"),
        status(page, "What happened"),
      );
      await expect(output(page)).toBeInViewport();
      expect(await button(page, "Step").boundingBox(), query).toEqual(before);
    }
  });

  test(`the deck's links open on their subjects ${name}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.goto(`#/deck?seed=7&at=1&swap=0${extra}`);
    const swaps = page.getByRole("group", { name: "Swap controls" });
    await expectInView(button(swaps, "Play"), page.getByRole("img", { name: "Ace of spades" }));
    await expect(
      button(page.getByRole("group", { name: "Call controls" }), "Play"),
    ).not.toBeInViewport();

    await page.goto(`#/deck?game=double&seed=7&spread=on&at=17${extra}`);
    await expect(status(page, "What happened")).toContainText("Player 9 is next");
    await expectInView(page.locator(".spread .face").first(), status(page, "What happened"));
    await button(page, "Redo").click();
    await expectInView(button(page, "Player 9"), button(page, "Redo"), button(page, "Deal"));
  });
}

test.describe("on a phone", () => {
  test.use(touch(390, 664));

  for (const [hash, opener, name] of [
    ["#/roulette/simulate?trials=1000", "Settings", "Bank"],
    ["#/loops", "Settings", "From"],
  ]) {
    test(`${name} is one press away at ${hash}, and stays in view above a keyboard`, async ({
      page,
    }) => {
      await page.goto(hash);
      await button(page, opener).tap();
      await expectInView(field(page, name));
      await page.setViewportSize({ width: 390, height: 330 });
      await field(page, name).fill("many");
      await field(page, name).press("Enter");
      await expect(field(page, name)).toBeInViewport(WHOLE);
      await expect(alert(page)).toBeInViewport();
      await page.keyboard.press("Escape");
      await expect(button(page, opener)).toBeFocused();
    });
  }
});

for (const [width, height] of [
  [390, 664],
  [1280, 800],
]) {
  test(`a system's sentence, stakes and answer are together at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.goto("#/roulette/simulate?system=custom&spins=10&trials=100");
    await menu(page, "After a loss").selectOption("double");
    await expect(page.locator(".lead")).toContainText("Your system ends ahead");
    await expectInView(page.locator(".own-system"), page.locator(".lead"));
    await button(page, "1 on Red").click();
    await expectInView(felt(page), button(page, "Done"));
    expect(await crampedBets(page)).toEqual([]);
  });
}

for (const width of [360, 1280]) {
  test(`no figure is cut off at ${width} px`, async ({ page }) => {
    const overflowing = (selector) =>
      page
        .locator(selector)
        .evaluateAll((boxes) =>
          boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.outerHTML),
        );
    await page.setViewportSize({ width, height: 800 });
    const wins = [100, 3600, 129_600, 4_665_600].map((stake) => `spin 7 7=${stake}\n`).join("");
    await openSave(
      page,
      `loops-and-luck roulette 1\nwheel american\nseed 0\n${wins}chips 167961600\n`,
    );
    await place(page, 10_000_000, "Six-line 31 32 33 34 35 36");
    expect(await overflowing(".stage, .outlook")).toEqual([]);
    await play(page, 10_000_000, "Five-number 0 00 1 2 3");
    await expect(page.getByText("Every bet of 5 spins")).toBeVisible();
    expect(await overflowing(".stage, .outlook, .record .scroller")).toEqual([]);

    await page.goto("#/loops?from=-2147483648&to=-2147483647");
    await expect(field(page, "To")).toHaveValue("-2147483647");
    expect(await overflowing(".field input")).toEqual([]);
  });
}

for (const [width, height] of [
  [390, 664],
  [1280, 800],
]) {
  test(`many notes on a run leave its buttons in view at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.goto("#/loops?side=on&mistakes=less-than.no-update&at=4");
    await expectInView(button(page, "Step"));
    await button(page, "Step").click();
    await expect(page.getByText("Step 5 of")).toBeVisible();
  });
}
