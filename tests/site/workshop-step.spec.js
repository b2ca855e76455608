// Stepping through a student's program.
import {
  button,
  enter,
  expect,
  expectPrinted,
  output,
  pressByKeyboard,
  sidewaysScroll,
  status,
  tabTo,
  test,
} from "../support/site.js";
import {
  editor,
  expectStatus,
  expectStep,
  group,
  highlighted,
  openSource,
  variable,
  write,
} from "../support/workshop.js";

const SQUARES = `int square(int n) {
  return n * n;
}
void main() {
  int upperBound = 10, sum = 0;
  for (int i = 1; i <= upperBound; i++) {
    sum += square(i);
    IO.println(sum);
  }
}`;
const narration = (page) => status(page, "What happened");

test("output, variables and the slider lead to their steps", async ({ page }) => {
  await openSource(page, SQUARES);
  await output(page).getByText("14", { exact: true }).click();
  await expectStep(page, "IO.println(sum);");
  await expectPrinted(page, ["1", "5"]);
  await button(page, "sum").click();
  await expectStep(page, "sum += square(i);");
  await expect(variable(page, "sum")).toHaveText("5");

  const slider = page.getByRole("slider", { name: "Step" });
  await slider.fill(`${(await slider.getAttribute("max")) - 1}`);
  await expectStep(page, "i <= upperBound");
  await expect(narration(page)).toContainText("i <= upperBound → 11 <= 10 → false");
  await expect(variable(page, "i")).toHaveText("11 just changed");
});

test("a program is written, run and stepped through by keyboard alone", async ({ page }) => {
  await page.goto("#/java");
  await editor(page).waitFor();
  await tabTo(page.locator(".editor"));
  await write(page, SQUARES);
  for (const key of ["ArrowUp", "ArrowUp", "ArrowUp", "F9", "ControlOrMeta+Enter", "Escape"]) {
    await page.keyboard.press(key);
  }
  await expectStatus(page, "Finished");
  const press = async (name) => {
    await pressByKeyboard(button(page, name));
    await expect(button(page, name)).toBeFocused();
  };
  await page.keyboard.press("Shift+Tab");
  for (let presses = 0; presses < 5; presses++) await page.keyboard.press("Shift+Tab");
  await press("Step through");
  await tabTo(page.locator(".editor"));
  await page.keyboard.press("Escape");
  await press("Next breakpoint");
  await expectStep(page, "sum += square(i);");
  await page.keyboard.press("Enter");
  await expect(variable(page, "i")).toHaveText("2");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Enter");
  await expect(variable(page, "i")).toHaveText("1");
});

test("over passes a call, out leaves it, and a line's number sets a breakpoint", async ({
  page,
}) => {
  await openSource(page, SQUARES, "&at=0");
  await expectStep(page, "main");
  await page.locator(".cm-lineNumbers").getByText("2", { exact: true }).click();
  await button(page, "Next breakpoint").click();
  await expectStep(page, "return n * n;");
  await expect(group(page, "Frames").getByRole("heading", { level: 3 })).toHaveCount(2);
  await button(page, "Step out").click();
  await expectStep(page, "IO.println(sum);");
  await button(page, "Next output").click();
  await expect(variable(page, "sum")).toContainText("5");
  await button(page, "sum").click();
  await expectStep(page, "sum += square(i);");
  await button(page, "Step over").click();
  await expectStep(page, "IO.println(sum);");
});

test("references are arrows to their objects", async ({ page }) => {
  await page.goto("#/java?example=aliasing&at=5");
  await expect(variable(page, "yours")).toHaveText(await variable(page, "mine").textContent());
  await expect(page.locator(".arrow")).toHaveCount(3);
  await expect(group(page, "Heap").locator(".fresh")).toHaveText("00 just changed");
});

test("a long array and a deep stack are shown a page at a time", async ({ page }) => {
  await openSource(
    page,
    `int[] a = new int[10000];
    void down(int n) { if (n > 0) down(n - 1); else { a[9000] = 7; IO.println("End"); } }
    void main() { down(4998); }`,
  );
  await output(page).getByText("End").click();
  await expect(page.getByText("of 5,000 calls")).toBeVisible();
  await expect(group(page, "Heap").locator(".fresh")).toHaveText("90007 just changed");
  await button(page, "Earlier calls").click();
  await expect(variable(page, "n").last()).toHaveText("8");
  await page.getByRole("slider", { name: "Shown elements" }).fill("40");
  await expect(group(page, "Heap").getByRole("term").last()).toHaveText("79");
});

test("the input that Scanner has yet to read is shown", async ({ page }) => {
  await page.goto("#/java?example=nextint");
  await enter(page, "Input", "5");
  await expectStatus(page, "Finished");
  await output(page).getByText("On which color?").click();
  await expect(group(page, "Unread input")).toContainText("⏎");
});

test("predict=on asks before it shows", async ({ page }) => {
  await openSource(
    page,
    "void main() { int n = 2; if (n > 1) IO.println(n * 3); }",
    "&predict=on&at=2",
  );
  await expect(page.getByText("Is n > 1 true?")).toBeVisible();
  await expect(narration(page)).not.toContainText("true");
  await button(page, "True").click();
  await enter(page, "What line is printed next?", "6");
  await expectPrinted(page, ["6"]);
});

for (const [width, height, extra] of [
  [1280, 800, ""],
  [1366, 650, ""],
  [760, 500, "&embed=on"],
]) {
  test(`what a press changes is in view at ${width} by ${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.goto(`#/java?example=dice&seed=1${extra}`);
    await expectStatus(page, "Finished");
    await expect(output(page).locator("span").last()).toBeInViewport();
    await expect(page.getByRole("navigation")).toHaveCount(extra ? 0 : 1);
    await button(page, "Step through").click();
    await expect(narration(page)).toContainText("Begin");
    const before = await button(page, "Step").boundingBox();
    for (let step = 1; step <= 8; step++) await button(page, "Step").click();
    await expect(group(page, "Frames").locator(".fresh").first()).toBeInViewport();
    for (const part of [highlighted(page).first(), narration(page), output(page)]) {
      await expect(part).toBeInViewport();
    }
    expect(await button(page, "Step").boundingBox()).toEqual(before);
    expect([await page.evaluate(() => scrollY), await sidewaysScroll(page)]).toEqual([0, 0]);
  });
}

test("a link to a step of an endless program that sleeps opens there", async ({ page }) => {
  const source = `void main() throws Exception {
    for (int hour = 1; ; hour++) { IO.println(hour); Thread.sleep(3_600_000); }
  }`;
  await openSource(page, source, "&at=12");
  await expect(variable(page, "hour")).toHaveText("3");
  await expect(output(page)).toHaveText("1 2 3");
  await button(page, "Step").click();
  await expect(page.getByText("Step 13 of")).toBeVisible();
});

test("a step's highlight is one piece, across brackets too", async ({ page }) => {
  await page.goto(`#/java?at=1&source=${encodeURIComponent("void main() { IO.println(1); }")}`);
  await expect(page.locator(".cm-content .step")).toHaveText(["IO.println(1);"]);
});

test("on a phone's side, an exception leaves the step buttons in view", async ({ page }) => {
  await page.setViewportSize({ width: 740, height: 350 });
  await page.goto(`#/java?at=1&source=${encodeURIComponent("void main() { (new int[0])[0]++; }")}`);
  await expect(narration(page)).toContainText("throws ArrayIndexOutOfBoundsException");
  await expect(button(page, "Step back")).toBeInViewport({ ratio: 1 });
});
