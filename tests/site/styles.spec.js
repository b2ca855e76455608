// Each screen's style sheets reach that screen alone.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

const sheets = readdirSync("styles", { recursive: true }).filter(
  (file) => file.endsWith(".css") && !file.startsWith("common"),
);

/** Runs in the page: what opens each of a sheet's outermost rules, other than its keyframes. */
function outermostRules(text) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  const rules = [...sheet.cssRules].filter((rule) => !(rule instanceof CSSKeyframesRule));
  return rules.map((rule) => rule.cssText.split(" {")[0]);
}

test("a screen's sheet is one rule, under that screen's class", async ({ page }) => {
  expect(sheets.length).toBeGreaterThan(0);
  for (const file of sheets) {
    const rules = await page.evaluate(outermostRules, readFileSync(`styles/${file}`, "utf8"));
    expect(rules, file).toEqual([expect.stringMatching(/^\.[a-z]+-screen$/)]);
  }
});
