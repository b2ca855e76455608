// The picture of a step, as the page draws it. Its geometry is tested in the crate `picture`.
import { execFileSync } from "node:child_process";
import { button, downloaded, expect, test } from "../support/site.js";
import { editor, group, memory, openSource, textbook, variable } from "../support/workshop.js";

test("a matrix is a grid, with its indexes marked and its text inside its cells", async ({
  page,
}) => {
  await openSource(page, textbook("MatrixProduct"), "&at=13");
  const heap = group(page, "Heap");
  await expect(heap.getByRole("heading", { level: 3 })).toHaveCount(3);
  await expect(heap.locator(".marked dt")).toHaveText(["[0][1]", "[1][0]", "[0][0]"]);
  await expect(heap.getByText("k is at 1")).toHaveCount(2);
  const overflowing = await memory(page)
    .locator("h3, dd, .name, .mark")
    .evaluateAll((parts) => parts.filter((part) => part.scrollWidth > part.clientWidth).length);
  expect(overflowing).toBe(0);
});

test("a recursion has a tree of calls, and a return shows its value", async ({ page }) => {
  await openSource(page, textbook("Factorial"), "&at=26");
  const calls = page.getByRole("list", { name: "Tree of calls" }).getByRole("listitem");
  await expect(calls).toHaveCount(11);
  await expect(calls.nth(8)).toHaveText("fact(2) → 2 is running");
  await expect(calls.nth(7)).toHaveText("fact(3) is waiting");
  await button(page, "Step").click();
  await expect(calls.nth(7)).toHaveText("fact(3) → 6 is running");
  await expect(group(page, "Frames").locator(".fresh")).toHaveText("returns6 just changed");
});

test("a reference brings in an object that there was no room for", async ({ page }) => {
  await openSource(
    page,
    `record Node(int n, Node next) {}
    static final int LENGTH = 50;
    void main() {
      Node head = null;
      for (int n = LENGTH; n > 0; n--) head = new Node(n, head);
    }`,
    "&at=9999",
  );
  const value = (n) => group(page, "Heap").getByRole("definition").getByText(n, { exact: true });
  await expect(value("40")).toBeAttached();
  await expect(value("41")).not.toBeAttached();
  await group(page, "Heap").getByRole("button").last().press("Enter");
  await expect(value("41")).toBeInViewport();

  await expect(page.getByText("Main.LENGTH = 50")).toBeHidden();
  await page.getByText("Constants").click();
  await expect(page.getByText("Main.LENGTH = 50")).toBeVisible();
});

test("the picture fills the screen, steps there, and is saved as an SVG", async ({ page }) => {
  await openSource(page, textbook("BubbleSort"), "&at=9");
  const array = page.locator(".object");
  const small = await array.boundingBox();
  await button(page, "Fill the screen").click();
  await expect(editor(page)).toBeHidden();
  await expect.poll(async () => (await array.boundingBox()).width).toBeGreaterThan(small.width);
  await button(page, "Step").click();
  await expect(variable(page, "j")).toBeInViewport();

  const svg = await downloaded(button(page, "Download SVG"));
  expect(svg).toContain("<title>Step 10: ");
  expect(svg).toContain(">37</tspan>");
  expect(execFileSync("rsvg-convert", { input: svg }).length).toBeGreaterThan(1000);
  await page.keyboard.press("Escape");
  await expect(editor(page)).toBeVisible();
});
