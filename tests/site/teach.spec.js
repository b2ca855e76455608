// Setting an assignment, from a blank page to a student's verdicts.
import { readFileSync } from "node:fs";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import {
  alert,
  button,
  copied,
  enter,
  expect,
  field,
  link,
  output,
  PHONE,
  pressByKeyboard,
  sidewaysScroll,
  status,
  test,
} from "../support/site.js";
import { checks, hiddenChecks, list, openExample } from "../support/teach.js";
import { drafts, editor, expectChecked, openFiles, problems, write } from "../support/workshop.js";

const clamp = (body) => `public class Limits { static int clamp(int n) { ${body} } }`;
const CLAMP = clamp("if (n > 10) return 10; return n;");
const expectReady = (page) => expect(status(page, "Readiness")).toHaveText("Ready for students");

async function unzipped(control) {
  const [download] = await Promise.all([control.page().waitForEvent("download"), control.click()]);
  const files = Object.entries(unzipSync(readFileSync(await download.path())));
  return Object.fromEntries(files.map(([path, bytes]) => [path, strFromU8(bytes)]));
}

function openZip(page, texts) {
  const files = Object.entries(texts).map(([path, text]) => [path, strToU8(text)]);
  const buffer = Buffer.from(zipSync(Object.fromEntries(files)));
  return page
    .getByLabel("Open assignment")
    .setInputFiles({ name: "lab.zip", mimeType: "application/zip", buffer });
}

test("a blank page becomes a link that a student can solve, and a class can be marked", async ({
  page,
  context,
}) => {
  await page.goto("#/teach");
  await field(page, "Task").fill("# Clamp\n\nWrite `Limits.clamp`, which gives **at most** 10.");
  await expect(page.getByLabel("Preview").locator("strong")).toHaveText("at most");
  await button(page, "Next: Solution").click();
  await write(page, clamp("return m;"));
  await expect(problems(page)).toContainText("Limits.java:1");
  await write(page, CLAMP);
  await button(page, "Next: Checks").click();

  const answer = status(page, "The solution’s answer");
  await field(page, "Type a call").fill("Limits.clump(3)");
  await expect(answer).toContainText("clump");
  await field(page, "Type a call").fill("Limits.clamp(3)");
  await expect(answer).toHaveText("Your solution gives 3.");
  await button(page, "Add check").click();
  await enter(page, "Type a call", "Limits.clamp(4321)");
  await expect(checks(page)).toContainText(["gives 3", "gives 10"]);
  await button(page, "Hide Limits.clamp(4321)").click();
  await expect(hiddenChecks(page)).toContainText(["gives 10"]);

  await button(page, "Next: Starter").click();
  await button(page, "Make the starter").click();
  await expect(editor(page)).toContainText("return 0;");
  await button(page, "Next: Share").click();
  await expectReady(page);

  const sent = await unzipped(button(page, "Download the students’ copy"));
  expect(Object.keys(sent)).toContain("starter/Limits.java");
  expect(JSON.stringify(sent)).not.toMatch(/4321|return n;/);
  const own = await unzipped(button(page, "Download your own copy"));
  expect(own["solution/Limits.java"]).toBe(CLAMP);
  expect(own["hidden/calls.txt"]).toBe("Limits.clamp(4321)\n");

  const student = await context.newPage();
  await student.goto(await copied(page, "Copy link"));
  await expect(editor(student)).toContainText("return 0;");
  await write(student, clamp("return n;"));
  await button(student, "Check").click();
  await expectChecked(student, "2 of 2 pass");

  await link(page, "Mark a class").click();
  await expect(status(page, "Assignment")).toHaveText("Marked by Clamp");
  await openFiles(page, { "Limits.java": clamp("return n;") });
  await expectChecked(page, "Done");
  await expect(page.getByRole("columnheader", { name: "clamp (hidden)" })).toBeVisible();
});

