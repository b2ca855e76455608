// That the workshop loses no work.
import { strToU8, zipSync } from "fflate";
import {
  alert,
  button,
  downloaded,
  expect,
  FOLDER,
  field,
  fixture,
  menu,
  status,
  test,
} from "../support/site.js";
import { drafts, editor, files, openFiles, removeOpenFile, write } from "../support/workshop.js";

const DATABASE = `loops-and-luck:${FOLDER}:java`;
const lines = (page) => page.locator(".cm-line");

/** Gives what the database holds, after putting `change`, an id and a text, in it. */
const stored = (page, change) =>
  page.evaluate(
    async ([name, change]) => {
      const result = (request) =>
        new Promise((resolve) =>
          request.addEventListener("success", () => resolve(request.result)),
        );
      const database = await result(indexedDB.open(name));
      const store = database.transaction("drafts", "readwrite").objectStore("drafts");
      if (change) store.put(change[1], change[0]);
      return result(store.getAll());
    },
    [DATABASE, change],
  );
const expectStored = (page, text) =>
  expect.poll(async () => (await stored(page)).join()).toContain(text);

test("a draft survives a reload and a second tab, and can be named and deleted", async ({
  page,
  context,
}) => {
  await page.goto("#/java");
  await write(page, "class Mine {}");
  await page.reload();
  await expect(editor(page)).toHaveText("class Mine {}");
  const second = await context.newPage();
  await second.goto("#/java");
  await write(second, "class Ours {}");
  await expect(editor(page)).toHaveText("class Ours {}");

  await button(page, "Programs").click();
  await field(page, "Name of this draft").fill("<i>Lab 3");
  await button(page, "Delete <i>Lab 3").click();
  await expect(drafts(second)).toHaveCount(0);
  await button(page, "Undo").click();
  await expect(editor(page)).toHaveText("class Ours {}");
  await expect(drafts(second)).toContainText([`<i>Lab 3`]);
  await expect(drafts(second)).toContainText([`${new Date().getFullYear()}`]);
});

test("a draft of format 1 moves to the database whole", async ({ page }) => {
  const key = `loops-and-luck:${FOLDER}:java-draft:1798500000000-7`;
  await page.goto("manifest.json");
  await page.evaluate((item) => localStorage.setItem(...item), [key, fixture("java-draft-1.json")]);
  await page.goto("./#/java");
  await expect(files(page)).toHaveText(["Twice.java", "scores.txt"]);
  await expect.poll(() => page.evaluate((key) => localStorage.getItem(key), key)).toBe(null);
  const { project } = JSON.parse(fixture("java-draft-1.json"));
  expect((await stored(page)).map(JSON.parse)).toMatchObject([{ name: "Lab 3", project }]);
});

test("a removed file comes back after typing and a reload, until it is erased", async ({
  page,
}) => {
  await page.goto("#/java");
  await openFiles(page, { "A.java": "class A {}", "B.java": "class B {}", "C.java": "class C {}" });
  await removeOpenFile(page);
  await expect(button(page, "Bring it back")).toBeInViewport();
  await write(page, "class B { }");
  await expect(button(page, "Bring it back")).toBeVisible();
  await page.reload();
  await button(page, "Bring back A.java").click();
  await expect(editor(page)).toHaveText("class A {}");

  await removeOpenFile(page);
  await button(page, "Erase these for good").click();
  await button(page, "Erase").click();
  await expect.poll(async () => (await stored(page)).join()).not.toContain("class A");
});

test("each of two tabs undoes only its own edits, and keeps its caret and breakpoints", async ({
  page,
  context,
}) => {
  await page.goto("#/java");
  await openFiles(page, { "A.java": "class A {}", "B.java": "one\ntwo\nthree" });
  await button(page, "B.java").click();
  await expect(lines(page)).toHaveCount(3);
  await editor(page).press("ControlOrMeta+End");
  await page.keyboard.type("!");
  await page.keyboard.press("F9");
  await expectStored(page, "three!");

  const second = await context.newPage();
  await second.goto("#/java");
  await removeOpenFile(second);
  await expect(lines(second)).toHaveCount(3);
  await editor(second).press("ControlOrMeta+Home");
  await second.keyboard.insertText("zero\n");
  await expect(lines(page)).toHaveText(["zero", "one", "two", "three!"]);
  await expect(page.locator(".cm-lineNumbers .breakpoint")).toHaveText("4");

  await page.keyboard.type("?");
  await expect(lines(page).last()).toHaveText("three!?");
  for (let presses = 0; presses < 4; presses++) await page.keyboard.press("ControlOrMeta+z");
  await expect(lines(second)).toHaveText(["zero", "one", "two", "three"]);
  await expect(files(page)).toHaveText(["B.java"]);
});

