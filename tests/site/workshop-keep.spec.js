// Links, and loading the workshop.
import { createHash } from "node:crypto";
import {
  alert,
  button,
  copied,
  downloaded,
  enter,
  expect,
  expectPrinted,
  fixture,
  hashedFile,
  output,
  printed,
  test,
} from "../support/site.js";
import { drafts, editor, expectStatus, write, writeAndRun } from "../support/workshop.js";

test("links of formats 1 and 2 open whole", async ({ page }) => {
  await page.goto(`#/java?code=${fixture("java-link-1.txt").trim()}`);
  await expectPrinted(page, ["21", "42"]);
  await page.goto(`#/java?code=${fixture("java-link-2.txt").trim()}`);
  await expectPrinted(page, ["1798500000123"]);
});

test("a link repeats a game that was seeded by the clock", async ({ page }) => {
  await writeAndRun(page, "void main() { IO.println(new Random(System.nanoTime()).nextLong()); }");
  await expectStatus(page, "Finished");
  const [address, shown] = [await copied(page, "Copy link"), await printed(page)];
  await page.goto("manifest.json");
  await page.goto(address);
  await expectPrinted(page, shown);
});

test("an example's seed does not stay on the student's own program", async ({ page }) => {
  await page.goto("#/java?example=dice&seed=5");
  await expectStatus(page, "Finished");
  await write(page, "void main() { IO.println(Math.random()); }");
  await expect(page).not.toHaveURL(/seed/);
  await button(page, "Run").click();
  await expect(output(page)).toHaveText(/^0\.\d+/);
  const first = await output(page).textContent();
  await button(page, "Run").click();
  await expect(output(page)).toHaveText(/\d/);
  await expect(output(page)).not.toHaveText(first);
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

for (const [name, ending, message] of [
  ["workshop-editor", ".js", "workshop could not be loaded"],
  ["workshop-engine", "_bg.wasm", "Java could not be loaded"],
]) {
  test(`when ${name}${ending} fails to download, there is a way on`, async ({
    page,
    context,
    faults,
  }) => {
    await context.route(hashedFile(name, ending), (route) => route.abort());
    await page.goto("#/java");
    await expect(alert(page)).toContainText(message);
    await context.unrouteAll();
    await button(page, "Try again").click();
    await button(page, "Run").click();
    await expectStatus(page, "Finished");
    faults.length = 0;
  });
}
