// From a class's verdicts to its gradebook.
import {
  pathsDownloaded,
  RIGHT_WORDS,
  WORDS,
  WRONG_WORDS,
  zipped,
} from "../support/assignments.js";
import { alert, button, downloaded, expect, field, link, status, test } from "../support/site.js";
import { expectChecked, openFiles, solution } from "../support/workshop.js";

const FOLDERS = { "s01/Words.java": RIGHT_WORDS, "s02/Words.java": WRONG_WORDS };

const openAssignment = (page, files) =>
  openFiles(page, { "Words.zip": zipped(files) }, "Open assignment");

async function mark(page, files) {
  await page.goto("#/java/check");
  await openAssignment(page, WORDS);
  await expect(status(page, "Assignment")).toHaveText("Marked by Words");
  await openFiles(page, { "Class.zip": zipped(files) });
  await expectChecked(page, /^Done/);
}

const grades = async (page) =>
  (await downloaded(button(page, "Download grades"))).split("\r\n").slice(1, -1);

/** Gives the second student half of the marks that they lost, and waits until that is stored. */
async function changeMark(page) {
  await page.getByRole("rowheader").getByRole("link").first().click();
  await expect(status(page, "Grade")).toHaveText("4 of 4 points");
  await page.keyboard.press("Alt+PageDown");
  await expect(status(page, "Grade")).toHaveText("0 of 4 points");
  await field(page, "Points for reverse").fill("1,5");
  await field(page, "Comment").fill("=Nearly, well done");
  await expect(status(page, "Grade")).toHaveText("1.5 of 4 points");
  await expect.poll(() => stored(page)).toContain("well done");
}

const stored = (page) =>
  page.evaluate(async () => {
    const ids = (await classDatabase.readHeadings()).map(([id]) => id);
    return (await Promise.all(ids.map(classDatabase.readClass))).join();
  });

for (const { site, files, sheet, filledIn } of [
  {
    site: "Moodle",
    files: {
      "Student One_123_assignsubmission_file/Words.java": RIGHT_WORDS,
      "Student Two_124_assignsubmission_file/Words.java": WRONG_WORDS,
    },
    sheet: `Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Last modified (grade),Feedback comments
Participant 124,Student Two,Submitted,,8.00,Yes,-,
Participant 123,Student One,Submitted,,8.00,Yes,-,
`,
    filledIn: [`Two,Submitted,3,8.00,Yes,-," =Nearly, well done"`, "One,Submitted,8,8.00"],
  },
  {
    site: "Canvas",
    files: {
      "onestudent_340934_208490284_Words.java": RIGHT_WORDS,
      "twostudent_LATE_340935_208490285_Words-1.java": WRONG_WORDS,
    },
    sheet: `Student,ID,Section,Quiz (11),Words (12)
Points Possible,,,10,4
"One, Student",340934,A,7,
"Two, Student",340935,A,9,
`,
    filledIn: ["340934,A,7,4", "340935,A,9,1.5"],
  },
  {
    site: "Brightspace",
    files: {
      "1-9 - Student One - Sep 24, 2024 926 AM/Words.java": RIGHT_WORDS,
      "2-9 - Student Two - Sep 24, 2024 926 PM/Words.java": WRONG_WORDS,
    },
    sheet: `OrgDefinedId,Last Name,First Name,Words Points Grade <Numeric MaxPoints:4>,End-of-Line Indicator
#71,One,Student,,#
#72,Two,Student,,#
`,
    filledIn: ["#71,One,Student,4,#", "#72,Two,Student,1.5,#"],
  },
]) {
  test(`a class from ${site} goes through a changed mark and a reload to its gradebook`, async ({
    page,
  }) => {
    await mark(page, files);
    await expect(status(page, "Class")).toContainText(`${site}, 2 students`);
    await changeMark(page);
    await page.reload();
    await expect(field(page, "Points for reverse")).toHaveValue("1.5");
    await link(page, "The class").click();
    const picker = {
      page: () => page,
      click: () => openFiles(page, { "grades.csv": sheet }, "Fill in a gradebook"),
    };
    const text = await downloaded(picker);
    for (const row of filledIn) expect(text).toContain(row);
    await expect(status(page, "Gradebook")).toContainText("2 grades went under");
  });
}

