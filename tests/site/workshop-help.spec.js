// How the editor helps: suggestions, names, cures, layout, files and the code pad.
import { deflateSync } from "node:zlib";
import { alert, button, enter, expect, expectPrinted, field, test } from "../support/site.js";
import { openExample } from "../support/teach.js";
import {
  editor,
  expectStatus,
  files,
  group,
  openFiles,
  openSource,
  problems,
  write,
} from "../support/workshop.js";

const completions = (page) => page.getByRole("listbox", { name: "Completions" });
const lines = (page) => page.locator(".cm-line");
const tried = (page) => page.getByRole("log", { name: "Lines tried" });

/** Java is ready once the example has run. A `|` says where the caret is to be. */
async function openAt(page, marked) {
  await page.goto("#/java?example=blank");
  await expectStatus(page, "Finished");
  await write(page, marked.replace("|", ""));
  for (const _ of marked.split("|")[1] ?? "") await page.keyboard.press("ArrowLeft");
}

const COUNTER = `public class Counter {
  int count;
  int add(int n) { return count += n; }
}`;
const GAME = "public class Game { void main() { IO.println(new Counter().count); } }";

test("members are suggested in unfinished code, and only Tab or a choice takes one", async ({
  page,
}) => {
  await openAt(page, "void main() {\nString word = null;\nif (| }");
  await page.keyboard.type("word.subs");
  await expect(completions(page).getByRole("option")).toHaveText([
    /^substring\(int \w+\): StringA new string, from this index/,
    /^substring\(int \w+, int \w+\): StringA new string, from the first/,
    /^subSequence/,
  ]);
  await page.keyboard.press("Tab");
  await page.keyboard.type("1).len");
  await expect(completions(page)).toContainText("length(): int");
  await page.keyboard.press("Enter");
  await page.keyboard.type(" > wo");
  await expect(completions(page)).toContainText("word: String");
  await page.keyboard.press("Enter");
  await expect(lines(page).nth(2)).toHaveText("if (word.substring(1).length() > wo");
  await expect(lines(page)).toHaveCount(4);
});

test("a suggested class brings its import", async ({ page }) => {
  await openAt(page, "class A { | }");
  await page.keyboard.type("Scann");
  await completions(page).getByRole("option", { name: "Scanner" }).click();
  await expect(lines(page)).toHaveText(["import java.util.Scanner;", "class A { Scanner }"]);
});

test("brackets close themselves, yet a program typed in full comes out as typed", async ({
  page,
}) => {
  await openAt(page, "x");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("f(a[");
  await expect(editor(page)).toHaveText("f(a[])");
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("Backspace");
  const program = ["void main() {", "if (true) {", `IO.println("it's" + 'a');`, "}", "}"];
  await page.keyboard.type(program.join("\n"));
  await expect(lines(page)).toHaveText(program);
});

test("a name has a card, which leads to its declaration in another file", async ({ page }) => {
  await page.goto("#/java");
  await openFiles(page, { "Game.java": GAME, "Counter.java": COUNTER });
  await button(page, "Run").click();
  await expectPrinted(page, ["0"]);
  await editor(page).getByText("Counter").hover();
  await expect(group(page, "About this name")).toContainText("class Counter");
  await button(page, "Go to declaration").click();
  await expect(editor(page)).toContainText("int add");
  await page.keyboard.type("My");
  await expect(lines(page).first()).toHaveText("public class MyCounter {");
});

test("a variable is renamed in every file, unless the name is taken", async ({ page }) => {
  await page.goto("#/java");
  await openFiles(page, { "Game.java": GAME, "Counter.java": COUNTER });
  await button(page, "Run").click();
  await expectPrinted(page, ["0"]);
  await editor(page).press("ControlOrMeta+End");
  for (const _ of "t); } }") await page.keyboard.press("ArrowLeft");
  await button(page, "More tools").click();
  await button(page, "About this name").click();
  await button(page, "Rename").click();
  await enter(page, "New name", "n");
  await expect(alert(page)).toContainText("taken");
  await enter(page, "New name", "total");
  await expect(editor(page)).toContainText("Counter().total");
  await expect(editor(page)).toBeFocused();
  await button(page, "Counter.java").click();
  await expect(editor(page)).toContainText("return total += n");
});