test("a class takes a correction, and a new class the assignment just chosen", async ({ page }) => {
  const vowels = (count) => ({
    "Vowels.java": `class Vowels { static int count(String text) { return ${count}; } }`,
  });
  const markByIt = async () => {
    await button(page, "Share").click();
    await link(page, "Mark a class").click();
  };
  await openExample(page, "Checks");
  await button(page, "Starter").click();
  await button(page, "Make the starter").click();
  await markByIt();
  await openFiles(page, vowels(1));
  await expect(page.getByRole("cell", { name: "1 / 1" })).toBeVisible();
  await expect(button(page, "Mark by my copy")).toBeHidden();

  await page.goto("#/teach?step=checks");
  await enter(page, "Type a call", 'Vowels.count("aa")');
  await expect(checks(page)).toContainText(["gives 1", "gives 2"]);
  await page.goto("#/java/check");
  await button(page, "Mark by my copy").click();
  await expect(page.getByRole("cell", { name: "0 / 1" })).toBeVisible();
  await expect(button(page, "Mark by my copy")).toBeHidden();

  await page.goto("#/teach?step=task");
  await page.getByRole("textbox").first().fill("# Another\n\n1. Count");
  await expect(page.locator(".markdown ol")).toHaveCSS("list-style-type", "decimal");
  await markByIt();
  await expect(button(page, "No, for other work")).toBeVisible();
  await openFiles(page, vowels(2));
  await expect(status(page, "Assignment")).toHaveText("Marked by Another");
});

test("suggested calls are accepted, and the search can be cancelled", async ({ page }) => {
  await openExample(page, "Checks");
  await button(page, "Suggest checks").click();
  await button(page, "Cancel").or(button(page, "Done")).click();
  await expect(field(page, "Type a call")).toBeVisible();
  await button(page, 'Remove Vowels.count("cat")').click();
  await button(page, "Suggest checks").click();
  await expect(status(page, "Suggestions")).toContainText(/caught 0 of .* they catch [1-9]/);
  const calls = list(page, "Suggested calls").getByRole("listitem");
  await expect(calls.first()).toContainText("gives");
  await button(page, "Add them all").click();
  await expect(checks(page)).toHaveCount(await calls.count());
});

test("a run that is played once becomes a check", async ({ page }) => {
  await page.goto("#/teach?step=solution");
  await write(page, 'void main() { IO.println("Hello, " + IO.readln("Name? ")); }');
  await button(page, "Checks").click();
  await button(page, "Play the program").click();
  await enter(page, "Input", "Ada");
  await expect(output(page)).toContainText("Hello, Ada");
  await button(page, "Keep as a check").click();
  await expect(checks(page)).toContainText([/run-1.*Ada.*Hello, Ada/s]);
});

test("nothing is shared while there is a mistake, which leads to its line", async ({ page }) => {
  await openExample(page, "Share");
  await expectReady(page);
  await button(page, "All files").click();
  await button(page, "calls.txt").click();
  await write(page, 'Vowels.count("a")\nVowels.count(7)\n');
  await button(page, "Share").click();
  await expect(button(page, "Copy link")).toHaveCount(0);
  await button(page, "tests/calls.txt:2").click();
  await expect(editor(page)).toBeFocused();
  await page.keyboard.insertText("// ");
  await button(page, "Share").click();
  await expectReady(page);
});

test("points and a rule are set without the manifest, and bad points can be mended", async ({
  page,
}) => {
  await openExample(page, "Checks");
  await button(page, "Points and rules").click();
  await enter(page, "count", "-1");
  await expect(list(page, "Mistakes")).toContainText("Points go from 0");
  await enter(page, "count", "2.5");
  await enter(page, "The method", "count");
  await expect(field(page, "count source")).toBeVisible();
  await button(page, "Share").click();
  await expect(page.getByRole("row", { name: "In all" })).toContainText("3.5");
});

test("the student's side is tried from Share, and Back returns there", async ({ page }) => {
  await openExample(page, "Starter");
  await button(page, "Make the starter").click();
  await expect(editor(page)).toContainText("return 0;");
  await button(page, "Share").click();
  await expect(page).toHaveURL(/step=share/);
  await link(page, "Try it as a student").click();
  await button(page, "Check").click();
  await expectChecked(page, "1 fail");
  await page.goBack();
  await page.getByText("Or hosted on this site").click();
  await field(page, "Path of the zip").fill("labs/vowels.zip");
  await expect(field(page, "Link to the hosted zip")).toHaveValue(
    /#\/java\?assignment=labs.+vowels.zip$/,
  );
});

