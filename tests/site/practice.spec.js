// The exercises: opening them, solving them, and their ticks.
import { readdirSync, readFileSync } from "node:fs";
import { unreachable } from "../support/hosts.js";
import {
  expectWholeBuildCached,
  fileNamed,
  test as testOffline,
  visit,
} from "../support/offline.js";
import { solve } from "../support/practice.js";
import {
  alert,
  button,
  downloaded,
  expect,
  FOLDER,
  fixture,
  link,
  PHONE,
  status,
  test,
} from "../support/site.js";
import { editor, group, openFiles, openSource, solution, task } from "../support/workshop.js";

const NAMES = readdirSync("practice").filter((name) => name !== "index.toml");
const ticks = (page) => page.getByRole("img", { name: "Solved" });
const title = (page) => task(page).getByRole("heading").first();

test("every exercise is listed, and shipped with its answers and without its solution", async ({
  page,
}) => {
  const pack = readFileSync(`dist/${fileNamed("dist", "workshop-exercises", ".json")}`, "utf8");
  const shipped = JSON.parse(pack);
  for (const name of NAMES) {
    const paths = shipped[name].files.map((file) => file.name);
    expect(paths, name).toEqual(expect.arrayContaining(["answers.json", "assignment.md"]));
    expect(paths.join(), name).not.toMatch(/solution|hidden/);
  }
  await page.goto("#/practice");
  const links = page.getByRole("list", { name: /exercises$/ }).getByRole("link");
  await expect(links).toHaveCount(NAMES.length);
  const hashes = await links.evaluateAll((links) => links.map((link) => link.hash));
  expect(hashes.sort()).toEqual(NAMES.map((name) => `#/java?task=${name}`).sort());
});

test("an exercise has a hint, earns a tick, leads to the next, and keeps its work", async ({
  page,
}) => {
  await page.goto("#/practice");
  await link(page, "Red or black").click();
  const hint = task(page).locator("details p");
  await expect(title(page)).toHaveText("Red or black");
  await expect(hint).toBeHidden();
  await task(page).getByText("Hint", { exact: true }).click();
  await expect(hint).toBeVisible();
  await button(page, "Check").click();
  await expect(status(page, "Check status")).toContainText("fail");
  await expect(group(page, "What next")).toHaveCount(0);

  await solve(page, "red-or-black");
  const work = await editor(page).textContent();
  await link(page, "Next: Which branch?").click();
  await expect(title(page)).toHaveText("Which branch?");
  await link(page, "All exercises").click();
  await page.reload();
  await expect(page.getByRole("listitem").filter({ has: ticks(page) })).toHaveText(/^Red or black/);
  await expect(link(page, "Next: Which branch?")).toBeVisible();
  await link(page, "Red or black").click();
  await expect(editor(page)).toHaveText(work);
});

test("passing a built-in assignment leads on too", async ({ page }) => {
  await openSource(page, solution("loops"), "&check=on");
  await link(page, "Next: Roulette").click();
  await expect(title(page)).toHaveText("Roulette");
});

test("ticks go to a file and come back, and another file is refused", async ({ page }) => {
  const open = (text) => openFiles(page, { "ticks.txt": text }, "Open ticks");
  await page.goto("#/practice");
  await open(fixture("ticks-v1.txt").replaceAll("\n", "\r\n"));
  await expect(status(page, "Ticks")).toHaveText("3 ticks added.");
  for (const text of [fixture("save-v2.txt"), fixture("ticks-v1.txt").repeat(1000)]) {
    await open(text);
    await expect(alert(page)).toContainText("not a file of ticks");
  }
  await open("loops-and-luck ticks 1\ncount-down\n");
  await expect(ticks(page)).toHaveCount(4);
  expect(await downloaded(button(page, "Save ticks"))).toBe(
    `${fixture("ticks-v1.txt")}count-down\n`,
  );
});

test("an exercise that is unknown, or cannot be fetched, is named", async ({ page }) => {
  await page.route("**/workshop-exercises*", (route) => route.abort());
  await page.goto("#/java?task=red-or-blue");
  await expect(alert(page)).toContainText("task: “red-or-blue” is not a choice");
  await page.goto("#/java?task=count-down");
  await expect(alert(page)).toContainText("“Count down” could not be fetched");
  await page.unrouteAll();
  await page.reload();
  await expect(title(page)).toHaveText("Count down");
});

testOffline.describe("on a phone", () => {
  testOffline.use(PHONE);

  testOffline("after one exercise, another is solved offline", async ({ page, folders }) => {
    await visit(page, "#/java?task=red-or-black");
    await expectWholeBuildCached(page, "dist");
    folders[FOLDER] = unreachable;
    await page.goto("./");
    await link(page, "Practise").click();
    await link(page, "Count down").click();
    await solve(page, "count-down");
    await expect(link(page, "Next: Spoonfuls")).toBeInViewport({ ratio: 1 });
  });
});

test("Back returns to the work on the exercise before", async ({ page }) => {
  await page.goto("#/java?task=red-or-black");
  await solve(page, "red-or-black");
  await page.goto("#/java?task=count-down");
  await solve(page, "count-down");
  await page.goBack();
  await expect(editor(page)).toContainText('"Green"');
});