test("an assignment's link opens the student's work, with a way to start again", async ({
  page,
}) => {
  await page.goto("#/java?task=loops");
  await expect(editor(page)).toContainText("FrootLoops");
  await write(page, "public class FrootLoops { int mine; }");
  await page.goto("manifest.json");
  await page.goto("./#/java?task=loops");
  await expect(editor(page)).toContainText("mine");
  await button(page, "Start again").click();
  await expect(editor(page)).not.toContainText("mine");
  await button(page, "Bring back my work").click();
  await expect(editor(page)).toContainText("mine");
  await expect(drafts(page)).toHaveCount(1);
});

test("with storage full the warning stays, and leaving asks first", async ({ page }) => {
  await page.addInitScript(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...given) {
      if (!window.hasRoom) throw new DOMException("Full", "QuotaExceededError");
      return put.apply(this, given);
    };
  });
  await page.goto("#/java");
  await write(page, "public class Mine {}");
  await expect(alert(page)).toContainText("“Mine” are not saved");
  await button(page, "Recursion").click();
  await expect(editor(page)).not.toContainText("Mine");
  await expect(alert(page)).toContainText("“Mine” are not saved");

  const asked = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe("beforeunload");
  await (await asked).dismiss();
  await page.evaluate(() => Object.assign(window, { hasRoom: true }) && undefined);
  await button(page, "Try saving again").click();
  await expect(alert(page)).toHaveCount(0);
  await expectStored(page, "class Mine");
});

test("there is room for many projects with large data files", async ({ page }) => {
  await page.goto("#/java");
  for (let count = 1; count <= 6; count++) {
    await openFiles(page, { [`Lab${count}.java`]: "", "words.txt": "aardvark\n".repeat(170_000) });
    await expect(drafts(page)).toHaveCount(count);
  }
  await expectStored(page, "Lab6");
  await page.reload();
  await expect(drafts(page)).toHaveCount(6);
});

test("a draft that another tab writes in a later format is left alone", async ({ page }) => {
  await page.goto("#/java");
  await write(page, "class Mine {}");
  await expectStored(page, "class Mine");
  const draft = JSON.parse((await stored(page))[0]);
  const later = JSON.stringify({ ...draft, version: 99 });
  await stored(page, [draft.id, later]);
  await page.keyboard.type(" // more");
  await expect(status(page, "Notice")).toContainText("left as they are");
  await expectStored(page, "// more");
  expect(await stored(page)).toContain(later);
});

test("in Safari the page suggests a file of all the drafts, which opens again", async ({
  page,
  browser,
  baseURL,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." }),
  );
  await page.goto("#/java");
  await openFiles(page, { "A.java": "class A {}" });
  await expect(drafts(page)).toHaveCount(1);
  await openFiles(page, { "B.java": "class B {}" });
  await expect(drafts(page)).toHaveCount(2);
  const reminder = status(page, "Reminder");
  await expect(reminder).toContainText("after a week");
  const file = await downloaded(button(reminder, "Save all drafts to a file"));
  await expect(reminder).toHaveCount(0);

  const elsewhere = await browser.newPage({ baseURL, serviceWorkers: "block" });
  await elsewhere.goto("#/java");
  await openFiles(elsewhere, { "java-drafts.json": file });
  await expect(drafts(elsewhere)).toContainText(["B", "A"]);
  await expect(editor(elsewhere)).toHaveText("class B {}");
  await elsewhere.close();
});

test("UTF-16 opens as it is, and any other encoding is asked for", async ({ page }) => {
  const source = 'class Shop { String price = "£5 café"; }';
  await page.goto("#/java");
  await openFiles(page, { "Shop.java": Buffer.from(`\ufeff${source}`, "utf16le") });
  await expect(editor(page)).toHaveText(source);

  await openFiles(page, { "Old.java": Buffer.from(`${source} // old`, "latin1") });
  await expect(alert(page)).toContainText("In “Old.java”, line 1 is not UTF-8");
  await expect(drafts(page)).toHaveCount(1);
  await menu(page, "Encoding").selectOption("Cyrillic (Windows-1251)");
  await expect(page.getByText("Ј5 cafй")).toBeVisible();
  await menu(page, "Encoding").selectOption("Western (Windows-1252)");
  await button(page, "Open").click();
  await expect(editor(page)).toHaveText(`${source} // old`);
});

test("a zip's README opens, and what is left out is named", async ({ page }) => {
  const entries = ["./Game.java", "./README.md", "./logo.png"].map((name) => [name, strToU8("")]);
  await page.goto("#/java");
  await openFiles(page, { "Lab.zip": zipSync(Object.fromEntries(entries)) });
  await expect(files(page)).toHaveText(["Game.java", "README.md"]);
  await expect(status(page, "Notice")).toContainText("“logo.png”");
});

test("removing the last file but one leaves the focus on the tabs", async ({ page }) => {
  await page.goto("#/java?task=loops");
  await removeOpenFile(page);
  await expect(button(page, "Driver.java")).toBeFocused();
});