test("the manifest's examples work as they are written", async ({ page }) => {
  const template = readFileSync("src/teach/templates/assignment.toml", "utf8");
  const isUsable = (line) => !/^# (main|exact|"count \(hidden\)") =/.test(line);
  const used = (line) => line.replace(/^# (\[\[rule]]|\w+ = )/, "$1");
  await openExample(page, "Checks");
  await button(page, "Points and rules").click();
  await button(page, "More, in assignment.toml").click();
  await write(page, template.split("\n").filter(isUsable).map(used).join("\n"));
  await button(page, "Share").click();
  await expectReady(page);
  await expect(page.getByRole("row", { name: "In all" })).toContainText("5");
});

test("an edited starter is replaced only after a question, and that can be undone", async ({
  page,
}) => {
  await openExample(page, "Starter");
  await button(page, "Make the starter").click();
  await write(page, "public class Vowels { /* mine */ }");
  await button(page, "Make the starter").click();
  await button(page, "Keep mine").click();
  await expect(editor(page)).toContainText("mine");
  await button(page, "Make the starter").click();
  await button(page, "Replace it").click();
  await expect(editor(page)).toContainText("return 0;");
  await button(page, "Undo").click();
  await expect(editor(page)).toContainText("mine");
});

test("a Maven project's code becomes the solution at one press", async ({ page }) => {
  await page.goto("#/teach");
  await openZip(page, { "notes.txt": "" });
  await expect(alert(page)).toContainText("no assignment.md");
  await openZip(page, {
    "lab/README.md": "# Clamp",
    "lab/src/main/java/Limits.java": CLAMP,
    "lab/src/test/java/LimitsTest.java": `class LimitsTest { @org.junit.jupiter.api.Test void high() {
      org.junit.jupiter.api.Assertions.assertEquals(10, Limits.clamp(11)); } }`,
  });
  await button(page, "Make it the solution").click();
  await expect(editor(page)).toHaveText(CLAMP);
  await button(page, "Starter").click();
  await button(page, "Make the starter").click();
  await expect(editor(page)).toContainText("return 0;");
  await button(page, "Share").click();
  await expect(page.getByRole("row", { name: "high" })).toHaveText(/pass\s*fail/);
});

test("copies outlast a reload, follow another tab, and stay out of the workshop", async ({
  page,
  context,
}) => {
  await page.goto("#/teach");
  await field(page, "Task").fill("# First");
  await page.reload();
  await expect(field(page, "Task")).toHaveValue("# First");
  const second = await context.newPage();
  await second.goto("#/teach");
  await field(second, "Task").fill("# Ours");
  await expect(field(page, "Task")).toHaveValue("# Ours");

  await button(page, "Assignments").click();
  await button(page, "Delete Ours").click();
  await expect(drafts(page)).toHaveCount(0);
  await button(page, "Undo").click();
  await expect(drafts(page)).toContainText(["Ours"]);
  await second.goto("#/java");
  await button(second, "Programs").click();
  await expect(drafts(second)).toHaveCount(0);
  await link(second, "Set an assignment").click();
  await expect(field(second, "Task")).toHaveValue("# Ours");
});

test("a write that fails is said to, and the copy can still be downloaded", async ({ page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await page.goto("#/teach");
  await field(page, "Task").fill("# Unsaved");
  await expect(alert(page)).toContainText("are not saved");
  const own = await unzipped(button(page, "Download what is not saved"));
  expect(own["assignment.md"]).toBe("# Unsaved");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the keyboard goes through every step, and none scrolls sideways", async ({ page }) => {
    await openExample(page, "Task");
    for (const step of ["Solution", "Checks", "Starter", "Share"]) {
      expect(await sidewaysScroll(page)).toBe(0);
      if (step === "Checks") await editor(page).press("Escape");
      await pressByKeyboard(button(page, `Next: ${step}`));
      await expect(button(page, step)).toHaveAttribute("aria-current", "step");
      await expect(page.locator(".prompt h2")).toBeFocused();
    }
    await expectReady(page);
    expect(await sidewaysScroll(page)).toBe(0);
  });
});
