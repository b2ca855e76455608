// The notices that the licences of the shipped crates and npm packages ask for.
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { unreachable } from "../support/hosts.js";
import { test, visit } from "../support/offline.js";
import { expect, FOLDER, link } from "../support/site.js";

const notices = () => readFileSync("dist/licences.txt", "utf8");
const heading = (name) => RegExp(`^${name} \\d\\S* \\(`, "m");

test("the footer leads to the licences, with no network too", async ({ page, folders }) => {
  await visit(page);
  folders[FOLDER] = unreachable;
  await link(page.getByRole("contentinfo"), "Licences").click();
  await expect(page.locator("body")).toContainText("Permission is hereby granted");
  expect(await page.evaluate(() => document.characterSet)).toBe("UTF-8");
});

test("what is shipped is listed with its own notice", () => {
  const npmPackages = ["@codemirror/view", "@lezer/java", "idb-keyval", "workbox-core"];
  for (const name of [...npmPackages, "yew", "statrs", "num-bigint"]) {
    expect(notices()).toMatch(heading(name));
  }
  for (const name of ["@codemirror/view", "workbox-core"]) {
    expect(notices()).toContain(readFileSync(`node_modules/${name}/LICENSE`, "utf8").trim());
  }
});

test("what only builds or tests the site is not listed", () => {
  for (const name of ["esbuild", "@playwright/test", "syn", "proptest", "walkdir"]) {
    expect(notices()).not.toMatch(heading(name));
  }
});

test("the notices name no folder of the machine that built them", () => {
  for (const folder of [`${process.cwd()}/`, `${homedir()}/`, "node_modules", "registry"]) {
    expect(notices()).not.toContain(folder);
  }
});
