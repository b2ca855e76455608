// The thing itself is in view, at the sizes that people use.
import { devices } from "@playwright/test";
import {
  bet,
  expectChips,
  felt,
  openOwnGame,
  openSave,
  place,
  play,
  seedFor,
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
const NAVIGATION = ".brand, .menu-button, .tabs a";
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

const isUpright = ({ width, height }) => width >= 360 && width <= 480 && height >= 560;
const isSideways = ({ width, height }) =>
  width >= 640 && width <= 930 && height >= 320 && height <= 430;

/** Each size of phone that Playwright knows, and the corners of what the guide promises. */
function phoneSizes(isWanted) {
  const corners = [
    { width: 360, height: 560 },
    { width: 640, height: 320 },
    { width: 640, height: 430 },
    { width: 930, height: 320 },
    { width: 930, height: 430 },
  ];
  const sizes = [...corners, ...Object.values(devices).map(({ viewport }) => viewport)];
  return new Map(sizes.filter(isWanted).map((size) => [`${size.width} by ${size.height}`, size]));
}

/** The names of the controls that are not wholly in the window, or that something lies over. */
const outOfReach = (controls) =>
  controls.evaluateAll((controls) =>
    controls.flatMap((control) => {
      const { left, right, top, bottom } = control.getBoundingClientRect();
      const isHit = (x) => control.contains(document.elementFromPoint(x, (top + bottom) / 2));
      const isInView = top >= 0 && bottom <= innerHeight + 0.5;
      return isInView && [left + 4, right - 4].every(isHit) ? [] : control.textContent;
    }),
  );

for (const [way, isWanted] of [
  ["upright", isUpright],
  ["on its side", isSideways],
]) {
  test.describe(`on every phone ${way}`, () => {
    test.use(touch(390, 664));

    for (const wheel of ["classic", "european", "american"]) {
      test(`the ${wheel} table is on one screen, and a spin moves nothing`, async ({ page }) => {
        const controls = page.locator(
          `${NAVIGATION}, .copy button, .tray button, .again, .spin, .total`,
        );
        const lookAtEachSize = async (controls) => {
          const places = {};
          for (const [name, size] of phoneSizes(isWanted)) {
            await page.setViewportSize(size);
            expect(await outOfReach(controls), name).toEqual([]);
            expect(await crampedBets(page), name).toEqual([]);
            expect(await sidewaysScroll(page), name).toBe(0);
            places[name] = await page
              .locator(".felt, .spin")
              .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
          }
          return places;
        };
        await openOwnGame(page, wheel, 16, 16);
        await expectChips(page, 100);
        const before = await lookAtEachSize(controls);
        for (const control of [bet(page, "Red"), button(page, "Spin"), button(page, "Same again")])
          await control.tap();
        await expectChips(page, 110);
        await expect(page.getByText("Every bet of 2 spins")).toBeAttached();
        expect(await lookAtEachSize(controls.or(page.locator(".result strong")))).toEqual(before);
        expect(await page.evaluate(() => scrollY), "the page has not scrolled").toBe(0);
      });
    }

    test("a long result leaves Spin in view", async ({ page }) => {
      await page.goto(`#/roulette?wheel=american&bank=100000&seed=${seedFor("american", 17)}`);
      await play(page, 100_000, "17 black");
      await expectChips(page, "3,600,000");
      for (const [name, size] of phoneSizes(isWanted)) {
        await page.setViewportSize(size);
        await page.evaluate(() => scrollTo(0, 0));
        expect(await outOfReach(page.locator(".spin, .total")), name).toEqual([]);
        expect(await sidewaysScroll(page), name).toBe(0);
      }
    });

    test("the tabs cover no navigation, and the layout picker fits", async ({ page }) => {
      for (const hash of ["loops", "deck", "roulette/simulate?bets=red&wheel=american&trials=1"]) {
        await page.goto(`#/${hash}`);
        await expect(page.locator(".tabs")).toBeVisible();
        for (const [name, size] of phoneSizes(isWanted)) {
          await page.setViewportSize(size);
          expect(await outOfReach(page.locator(NAVIGATION)), `${hash} at ${name}`).toEqual([]);
        }
      }
      await button(page, "1 on Red").tap();
      for (const [name, size] of phoneSizes(isWanted)) {
        await page.setViewportSize(size);
        expect(await outOfReach(button(page, "Done")), name).toEqual([]);
        expect(await crampedBets(page), name).toEqual([]);
      }
    });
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