test("each cure has a button, and Format can be undone", async ({ page }) => {
  await openAt(page, "class A{static void main(){Random r=null;int count=1\nIO.println(cuont);}}");
  for (const cure of ["Add ;", "Import java.util.Random", "Change to count"]) {
    await expect(button(problems(page), cure)).toBeEnabled();
    await button(problems(page), cure).focus();
    // With no key between them, two presses in quick succession are a double press.
    await page.keyboard.press("Shift");
    await page.keyboard.press("Enter");
    await expect(editor(page)).toBeFocused();
  }
  await expect(problems(page)).toBeEmpty();
  await button(page, "Format").click();
  await expect.poll(() => lines(page).nth(4).textContent()).toBe("        int count = 1;");
  await editor(page).press("ControlOrMeta+z");
  await expect(editor(page)).toContainText("count=1");
});

test("files are added to the program and renamed, and main gets quoted arguments", async ({
  page,
}) => {
  const game = `public class Game { static void main(String[] args) throws Exception {
    IO.println(args[0] + new Counter().add(new java.util.Scanner(new java.io.File("n.txt")).nextInt()));
  } }`;
  await page.goto("#/java");
  await openFiles(page, { "Game (1).java": game });
  await expect(files(page)).toHaveText(["Game.java"]);
  await openFiles(page, { "n.txt": "7" });
  await expect(files(page)).toHaveCount(2);
  await button(page, "More tools").click();
  await openFiles(page, { "Counter.java": COUNTER }, "Add files");
  await expect(editor(page)).toContainText("int add");
  await button(page, "More tools").click();
  await button(page, "Rename file").click();
  await enter(page, "File name", "Tally");
  await expect(files(page)).toHaveText(["Game.java", "n.txt", "Tally.java"]);
  await button(page, "Programs").click();
  await field(page, "Arguments for main").fill('"a b" c');
  await page.keyboard.press("ControlOrMeta+Enter");
  await expectPrinted(page, ["a b7"]);
});

test("the code pad keeps its variables and their draws, and draws their objects", async ({
  page,
}) => {
  await page.goto("#/java");
  await openFiles(page, { "Game.java": GAME, "Counter.java": COUNTER });
  await expect(files(page)).toHaveCount(2);
  await button(page, "Code pad").click();
  await expect(field(page, "Code pad")).toBeFocused();
  await enter(page, "Code pad", "Counter c = new Counter();");
  await enter(page, "Code pad", "c.add((int) (Math.random() * 1e6))");
  const drawn = await tried(page).locator("samp").textContent();
  await enter(page, "Code pad", "c.cuont");
  await expect(tried(page)).toContainText("Did you mean count?");
  await expect(field(page, "Code pad")).toHaveValue("c.cuont");
  await enter(page, "Code pad", "c.count");
  await expect(tried(page).locator("samp")).toHaveText([drawn, drawn]);
  await expect(tried(page)).not.toContainText("cuont");
  await expect(page.getByRole("region", { name: "Memory" })).toContainText(drawn);
  await button(page, "Clear the pad").click();
  await button(page, "Bring lines back").click();
  await expect(tried(page).locator("samp")).toHaveCount(2);
});

test("a link that holds a call still runs it", async ({ page }) => {
  const project = {
    files: [{ name: "Counter.java", text: COUNTER }],
    main: "",
    arguments: "",
    call: "new Counter().add(5);",
  };
  const code = deflateSync(JSON.stringify({ project, input: [] })).toString("base64url");
  await page.goto(`#/java?code=${code}`);
  await expectPrinted(page, ["5"]);
  await expect(tried(page)).toHaveText("new Counter().add(5);5");
});

test("a teacher's editor suggests and formats too", async ({ page }) => {
  await openExample(page, "Solution");
  await write(page, "public class Vowels { int f(String word) { return word.lenght(); } }");
  await button(problems(page), "Change to length").click();
  await button(page, "Format").click();
  await expect(lines(page)).toHaveCount(6);
  await lines(page).nth(2).click();
  await page.keyboard.press("End");
  await page.keyboard.type(" word.isE");
  await expect(completions(page)).toContainText("isEmpty(): boolean");
});

test("a bracket typed after a completion is not doubled", async ({ page }) => {
  await openSource(page, "void main() { }");
  await expectStatus(page, "Finished");
  await editor(page).press("End");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("IO.printl");
  await expect(page.getByRole("listbox", { name: "Completions" })).toContainText("println");
  await page.keyboard.press("Tab");
  await page.keyboard.type("(1);");
  await expect(editor(page)).toHaveText("void main() { IO.println(1);}");
});

test("renaming a file leaves alone what only shares its class's name", async ({ page }) => {
  await openSource(page, "public class Entry { java.util.Map.Entry<Entry, Entry> pair; }");
  await expectStatus(page, /./);
  await button(page, "More tools").click();
  await button(page, "Rename file").click();
  await enter(page, "File name", "Diary");
  await expect(editor(page)).toHaveText(/class Diary { java.util.Map.Entry<Diary, Diary> pair/);
});