test("Blackboard's class has its user names, and a page of feedback each", async ({ page }) => {
  await mark(page, {
    "Lab 4_s01_attempt_2024-09-24-21-26-01_Words.java": RIGHT_WORDS,
    "Lab 4_s02_attempt_2024-09-24-21-27-01_Words.java": WRONG_WORDS,
  });
  await changeMark(page);
  await page.reload();
  await link(page, "The class").click();
  expect(await grades(page)).toEqual([
    "s01,s01,,4,4,settled,",
    `s02,s02,,1.5,4,settled,"'=Nearly, well done"`,
  ]);
  expect(await pathsDownloaded(button(page, "Download feedback"))).toEqual([
    "s01.html",
    "s02.html",
  ]);
});

test("too many points are refused, and leave the mark as it was", async ({ page }) => {
  await mark(page, FOLDERS);
  await link(page, "s02").click();
  await field(page, "Points for reverse").pressSequentially("15");
  await expect(alert(page)).toContainText("Enter 0 to 3");
  await expect(status(page, "Grade")).toHaveText("0 of 4 points");
});

test("a corrected test marks again and keeps the teacher's changes", async ({ page }) => {
  await mark(page, FOLDERS);
  await changeMark(page);
  await link(page, "The class").click();
  const lenient = WORDS["hidden/SecretTest.java"].replace('"terces"', '""').replace("secret", "");
  await openAssignment(page, { ...WORDS, "hidden/SecretTest.java": lenient });
  await expect(link(page, "s02, longer: pass")).toBeVisible();
  await expectChecked(page, "Done");
  expect((await grades(page))[1]).toContain("s02,,,2.5,4,settled");

  await openAssignment(page, { ...WORDS, "assignment.md": "# Next week" });
  await button(page, "No, for other work").click();
  await button(page, "Class.zip").click();
  await expect(status(page, "Assignment")).toHaveText("Marked by Words");
  expect((await grades(page))[1]).toContain("s02,,,2.5,4,settled");
});

test("a second tab follows the first, and one press deletes it from both", async ({
  page,
  context,
}) => {
  await mark(page, FOLDERS);
  const other = await context.newPage();
  await other.goto(page.url());
  await expectChecked(other, "Done: 2 submissions");
  await changeMark(page);
  await expect(other.getByRole("row", { name: /s02/ })).toContainText("1.5 / 4");

  await button(other, "Delete all students’ data").click();
  await expect(alert(page)).toContainText("no class that is open");
  await expect(status(other, "Deleted")).toBeVisible();
  expect(await stored(other)).toBe("");
  await button(other, "Bring back").click();
  await expect(other.getByRole("row", { name: /s02/ })).toContainText("1.5 / 4");
});

test("work that differs only in its names is pointed out", async ({ page }) => {
  await page.goto("#/java/check");
  const work = {
    "s01/FrootLoops.java": solution("loops"),
    "s02/FrootLoops.java": solution("loops", "found++", "found += 1"),
    "s03/FrootLoops.java": solution("loops").replaceAll("found", "seen /* mine */"),
  };
  await openFiles(page, { "Class.zip": zipped(work) });
  const alike = page.getByRole("region", { name: "Work that is alike" });
  await expect(alike.getByRole("link")).toHaveText(["s01", "s03"]);
});

test("a student's work opens after a linked program has", async ({ page }) => {
  await page.goto("#/java?example=dice");
  await expect(status(page, "Run status")).toContainText("Finished");
  await mark(page, FOLDERS);
  await changeMark(page);
});
