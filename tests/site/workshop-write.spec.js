// The editor, the files, and what is said of them.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { alert, button, enter, expect, expectPrinted, field, link, test } from "../support/site.js";
import {
  editor,
  expectStatus,
  files,
  group,
  openFiles,
  problems,
  removeOpenFile,
  write,
} from "../support/workshop.js";

const GAME = `public class Game {
  public static void main(String[] args) throws Exception {
    var in = new java.util.Scanner(new java.io.File("data/cards.txt"));
    System.out.println(new Card(in.next()));
  }
}`;
const PROJECT = {
  "src/Card.java": "record Card(String name) {}",
  "src/Game.java": GAME,
  "data/cards.txt": "A♠",
  "bin/Game.class": "",
};

test("the workshop is loaded only when it is opened, and every example runs", async ({ page }) => {
  const requested = [];
  page.on("request", (request) => requested.push(request.url()));
  await page.goto("#/deck");
  await link(page, "Java").waitFor();
  expect(requested.join()).not.toContain("workshop");
  await link(page, "Java").click();
  await expect(editor(page)).toContainText("class Dice");
  await expect(page.getByText("never leaves this browser")).toBeVisible();
  for (const example of await group(page, "Examples").locator("button").all()) {
    await button(page, "Programs").click();
    await example.click();
    await button(page, "Run").click();
    await expectStatus(page, /^(Finished|Waiting for input)/);
  }
});

test("an error is marked as it is typed, leads to its place, and goes when mended", async ({
  page,
}) => {
  await page.goto("#/java");
  await write(page, "public class Sum {\n  int total = 1\n}");
  await expect(problems(page)).toContainText(/^Sum.java:2 .*;/);
  await expect(page.locator(".cm-lintRange-error, .cm-lintPoint-error")).toHaveCount(1);
  await button(page, "Run").click();
  await expectStatus(page, "Did not compile");
  await button(page, "Sum.java:2").click();
  await page.keyboard.press("End");
  await page.keyboard.type(";");
  await expect(problems(page)).toBeEmpty();
});

test("Tab indents, Escape then Tab leaves, and undo and search work", async ({ page }) => {
  await page.goto("#/java");
  await write(page, "x");
  const text = () => editor(page).textContent();
  await page.keyboard.press("Tab");
  await expect.poll(text).toBe("    x");
  await page.keyboard.press("ControlOrMeta+z");
  await expect.poll(text).not.toBe("    x");
  await page.keyboard.press("ControlOrMeta+f");
  await expect(field(page, "Find")).toBeFocused();
  await page.keyboard.press("Escape");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(editor(page)).not.toBeFocused();
});

test("a paste from a slide is named and mended", async ({ page }) => {
  await page.goto("#/java");
  await write(page, "1 void main() {\n2 \u00a0IO.println(“it’s ” + (3 – 1));\n3 }");
  await expect(page.getByText("line numbers, non-breaking spaces, curly quotes")).toBeVisible();
  await button(page, "Mend it").click();
  await button(page, "Run").click();
  await expectPrinted(page, ["it’s 2"]);
});

test("a project's folder opens, runs, and comes back as a zip that opens too", async ({ page }) => {
  const folder = test.info().outputPath("Lab");
  for (const [name, text] of Object.entries(PROJECT)) {
    mkdirSync(dirname(`${folder}/${name}`), { recursive: true });
    writeFileSync(`${folder}/${name}`, text);
  }
  await page.goto("#/java");
  await page.getByLabel("Open a folder").setInputFiles(folder);
  await expect(files(page)).toHaveText(["Game.java", "Card.java", "data/cards.txt"]);

  await button(page, "Programs").click();
  const download = page.waitForEvent("download");
  await button(page, "Download files").click();
  await openFiles(page, { "Lab.zip": readFileSync(await (await download).path()) });
  await expect(page.locator("[aria-label=Drafts] li")).toHaveCount(2);
  await button(page, "Run").click();
  await expectPrinted(page, ["Card[name=A♠]"]);
});

test("a dropped file opens, and one that cannot be opened costs nothing", async ({ page }) => {
  await page.goto("#/java");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["class Dropped {}"], "Dropped.java"));
    return transfer;
  });
  await editor(page).dispatchEvent("drop", { dataTransfer });
  await expect(editor(page)).toHaveText("class Dropped {}");
  await openFiles(page, { "Lab.zip": "not a zip" });
  await expect(alert(page)).toContainText("damaged");
  await expect(editor(page)).toHaveText("class Dropped {}");
});

test("files are added and removed, and the student chooses among mains", async ({ page }) => {
  const main = (name) =>
    `public class ${name} { public static void main(String[] a) { IO.println("${name}"); } }`;
  await page.goto("#/java");
  await write(page, main("First"));
  await button(page, "New file").click();
  await enter(page, "File name", "First");
  await expect(alert(page)).toContainText("already a file");
  await enter(page, "File name", "Second");
  await expect(editor(page)).toContainText("class Second");
  await write(page, main("Second"));
  await removeOpenFile(page);
  await button(page, "Bring it back").click();
  await page.getByLabel("Class to run").selectOption("Second");
  await button(page, "Run").click();
  await expectPrinted(page, ["Second"]);
});

test("with no main, the code pad is there to run a call", async ({ page }) => {
  await page.goto("#/java");
  await write(
    page,
    "class FrootLoops { void red(int a, int b, int c) { for (; a <= b; a += c) IO.println(a); } }",
  );
  await enter(page, "Code pad", "new FrootLoops().red(2, 9, 3)");
  await expectPrinted(page, ["2", "5", "8"]);
});

test("Edit this code brings the loop stepper's loop", async ({ page }) => {
  await page.goto("#/loops?loop=red&from=2&to=9&step=3");
  await link(page, "Edit this code").click();
  await expect(editor(page)).toContainText("upperBound");
  await expectPrinted(page, ["2", "5", "8"]);
});
