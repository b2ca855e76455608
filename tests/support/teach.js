// Working the page where a teacher sets an assignment.
import { button } from "./site.js";

export const list = (page, name) => page.getByRole("list", { name, exact: true });
export const checks = (page) => list(page, "Students see these").getByRole("listitem");
export const hiddenChecks = (page) => list(page, "Hidden, for marking").getByRole("listitem");

export async function openExample(page, step) {
  await page.goto("#/teach");
  await button(page, "See an example").click();
  await page.getByRole("heading", { name: "Count the vowels" }).waitFor();
  await button(page, step).click();
}
