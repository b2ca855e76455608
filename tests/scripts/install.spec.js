// The command, installed as the README says and used away from the checkout.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";

test("cargo install --git gives one command, which runs and checks", { tag: "@full" }, () => {
  test.setTimeout(1_200_000);
  const folder = mkdtempSync(join(tmpdir(), "loops-and-luck-"));
  const run = (program, ...words) =>
    execFileSync(program, words, { cwd: folder, encoding: "utf8" });
  try {
    const repository = pathToFileURL(process.cwd()).href;
    run("cargo", "install", "--quiet", "--locked", "--debug", "--git", repository, "--root", ".");
    expect(readdirSync(join(folder, "bin"))).toEqual(["loops-and-luck"]);

    writeFileSync(join(folder, "Main.java"), "void main(String[] args) { IO.print(args[0]); }");
    expect(run("bin/loops-and-luck", "run", "Main.java", "--", "42")).toBe("42");
    copyFileSync("assignments/tests/solutions/loops/plain.java", join(folder, "FrootLoops.java"));
    expect(run("bin/loops-and-luck", "check", "FrootLoops.java")).toContain("loops,orange,pass");
  } finally {
    rmSync(folder, { recursive: true });
  }
});
