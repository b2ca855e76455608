// A course's folder, and its JUnit tests.
import { strToU8, zipSync } from "fflate";
import { button, copied, expect, expectPrinted, menu, test } from "../support/site.js";
import {
  editor,
  expectStatus,
  group,
  openFiles,
  problems,
  removeOpenFile,
  write,
} from "../support/workshop.js";

const zipped = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));
const sum = (sign) =>
  `package sums;\npublic class Sum {\n  static int of(int a, int b) {\n    return a ${sign} b;\n  }\n}`;
const LAB = {
  "lab/pom.xml": "<project/>",
  "lab/src/main/java/module-info.java": "module sums {}",
  "lab/src/main/java/sums/Sum.java": sum("-"),
  "lab/src/main/java/sums/Unfinished.java": "package sums; class Unfinished { int x }",
  "lab/src/test/java/sums/SumTest.java": `package sums;
    import static org.junit.Assert.assertEquals;
    import org.junit.Test;
    public class SumTest {
      @Test public void zeros() { assertEquals(0, Sum.of(0, 0)); }
      @Test public void small() { assertEquals(3, Sum.of(1, 2)); }
    }`,
};

test("a lab's tests run from its zip, and a failure leads back to the fault", async ({ page }) => {
  await page.goto("#/java");
  await openFiles(page, { "lab.zip": zipped(LAB) });
  await button(page, "Unfinished.java").click();
  await expect(problems(page)).toContainText("Unfinished.java:1");
  await button(page, "Run").click();
  await expectStatus(page, "1 passed, 1 failed");
  const failure = group(page, "Tests").getByRole("listitem").first();
  await expect(failure).toContainText("expected:<3> but was:<-1>");
  await button(failure, "Show me").click();
  await expect(group(page, "Frames")).toContainText("SumTest.small");
  await button(page, "Step back").click();
  await expect(group(page, "Frames")).toContainText("Sum.of");
  const address = await copied(page, "Copy link");

  await write(page, sum("+"));
  await button(page, "Run").click();
  await expectStatus(page, /Finished: 2 passed$/);
  await page.goto(address);
  await expect(group(page, "Frames")).toContainText("Sum.of");
});

test("Run starts the open file of a course, with the classes beside it", async ({ page }) => {
  const labs = Array.from({ length: 150 }, (_, lab) => [
    [`course/lab${lab}/Main.java`, "void main() { IO.println(Lab.NUMBER); }"],
    [`course/lab${lab}/Lab.java`, `class Lab { static int NUMBER = ${lab}; }`],
  ]);
  await page.goto("#/java");
  await openFiles(page, { "course.zip": zipped(Object.fromEntries(labs.flat())) });
  await menu(page, "File").selectOption("Main.java in lab42");
  await expect(menu(page, "Class to run")).toHaveValue("Main in lab42/Main.java");
  await button(page, "Run").click();
  await expectPrinted(page, ["42"]);
  await menu(page, "File").selectOption("Lab.java in lab42");
  await expect(editor(page)).toContainText("42");
  await write(page, "class Lab { static int NUMBER = -1; }");
  await button(page, "Run").click();
  await expectPrinted(page, ["-1"]);
});

test("a large project is kept through a change, a removal and a reload", async ({ page }) => {
  const main = (call) => `void main() { IO.println(new File("words.txt").${call}()); }`;
  await page.goto("#/java");
  await openFiles(page, {
    "Main.java": main("exists"),
    "Spare.java": "class Spare {}",
    "words.txt": "word\n".repeat(1_200_000),
  });
  await button(page, "Spare.java").click();
  await removeOpenFile(page);
  await button(page, "Main.java").click();
  await write(page, main("length"));
  await button(page, "Run").click();
  await expectPrinted(page, ["6000000"]);
  await page.reload();
  await button(page, "Run").click();
  await expectPrinted(page, ["6000000"]);
});

test("Step through takes the open file's class, and not the one that last ran", async ({
  page,
}) => {
  const printing = (name) => `class ${name} { void main() { IO.println("${name}"); } }`;
  await page.goto("#/java");
  await openFiles(page, { "A.java": printing("A"), "B.java": printing("B") });
  await button(page, "Run").click();
  await expectStatus(page, "Finished");
  await button(page, "B.java").click();
  await button(page, "Step through").click();
  await expect(group(page, "Frames")).toContainText("B.main");
});
