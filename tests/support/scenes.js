// Every screen, with results and errors showing. The tests that cover the whole site visit each.
import { WORDS, zipped } from "./assignments.js";
import { solve } from "./practice.js";
import { openOwnGame, openSave, place, play } from "./roulette.js";
import { alert, button, enter, expect, field, fixture, radio, status } from "./site.js";
import { openExample } from "./teach.js";
import {
  expectChecked,
  expectStatus,
  openFiles,
  openSource,
  problems,
  showCode,
  solution,
} from "./workshop.js";

const simulated = (hash) => async (page) => {
  await page.goto(`#/${hash}&seed=1&trials=2000`);
  await expect(status(page, "Progress")).toContainText("Done:");
  await button(page, "Show data").first().click();
};

export const SCENES = {
  async home(page) {
    await openSave(page, fixture("save-v2.txt"));
    await page.goto("./");
    await page.locator("home-page").waitFor({ state: "attached" });
  },
  async menu(page) {
    await page.goto("#/lessons");
    await button(page, "Menu").click();
  },
  async practice(page) {
    await page.goto("#/practice");
    await openFiles(page, { "ticks.txt": fixture("ticks-v1.txt") }, "Open ticks");
    await expect(status(page, "Ticks")).toContainText("added");
  },
  async "classic table"(page) {
    await openOwnGame(page, "classic", 16);
    await play(page, 10, "Red");
    await place(page, "abc", "Red");
    await page.getByText("Rules and keyboard shortcuts").click();
    await expect(page.getByText("Every bet of 1 spin")).toBeVisible();
  },
  async "casino table"(page) {
    await page.goto("#/roulette?wheel=american&seed=1&colour=red");
    await play(page, 10, "Odd");
    await place(page, 60, "Corner 1 2 4 5");
    await button(page, "Double").click();
    await button(page, "Why?").click();
  },
  async racetrack(page) {
    await page.goto("#/roulette?wheel=french&seed=1");
    await button(page, "Racetrack").click();
    await button(page, "Tiers 6 chips").click();
  },
  async favourites(page) {
    await page.goto("#/roulette?wheel=french&seed=1");
    await place(page, 5, "Red");
    for (const name of ["Favourites", "Keep these bets", "Double", "Keep these bets"])
      await button(page, name).click();
    await button(page, "Forget 5 on Red").click();
  },
  async "new-game question"(page) {
    await openOwnGame(page, "european", 16);
    await play(page, 10, "Red");
    await radio(page, "Classic").click();
  },
  async report(page) {
    await openSave(page, fixture("save-v1.txt"));
    await expect(page.getByText("Every bet of 3 spins")).toBeVisible();
  },
  async console(page) {
    await page.goto("#/roulette/console");
    for (const text of ["2", "red", "5", "9"]) await enter(page, "Your answer", text);
  },
  async "counting loops"(page) {
    await page.goto("#/loops?side=on&mistakes=less-than.no-update&at=4");
  },
  async purple(page) {
    await page.goto("#/loops?loop=purple&at=5");
    await radio(page, "Rust").check();
  },
  orange: (page) => page.goto("#/loops?loop=orange&seed=1&mistakes=one-to-nine"),
  "run all": (page) => page.goto("#/loops?loop=all&seed=1"),
  async "single deck"(page) {
    await page.goto("#/deck?seed=1&spread=on&swap=9");
    await button(page, "Player 1").click();
    if (await button(page, "More controls").isVisible())
      await button(page, "More controls").click();
    await enter(page, "Cards to deal", "99");
  },
  "double deck": (page) => page.goto("#/deck?game=double&seed=1&at=18"),
  "betting system": simulated("roulette/simulate?system=martingale&limit=50&trial=3"),
  async "own system"(page) {
    await page.goto("#/roulette/simulate?loss=times-3&spins=10&seed=1&trials=100");
    await expect(status(page, "Progress")).toContainText("Done:");
  },
  async "layout picker"(page) {
    await page.goto("#/roulette/simulate?wheel=classic&ladder=0");
    await button(page, "1 on Red").click();
  },
  comparison: simulated("roulette/simulate?system=all&spins=10"),
  "random loop": simulated("loops/simulate?mistakes=eleven-draws"),
  poker: simulated("deck/simulate?experiment=poker"),
  orders: simulated("deck/simulate?experiment=orders"),
  positions: simulated("deck/simulate?experiment=positions"),
  riffles: simulated("deck/simulate?experiment=riffles"),
  async prediction(page) {
    await page.goto("#/loops?predict=on&at=1");
    await button(page, "False").click();
    await expect(field(page, "What prints next?")).toBeVisible();
  },
  async "raised sheet"(page) {
    await page.goto("#/deck?embed=on");
    await button(page, "Settings").click();
    await enter(page, "Players", "many");
  },
  async lessons(page) {
    await page.goto("#/lessons");
    await page.getByText("How do I teach with it?").click();
  },
  async "Java with an error"(page) {
    await openSource(page, "void main() { IO.println(“7”); }");
    await expect(problems(page)).toContainText("Main.java:1");
    await button(page, "New file").click();
  },
  async "Java waiting for input"(page) {
    await page.goto("#/java?example=nextint");
    await expectStatus(page, "Waiting for input");
    await button(page, "Programs").click();
  },
  async "JUnit's results"(page) {
    const method = (name, sum) =>
      `@org.junit.Test public void ${name}() { org.junit.Assert.assertEquals(${sum}, 1 + 1); }`;
    await openSource(page, `public class SumTest { ${method("right", 2)} ${method("wrong", 3)} }`);
    await expectStatus(page, "1 passed, 1 failed");
  },
  async "Java stepped through"(page) {
    await page.goto("#/java?example=objects&at=25");
    await expect(page.locator(".object").first()).toBeVisible();
  },
  async "the code pad"(page) {
    await openSource(page, "class Die { int face = 4; int roll() { return face; } }");
    await expectStatus(page, /./);
    await showCode(page);
    for (const line of ["var die = new Die();", "die.roll()", "die.face / 0"]) {
      await enter(page, "Code pad", line);
    }
    await expect(button(page, "Remove die.face / 0")).toBeVisible();
    await button(page, "More tools").click();
  },
  async "a student's verdicts"(page) {
    await openSource(page, solution("deck", "cards.size();", "52;"), "&check=on");
    await expectChecked(page, "Done");
  },
  async "a solved exercise"(page) {
    await page.goto("#/java?task=red-or-black");
    await solve(page, "red-or-black");
  },
  async "a teacher's task"(page) {
    await page.goto("#/java");
    await openFiles(page, { "Words.zip": zipped(WORDS) });
    await expect(button(page, "Hand in")).toBeVisible();
  },
  async "a class's verdicts"(page) {
    await page.goto("#/java/check");
    await openFiles(page, { "FrootLoops.java": solution("loops", "<=", "<") });
    await expectChecked(page, "Done");
  },
  async "a student's work being marked"(page) {
    await page.goto("#/java/check");
    await openFiles(page, { "FrootLoops.java": solution("loops", "<=", "<") });
    await expectChecked(page, "Done");
    await page.getByRole("rowheader").getByRole("link").click();
    await expect(field(page, "Comment")).toBeVisible();
  },
  async "a teacher's blank page"(page) {
    await page.goto("#/teach");
    await expect(field(page, "Task")).toBeVisible();
  },
  async "a teacher's checks"(page) {
    await openExample(page, "Checks");
    await button(page, "Suggest checks").click();
    await expect(status(page, "Suggestions")).toContainText("they catch");
  },
  async "a teacher's points and rules"(page) {
    await openExample(page, "Checks");
    await button(page, "Points and rules").click();
    await enter(page, "count", "many");
  },
  async "a teacher's files"(page) {
    await openExample(page, "All files");
    await button(page, "New file in given").click();
  },
  async "an assignment to share"(page) {
    await openExample(page, "Share");
    await expect(status(page, "Readiness")).toHaveText("Ready for students");
  },
  "refused settings": (page) => page.goto("#/roulette/simulate?bank=0&system=lucky"),
  "unknown address": (page) => page.goto("#/nowhere"),
  async "failed download"(page) {
    await page.route("**/*.wasm", (route) => route.abort());
    await page.goto("./");
    await expect(alert(page)).toBeVisible();
  },
};

/** Opens a scene as a first visit. */
export async function stageAfresh(page, stage) {
  await page.goto("manifest.json");
  await page.evaluate(async () => {
    localStorage.clear();
    for (const { name } of await indexedDB.databases()) indexedDB.deleteDatabase(name);
  });
  await stage(page);
}
