// Working the Java workshop.
import { readFileSync } from "node:fs";
import { button, expect, field, status } from "./site.js";

export const editor = (page) => field(page, "Java source");
export const problems = (page) => page.getByRole("list", { name: "Problems" });
export const group = (page, name) => page.getByRole("group", { name, exact: true });
export const files = (page) => group(page, "Files").getByRole("button");
export const drafts = (page) => page.locator("[aria-label=Drafts] li");
export const task = (page) => page.getByRole("region", { name: "Task" });
export const memory = (page) => page.getByRole("region", { name: "Memory" });
export const highlighted = (page) => page.locator(".cm-content .step");

/** A variable's value among the calls. */
export const variable = (page, name) =>
  group(page, "Frames")
    .locator("dl > div", { has: button(page, name) })
    .getByRole("definition");

export const expectStatus = (page, text) => expect(status(page, "Run status")).toContainText(text);
export const expectStep = (page, code) =>
  expect.poll(async () => (await highlighted(page).allTextContents()).join("")).toBe(code);

/** A link runs its program at once. */
export const openSource = (page, source, more = "") =>
  page.goto(`#/java?source=${encodeURIComponent(source)}${more}`);

/** A phone shows one pane at a time. */
export async function removeOpenFile(page) {
  await button(page, "More tools").click();
  await button(page, "Remove file").click();
}

export async function showCode(page) {
  if (page.viewportSize().width < 700) await button(page, "Code").click();
}

export async function write(page, source) {
  await editor(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(source);
}

export async function writeAndRun(page, source) {
  await page.goto("#/java");
  await write(page, source);
  await button(page, "Run").click();
}

export const openFiles = (page, texts, label = "Open files") =>
  page.getByLabel(label, { exact: true }).setInputFiles(
    Object.entries(texts).map(([name, text]) => ({
      name,
      mimeType: "application/octet-stream",
      buffer: Buffer.from(text),
    })),
  );

export const expectChecked = (page, text) =>
  expect(status(page, "Check status")).toContainText(text);
export const verdict = (page, check) =>
  page.getByRole("listitem").filter({ has: page.locator("b").getByText(check, { exact: true }) });

/** One of the programs whose pictures are tested at every step. */
export const textbook = (name) =>
  readFileSync(`crates/picture/tests/textbook/programs/${name}.java`, "utf8");

/** A right answer to an assignment, perhaps with one change. */
export const solution = (task, from = "", to = "") =>
  readFileSync(`assignments/tests/solutions/${task}/plain.java`, "utf8").replace(from, to);
