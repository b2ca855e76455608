// The workshop on a phone, where one thing has the screen at a time.
import { button, expect, field, output, sidewaysScroll, test } from "../support/site.js";
import {
  editor,
  expectChecked,
  expectStatus,
  group,
  highlighted,
  memory,
  problems,
  task,
  write,
} from "../support/workshop.js";

test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

const tabs = (page) => group(page, "On the screen");
const expectInFront = (page, name) => expect(tabs(page).locator("[aria-current]")).toHaveText(name);
const heightOf = async (part) => (await part.boundingBox()).height;

test("the screen goes to the output, the picture or the error, as each matters", async ({
  page,
}) => {
  await page.goto("#/java?example=dice&seed=1");
  await expectStatus(page, "Finished");
  await expectInFront(page, "Output");
  await expect(editor(page)).toBeHidden();
  expect(await heightOf(output(page))).toBeGreaterThan(350);

  await button(page, "Step through").tap();
  await expectInFront(page, "Picture");
  const step = await button(page, "Step").boundingBox();
  for (let presses = 0; presses < 8; presses++) await button(page, "Step").tap();
  await expect(group(page, "Frames").locator(".fresh").first()).toBeInViewport();
  expect(await heightOf(memory(page))).toBeGreaterThan(350);
  await expect(page.locator(".steps").getByRole("button")).toHaveText([
    "Step back",
    "Play",
    "Step",
    "More",
  ]);

  await button(tabs(page), "Code").tap();
  await expect(highlighted(page).first()).toBeInViewport();
  await expect(memory(page)).toBeHidden();
  expect(await button(page, "Step").boundingBox()).toEqual(step);
  await button(page, "More").tap();
  await button(page, "Next output").tap();
  await expect(button(page, "To end")).toBeInViewport();
  expect([await page.evaluate(() => scrollY), await sidewaysScroll(page)]).toEqual([0, 0]);

  await write(page, "void main() { IO.println(1 / 0); }");
  await button(page, "Run").tap();
  await expectStatus(page, "ArithmeticException");
  await expect(problems(page)).toBeVisible();
  await write(page, "void main() { IO.readln(); }");
  await editor(page).press("ControlOrMeta+Enter");
  await expect(field(page, "Input")).toBeFocused();
});

test("an assignment's task and verdicts take their turns too", async ({ page }) => {
  await page.goto("#/java?task=loops");
  await expect(tabs(page).getByRole("button")).toHaveText(["Code", "Task", "Verdicts", "Output"]);
  expect(await heightOf(task(page))).toBeGreaterThan(350);
  await button(page, "Check").tap();
  await expectChecked(page, "Done");
  await expectInFront(page, "Verdicts");
  await button(tabs(page), "Code").tap();
  await expect(editor(page)).toBeVisible();
  expect(await sidewaysScroll(page)).toBe(0);
});

test("over the keyboard, the code has all that is left but a row of symbols", async ({ page }) => {
  await page.goto("#/java");
  await write(page, "int n = 1");
  const symbols = group(page, "Symbols");
  await expect(symbols).toBeHidden();
  await page.setViewportSize({ width: 390, height: 360 });
  await expect(symbols).toBeInViewport({ ratio: 1 });
  expect((await page.locator(".editor").boundingBox()).y).toBe(0);
  expect(await heightOf(page.locator(".editor"))).toBeGreaterThan(260);

  await button(symbols, ";").tap();
  await expect(editor(page)).toHaveText("int n = 1;");
  await button(symbols, "Undo").tap();
  await expect(editor(page)).not.toHaveText("int n = 1;");
  await expect(editor(page)).toBeFocused();
  await button(symbols, "Done").tap();
  await expect(symbols).toBeHidden();
});
