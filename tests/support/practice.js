// Solving the site's exercises.
import { readdirSync, readFileSync } from "node:fs";
import { button, expect } from "./site.js";
import { editor, expectChecked, group, showCode, write } from "./workshop.js";

/** Types the solution of an exercise that has one file, and has it checked. */
export async function solve(page, name) {
  const folder = `practice/${name}/solution`;
  const [file] = readdirSync(folder);
  await expect(button(page, "Task")).toBeVisible();
  await showCode(page);
  await expect(editor(page)).toContainText(`class ${file.replace(".java", "")}`);
  await write(page, readFileSync(`${folder}/${file}`, "utf8"));
  await button(page, "Check").click();
  await expectChecked(page, "Done");
  await expect(group(page, "What next")).toContainText("Solved");
}
