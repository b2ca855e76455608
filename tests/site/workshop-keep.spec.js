// Drafts, links, and loading the workshop.
import { createHash } from "node:crypto";
import { unreachable } from "../support/hosts.js";
import { test as offlineTest, visit } from "../support/offline.js";
import {
  alert,
  button,
  copied,
  downloaded,
  enter,
  expect,
  expectPrinted,
  FOLDER,
  field,
  fixture,
  link,
  output,
  test,
} from "../support/site.js";
import { editor, expectStatus, files, write, writeAndRun } from "../support/workshop.js";

const drafts = (page) => page.locator("[aria-label=Drafts] li");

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
  await expect(drafts(second)).toContainText(["<i>Lab 3"]);
});

test("a draft and a link of format 1 open whole", async ({ page }) => {
  await page.goto("manifest.json");
  await page.evaluate(
    ([key, draft]) => localStorage.setItem(key, draft),
    [`loops-and-luck:${FOLDER}:java-draft:1798500000000-7`, fixture("java-draft-1.json")],
  );
  await page.goto("./#/java");
  await expect(files(page)).toHaveText(["Twice.java", "scores.txt"]);
  await page.goto(`#/java?code=${fixture("java-link-1.txt").trim()}`);
  await expectPrinted(page, ["21", "42"]);
});

test("with storage full there is a message, and the text stays", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await writeAndRun(page, "void main() { IO.println(1); }");
  await expect(alert(page)).toContainText("not saved");
  await expectPrinted(page, ["1"]);
});

test("a link repeats the input, the draws and the step, and overwrites no draft", async ({
  page,
}) => {
  await writeAndRun(page, "void main() { IO.println(IO.readln() + Math.random()); IO.println(); }");
  await enter(page, "Input", "Draw ");
  await expectStatus(page, "Finished");
  await button(page, "Step through").click();
  await button(page, "Next output").click();
  await button(page, "Step").click();
  await expect(output(page)).toContainText("Draw 0.");
  const [address, shown] = [await copied(page, "Copy link"), await output(page).textContent()];

  await write(page, "class Mine {}");
  await page.goto("manifest.json");
  await page.goto(address);
  await expect.poll(() => output(page).textContent()).toBe(shown);
  await expect(page.getByText("Step 2 of")).toBeVisible();
  await write(page, "class Theirs {}");
  await expect(drafts(page)).toHaveCount(2);
  await page.reload();
  await expect(editor(page)).toHaveText("class Theirs {}");

  await page.goto(address.slice(0, -20));
  await expect(alert(page)).toContainText("cut short");
  await expect(editor(page)).toHaveText("class Theirs {}");
});

test("a program too long for a link offers its files", async ({ page }) => {
  const noise = (_, line) => `// ${createHash("sha256").update(`${line}`).digest("base64")}`;
  const source = Array.from({ length: 500 }, noise).join("\n");
  await page.goto("#/java");
  await write(page, source);
  await button(page, "Copy link").click();
  await expect(alert(page)).toContainText("too long");
  expect(await downloaded(button(alert(page), "Download files"))).toBe(source);
});

for (const [file, message] of [
  ["workshop-editor.js*", "workshop could not be loaded"],
  ["workshop-engine_bg.wasm*", "Java could not be loaded"],
]) {
  test(`when ${file} fails to download, there is a way on`, async ({ page, context, faults }) => {
    await context.route(`**/${file}`, (route) => route.abort());
    await page.goto("#/java");
    await expect(alert(page)).toContainText(message);
    await context.unrouteAll();
    await button(page, "Try again").click();
    await button(page, "Run").click();
    await expectStatus(page, "Finished");
    faults.length = 0;
  });
}

offlineTest("once it has been opened, the workshop works offline", async ({ page, folders }) => {
  const isKept = () => page.evaluate(async () => !!(await caches.match("workshop-engine_bg.wasm")));
  await visit(page);
  expect(await isKept()).toBe(false);
  await link(page, "Java").click();
  await expect.poll(isKept).toBe(true);
  folders[FOLDER] = unreachable;
  await page.reload();
  await button(page, "Run").click();
  await expectStatus(page, "Finished");
});
