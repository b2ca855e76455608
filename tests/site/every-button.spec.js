// Double-presses every button that can be found: those of each scene, and those that they bring up.
import { pretendCores } from "../support/cores.js";
import { holdEventTime, letTimePass, POINTERS } from "../support/presses.js";
import { SCENES, stageAfresh } from "../support/scenes.js";
import { expect, test } from "../support/site.js";

/** Runs in the page. */
function installProbe() {
  const nameOf = (control) => control.ariaLabel ?? control.textContent;
  const middleOf = (control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  };
  /** Buttons that differ only in a figure, a card or a variable are one kind. */
  const kindOf = (button) => {
    const own = button.closest("dt") ? "a variable" : nameOf(button);
    const name = own.replace(/\d[\d,]*|\w+ of \w+s\b/g, "#");
    return `${location.hash.match(/\w+|$/)[0] || "roulette"}: ${name.trim()}`;
  };
  const buttons = () => {
    const within = document.querySelector(":modal") ?? document;
    const all = [...within.querySelectorAll("button, summary, a.button, .choices label")];
    return all.filter((button) => button.checkVisibility({ visibilityProperty: true }));
  };
  const find = (kind) => buttons().find((button) => kindOf(button) === kind);

  let clicks = [];
  // This hears what the apps hear.
  const note = ({ target, isTrusted }) => {
    const control = target.closest("a, button, label, summary, input, select");
    // A bet's name ends with its stake.
    const name = control && nameOf(control).split(",")[0];
    if (control && isTrusted) clicks.push({ control, name, ...middleOf(control) });
  };
  document.addEventListener("click", note, true);

  window.probe = {
    kinds: () => [...new Set(buttons().map(kindOf))],
    click: (kind) => find(kind)?.click(),
    /** The point at which to press it, unless it is absent or covered. */
    aim(kind) {
      const button = find(kind);
      if (!button) return null;
      button.focus();
      button.scrollIntoView({ block: "center", behavior: "instant" });
      const point = middleOf(button);
      clicks = [];
      return button.contains(document.elementFromPoint(point.x, point.y)) ? point : null;
    },
    /** What was pressed besides the first button, as it was and where it was. */
    strays() {
      const [first] = clicks;
      // It went by itself, as Cancel does when a run ends.
      if (!first) return null;
      const isSame = ({ control, name, x, y }) =>
        control === first.control &&
        name === first.name &&
        Math.hypot(x - first.x, y - first.y) < 4;
      return clicks.filter((click) => !isSame(click)).map(({ name }) => name);
    },
  };
}

const ask = (page, question, kind) =>
  page.evaluate(([question, kind]) => window.probe[question](kind), [question, kind]);

for (const [pointer, { device, press }] of Object.entries(POINTERS)) {
  test.describe(`by ${pointer}`, () => {
    test.use(device);

    test("a double press of any button presses no other", { tag: "@full" }, async ({ page }) => {
      test.setTimeout(900_000);
      await pretendCores(page, 1);
      await page.addInitScript(holdEventTime);
      await page.addInitScript(installProbe);
      page.on("filechooser", () => {});
      const pressed = new Set();
      const missed = new Set();
      const strays = [];

      for (const [name, stage] of Object.entries(SCENES)) {
        // Its one button reloads the page.
        if (name === "failed download") continue;
        /** Each button that is still to be pressed, with the presses that brought it up. */
        const waiting = new Map();
        let history = [];
        const look = async () => {
          const kinds = (await ask(page, "kinds")).filter((kind) => !pressed.has(kind));
          for (const kind of kinds) if (!waiting.has(kind)) waiting.set(kind, [...history]);
          return kinds;
        };
        const restage = async (presses) => {
          await stageAfresh(page, stage);
          await page.getByRole("heading", { level: 1 }).waitFor({ state: "attached" });
          for (const kind of presses) await ask(page, "click", kind);
          history = [...presses];
        };
        const pressTwice = async (kind) => {
          const point = await ask(page, "aim", kind);
          if (!point) return false;
          await letTimePass(page, 1000);
          await press(page, point, 1);
          history.push(kind);
          // The second press may put away what the first brought up.
          await look();
          await press(page, point, 2);
          const others = await ask(page, "strays");
          if (!others) return false;
          for (const name of others) strays.push(`${kind}, then ${name}`);
          pressed.add(kind);
          waiting.delete(kind);
          return true;
        };
        const pressAnyInReach = async () => {
          for (const kind of await look()) if (await pressTwice(kind)) return true;
          return false;
        };

        await restage([]);
        while (await pressAnyInReach());
        // A map's iterator also meets what is added on the way.
        for (const [kind, presses] of waiting) {
          await restage(presses.slice(-1));
          if (!(await pressTwice(kind))) {
            await restage(presses);
            if (!(await pressTwice(kind))) missed.add(kind);
          }
          while (await pressAnyInReach());
        }
      }
      console.log(`${pressed.size} kinds of button were pressed twice.`);
      console.log(
        "Gone or covered:",
        [...missed].filter((kind) => !pressed.has(kind)),
      );
      expect(strays).toEqual([]);
      expect([...pressed]).toEqual(
        expect.arrayContaining(["roulette: Start new game", "deck: Close", "java: Run"]),
      );
    });
  });
}
