// Check my output, in the page. The kinds of paste are tested natively.
import { alert, button, expect, field, output, status, test } from "../support/site.js";

const verdict = (page) => status(page, "Check result").locator(".verdict");
const box = (page) => field(page, "Your output");

async function paste(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await box(page).focus();
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+v");
}

test("a verdict is green, red, or neither when it cannot tell", async ({ page }) => {
  await page.goto("#/loops?from=2&to=5&step=3");
  for (const [text, look] of [
    ["2\n5", "right"],
    ["2\n5\n8", "wrong"],
    ["Main.java:3: error: ';' expected\n1 error", "unsure"],
  ]) {
    await box(page).fill(text);
    await expect(verdict(page)).toContainClass(look);
  }
});

test("the site's own Run all passes, loop by loop", async ({ page }) => {
  await page.goto("#/loops?loop=all&seed=1");
  await box(page).fill(await output(page).textContent());
  await expect(verdict(page)).toContainText(/red\(1, 10, 1\).*green\(1, 10, 1\).*purple\(\)/);
  await expect(verdict(page)).not.toContainClass("wrong");
});

test("a long paste is checked without being laid out", async ({ page }) => {
  await page.goto("#/loops?to=100000");
  await box(page).fill("1\n");
  await paste(page, Array.from({ length: 99_999 }, (_, index) => index + 2).join("\n"));
  await expect(verdict(page)).toContainText("It matches red(1, 100000, 1)");
  await expect(page.getByText("100,000 lines is too long to show")).toBeVisible();
  await expect(box(page)).toHaveValue("");
  await button(page, "Clear the paste").click();
  await expect(verdict(page)).toHaveCount(0);
});

test("a paste over 1 MB is refused", async ({ page }) => {
  await page.goto("#/loops");
  await paste(page, "1\n".repeat(600_000));
  await expect(alert(page)).toContainText("over 1 MB");
  await expect(box(page)).toHaveValue("");
});
