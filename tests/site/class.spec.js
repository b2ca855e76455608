// Checking a whole class.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { RIGHT_WORDS, WORDS, WRONG_WORDS, zipped } from "../support/assignments.js";
import { alert, button, downloaded, expect, link, status, test } from "../support/site.js";
import {
  editor,
  expectChecked,
  expectStep,
  openFiles,
  solution,
  write,
} from "../support/workshop.js";

const RIGHT = solution("loops");
const WRONG = solution("loops", "i <= upperBound", "i < upperBound");

async function check(page, zip) {
  await page.goto("#/java/check");
  await openFiles(page, { "Class.zip": zip });
  await expectChecked(page, /^Done/);
}

/** The submission, check and result of each row that is not a pass. */
const objections = (csv) =>
  csv
    .split("\r\n")
    .slice(1, -1)
    .map((row) => row.split(","))
    .filter((cells) => cells[3] !== "pass")
    .map(([name, , check, result]) => `${name} ${check} ${result}`);

for (const [site, files, name] of [
  [
    "folders",
    {
      "Lab/s01/src/FrootLoops.java": RIGHT,
      "Lab/=s02/Lab.zip": zipped({ "FrootLoops.java": WRONG }),
    },
    "'=s02",
  ],
  [
    "Moodle",
    {
      "Student One_123_assignsubmission_file_/FrootLoops.java": `\ufeff${RIGHT.replaceAll("\n", "\r\n")}`,
      "Étudiant Two_124_assignsubmission_file_/FrootLoops.java": WRONG,
    },
    "Étudiant Two",
  ],
  [
    "Brightspace",
    {
      "1-9 - Student One - Sep 24, 2024 926 AM/FrootLoops.java": WRONG,
      "1-9 - Student One - Sep 24, 2024 101 PM/FrootLoops.java": RIGHT,
      "2-9 - Student Two - Sep 24, 2024 926 PM - FrootLoops.java": WRONG,
      "index.html": "",
    },
    "Student Two",
  ],
  [
    "Canvas",
    {
      "onestudent_340934_208490284_FrootLoops-1.java": RIGHT,
      "twostudent_LATE_340935_208490285_FrootLoops.java": WRONG,
    },
    "twostudent",
  ],
]) {
  test(`a zip from ${site} becomes its CSV, as it does in a terminal`, async ({ page }) => {
    const path = test.info().outputPath("Class.zip");
    writeFileSync(path, zipped(files));
    await check(page, zipped(files));
    await expectChecked(page, "Done: 2 submissions");
    const csv = await downloaded(button(page, "Download CSV"));
    expect(csv).toMatch(/^\ufeffsubmission,assignment,check,result,detail,points,out_of\r\n/);
    expect(objections(csv)).toEqual([`${name} red fail`]);
    if (site === "folders") {
      test.slow();
      expect(execFileSync("scripts/check", [path], { encoding: "utf8" })).toBe(csv);
    }
  });
}

test("a cell opens that student's code at the failure, and leaves drafts alone", async ({
  page,
}) => {
  await page.goto("#/java");
  await write(page, "class Mine {}");
  const drafts = () =>
    page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes("draft")));
  const before = await drafts();
  await check(page, zipped({ "s01/FrootLoops.java": RIGHT, "s02/FrootLoops.java": WRONG }));
  await expect(page.getByRole("region", { name: "What fails most" })).toContainText(
    "red: 1 submission",
  );
  await link(page, "s02, red: fail").click();
  await expectStep(page, "i < upperBound");
  await page.goBack();
  await link(page, "s01, blue: pass").click();
  await expect(status(page, "Grade")).toHaveText(/^(\d+) of \1 points$/);
  await expect(editor(page)).toHaveAttribute("aria-readonly", "true");
  expect(await drafts()).toEqual(before);
  await page.goto("#/java");
  await expect(editor(page)).toHaveText("class Mine {}");
});

test("a submission that runs wild costs only its own row", async ({ page }) => {
  const wild = (body) => solution("loops", "int found = 0;", `int found = 0; ${body}`);
  await check(
    page,
    zipped({
      "exits/FrootLoops.java": wild("System.exit(1);"),
      "hangs/FrootLoops.java": wild("while (found == 0) {}"),
      "overflows/FrootLoops.java": wild("blue(val);"),
      "prints/FrootLoops.java": wild("while (found == 0) System.out.println(val);"),
      "right/FrootLoops.java": RIGHT,
      "swells/FrootLoops.java": wild('String s = "x"; while (found == 0) s += s;'),
      "wrote/essay.pdf": "",
    }),
  );
  expect(objections(await downloaded(button(page, "Download CSV")))).toEqual([
    ...["exits", "hangs", "overflows", "prints", "swells"].map((name) => `${name} blue fail`),
    "wrote compiles fail",
  ]);
});

test("a check can be cancelled, and a damaged zip is named", async ({ page, context }) => {
  await page.goto("#/java/check");
  await context.route("**/workshop-engine-*.wasm", () => {});
  await openFiles(page, { "FrootLoops.java": RIGHT });
  await expectChecked(page, "Checking: 0 of 1");
  await button(page, "Cancel").click();
  await expectChecked(page, "cancelled after 0 of 1");
  await openFiles(page, { "Class.zip": "not a zip" });
  await expect(alert(page)).toContainText("damaged");
  await expectChecked(page, "cancelled after 0 of 1");
});

test("a teacher's own assignment marks the class, hidden checks too", async ({ page }) => {
  await check(page, zipped({ "s01/Words.java": RIGHT_WORDS, "s02/Words.java": WRONG_WORDS }));
  await expect(page.getByRole("row", { name: /s01/ })).toContainText("No class in it answers");
  const open = (files) => openFiles(page, { "Words.zip": zipped(files) }, "Open assignment");
  await open({ ...WORDS, "tests/calls.txt": "\nWords.revers(1)" });
  await expect(alert(page)).toContainText("tests/calls.txt:2");
  await open(WORDS);
  await expect(status(page, "Assignment")).toHaveText("Marked by Words");
  await expectChecked(page, "Done: 2 submissions");
  expect(objections(await downloaded(button(page, "Download CSV")))).toEqual([
    "s02 reverse fail",
    "s02 longer fail",
  ]);
  await link(page, "s02, longer: fail").click();
  await expect(status(page, "What happened")).not.toBeEmpty();
  await expect(editor(page)).toContainText("reversed");
});

test("it asks how unclear files are grouped, and accounts for every file", async ({ page }) => {
  await page.goto("#/java/check");
  const files = { "Lab/FrootLoops.java": RIGHT, "Lab/old/FrootLoops.java": WRONG, "Lab/a.png": "" };
  await openFiles(page, { "Class.zip": zipped(files) });
  await button(page, "One student's work").click();
  await expectChecked(page, "Done: 1 submission");
  await page.getByText("1 file set aside").click();
  await expect(page.getByRole("list", { name: "Set aside" })).toContainText("a.png is neither");

  await page.getByRole("rowheader").getByRole("link").click();
  await expect(status(page, "Grade")).toContainText("Open");
  await page.getByRole("switch", { name: "copy 2/FrootLoops.java" }).click();
  await expect(status(page, "Grade")).toHaveText(/^(\d+) of \1 points$/);

  await link(page, "The class").click();
  await page.getByLabel("Group by").selectOption("A folder each");
  await expect(status(page, "Class")).toContainText("A folder each, 2 students");
});
