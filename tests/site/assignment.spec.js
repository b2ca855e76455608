// A student's side of a teacher's own assignment.
import {
  hosted,
  pathsDownloaded,
  RIGHT_WORDS,
  WORDS,
  WRONG_WORDS,
  zipped,
} from "../support/assignments.js";
import { unreachable } from "../support/hosts.js";
import {
  alert,
  button,
  copied,
  expect,
  FOLDER,
  fixture,
  PHONE,
  status,
  test,
} from "../support/site.js";
import {
  drafts,
  editor,
  expectChecked,
  expectStep,
  files,
  openFiles,
  problems,
  solution,
  task,
  verdict,
  write,
} from "../support/workshop.js";

const ZIP = `${FOLDER}labs/words.zip`;
const HANDOUT = `#/java?handout=${fixture("java-handout-1.txt").trim()}`;

async function openFromDisk(page, assignment = WORDS) {
  await page.goto("#/java");
  await openFiles(page, { "Words.zip": zipped(assignment) });
}

async function comeBack(page, address) {
  await page.goto("manifest.json");
  await page.goto(`./${address}`);
}

async function checkWrongWords(page, { isOnPhone = false } = {}) {
  await openFromDisk(page);
  await expect(task(page)).toBeVisible();
  if (isOnPhone) await button(page, "Code").click();
  await write(page, WRONG_WORDS);
  await button(page, "Check").click();
  await expectChecked(page, "Done: 1 of 2 pass, 1 fail");
}

test("a link carries an assignment, which is solved, handed in and found again", async ({
  page,
}) => {
  await page.goto(HANDOUT);
  await expect(task(page).getByRole("heading")).toHaveText("Twice");
  await button(page, "Maths.java").click();
  await expect(status(page, "Given file")).toBeVisible();
  await write(page, "changed");
  await expect(editor(page)).toContainText("class Maths");
  await button(page, "Twice.java").click();
  await write(
    page,
    "public class Twice { void main() { IO.println(Maths.twice(Integer.parseInt(IO.readln()))); } }",
  );
  await button(page, "Check").click();
  await expectChecked(page, "Done: 2 of 2 pass");
  expect(await pathsDownloaded(button(page, "Hand in"))).toEqual(["Twice.java"]);
  await comeBack(page, HANDOUT);
  await expect(editor(page)).toContainText("Maths.twice");
  await expect(drafts(page)).toHaveText([/^Twice/]);
});

test("a teacher's copy opens as the students', with its task as plain text", async ({ page }) => {
  await openFromDisk(page);
  await expect(status(page, "Notice")).toContainText("teacher’s copy");
  await expect(files(page)).toHaveText(["Words.java", "Letters.java"]);
  await expect(task(page)).toContainText("<b>No</b> List<String>");
  await expect(task(page).getByRole("link")).toHaveText(["the notes"]);
  await expect(task(page).locator("img")).toHaveCount(0);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save all drafts to a file").click(),
  ]);
  const kept = (await (await download.createReadStream()).toArray()).join("");
  expect(kept).toContain("pots");
  expect(kept).not.toMatch(/the answer|secret/i);
});

test("a failure shows its points and its difference, and its link repeats it", async ({ page }) => {
  await checkWrongWords(page);
  await expect(verdict(page, "reverse")).toContainText("0 of 3");
  await expect(verdict(page, "reverse").locator("mark").first()).toContainText("s");
  await button(page, "Show me").click();
  await expect(status(page, "The failure")).toContainText('reverse("stop")');
  await expect(status(page, "What happened")).toContainText("Line 5 is next");
  await button(page, "Step back").click();
  await expect(status(page, "What happened")).toContainText("1 > 0 → true");
  const narration = await status(page, "What happened").textContent();
  await comeBack(page, new URL(await copied(page, "Copy link")).hash);
  await expect(status(page, "What happened")).toHaveText(narration);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the task and the verdicts are one press away while stepping", async ({ page }) => {
    await checkWrongWords(page, { isOnPhone: true });
    await button(page, "Show me").click();
    await expect(status(page, "What happened")).not.toBeEmpty();
    await button(page, "Task").click();
    await expect(task(page)).toBeInViewport();
    await button(page, "Verdicts").click();
    await expect(verdict(page, "reverse")).toBeInViewport();
    await expect(button(page, "Step back")).toBeInViewport();
  });
});

test("Show me stops a call that never ends", async ({ page }) => {
  await openFromDisk(page);
  await expect(task(page)).toBeVisible();
  await write(page, WRONG_WORDS.replace("i--", "i += 0").replace("reversed +=", 'reversed = "" +'));
  await button(page, "Check").click();
  await button(page, "Show me").click();
  await expectStep(page, "i > 0");
  await expect(status(page, "Run status")).toContainText("Stopped after");
});

test("a hosted assignment is corrected under the work, and needs no network after", async ({
  page,
  folders,
}) => {
  const address = "#/java?assignment=labs/words.zip";
  folders[ZIP] = hosted(WORDS);
  await page.goto(address);
  await expect(task(page)).toContainText("backwards");
  await write(page, RIGHT_WORDS);
  folders[ZIP] = hosted({ ...WORDS, "assignment.md": "# Mirrors\n\nDue on Friday." });
  await comeBack(page, address);
  await expect(task(page)).toContainText("Due on Friday");
  await expect(status(page, "Notice")).toContainText("has changed");
  folders[ZIP] = unreachable;
  await comeBack(page, address);
  await expect(status(page, "Notice")).toContainText("as you last had it");
  await button(page, "Check").click();
  await expectChecked(page, "Done: 2 of 2 pass");
  await expect(drafts(page)).toHaveCount(1);
});

test("an assignment that is missing, or on another site, is named", async ({ page }) => {
  await page.goto("#/java?assignment=labs/none.zip");
  await expect(alert(page)).toContainText("There is no “labs/none.zip” on this site");
  await page.goto("#/java?assignment=https://example.invalid/words.zip");
  await expect(alert(page)).toContainText("is not on this site");
});

test("a mistake in an assignment is the teacher's, and has its line", async ({ page }) => {
  const { "solution/Words.java": _, "hidden/SecretTest.java": __, ...copy } = WORDS;
  const mistake = { "assignment.toml": "version = 1\ncolour = 2\n" };
  await openFromDisk(page, { ...WORDS, ...mistake });
  await expect(alert(page)).toContainText("assignment.toml:2");
  await expect(task(page)).toHaveCount(0);
  await openFiles(page, { "Words.zip": zipped({ ...copy, ...mistake }) });
  await expect(task(page)).toBeVisible();
  await button(page, "Check").click();
  await expect(alert(page)).toContainText(/no fault of your work.*assignment.toml:2/);
});

test("a Deck that comes alone is lent what is given", async ({ page }) => {
  await page.goto("#/java");
  await openFiles(page, { "Deck.java": solution("deck") });
  await expect(files(page)).toHaveText(["Deck.java", "Card.java", "Game.java"]);
  await button(page, "Run").click();
  await expect(status(page, "Run status")).toContainText("Finished");
  await expect(problems(page).getByRole("listitem")).toHaveCount(0);
});
