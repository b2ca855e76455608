// Running a program: its input, its output and its ends.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import {
  button,
  downloaded,
  enter,
  expect,
  expectPrinted,
  field,
  link,
  output,
  test,
} from "../support/site.js";
import {
  expectStatus,
  expectStep,
  files,
  openFiles,
  openSource,
  problems,
  variable,
  writeAndRun,
} from "../support/workshop.js";

const ADDING = `void main() {
  var in = new Scanner(System.in);
  int sum = 0;
  while (in.hasNextInt()) sum += in.nextInt();
  IO.println("Sum " + sum);
}`;

test("lines are typed, pasted and ended, and can be given again", async ({ page }) => {
  await writeAndRun(page, ADDING);
  await expectStatus(page, "Waiting for input");
  await expect(field(page, "Input")).toBeFocused();
  await enter(page, "Input", "1");
  await enter(page, "Input", "2\n3\n");
  await button(page, "End input").click();
  await expectPrinted(page, ["1", "2", "3", "Sum 6"]);
  await expect(output(page)).toBeFocused();
  expect(await downloaded(button(page, "Download output"))).toBe("Sum 6\n");

  await page.keyboard.press("ControlOrMeta+Enter");
  await enter(page, "Input", "4 x");
  await expectPrinted(page, ["4 x", "Sum 4"]);
  await page.locator(".cm-line").last().click();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.insertText("IO.println(in.next());");
  await button(page, "Run again with the same input").click();
  await expectPrinted(page, ["4 x", "Sum 4", "x"]);
});

test("after an exception, one press goes to the step before it", async ({ page }) => {
  await openSource(
    page,
    "void main() {\nint[] a = new int[3];\nfor (int i = 0; ; i++)\na[i] = 1;\n}",
  );
  await expectStatus(page, "Stopped by ArrayIndexOutOfBoundsException");
  await expect(problems(page)).toContainText("Main.java:4");
  await button(page, "Go to the step before it").click();
  await expectStep(page, "a[i] = 1;");
  await expect(variable(page, "i")).toContainText("3");
});

test("an endless loop streams, stops, is named, and can be stepped through", async ({ page }) => {
  await openSource(page, "void main() {\nint i = 1;\nwhile (i <= 10) {\nIO.println(i);\n}\n}");
  await expect(page.getByText("before those went")).toBeVisible();
  expect(await output(page).locator("span").count()).toBeLessThanOrEqual(100);
  await button(page, "Stop").click();
  await expectStatus(page, "Stopped after");
  await expect(problems(page)).toContainText(/Main.java:3.*i was still 1/);
  await button(page, "Step through it").click();
  await button(page, "Step back").click();
  await expect(variable(page, "i")).toHaveText("1");
});

test("a sleeping program wakes, and leaving the workshop stops a run", async ({ page }) => {
  await openSource(
    page,
    'void main() throws Exception { Thread.sleep(1); IO.println("Up"); Thread.sleep(99999999); }',
  );
  await expectPrinted(page, ["Up"]);
  await link(page, "Deck").click();
  await link(page, "Java").click();
  await expectStatus(page, "Stopped after");
});

for (const [source, ending] of [
  ["void main() { main(); }", "Stopped by StackOverflowError"],
  ["void main() { var a = new long[2000000000]; }", "Stopped by OutOfMemoryError"],
  ["void main() { System.exit(3); }", "Finished with exit status 3"],
  ["void main() { new javax.swing.JFrame(); }", /^Not supported.*[Ss]wing/],
]) {
  test(`${source} ends as it should`, async ({ page }) => {
    await openSource(page, source);
    await expectStatus(page, ending);
  });
}

test("what is printed stays text, and what is written can be kept", async ({ page }) => {
  await openSource(
    page,
    'void main() throws Exception { IO.println("<b>x</b>"); new FileWriter("out.txt").close(); }',
  );
  await expectPrinted(page, ["<b>x</b>"]);
  await button(page, "Keep what it wrote").click();
  await expect(files(page)).toHaveText(["Main.java", "out.txt"]);
});

test("the programs recorded from the JDK print the same in the page", async ({ page }) => {
  test.slow();
  const folder = "crates/java/tests/java/programs";
  const read = (file) => readFileSync(`${folder}/${file}`, "utf8");
  const needsOnlyItself = (name) =>
    !["in", "args"].some((end) => existsSync(`${folder}/${name}.${end}`));
  const names = readdirSync(folder).flatMap((file) => file.match(/^\w+(?=\.java$)/) ?? []);
  expect(names.filter(needsOnlyItself).length).toBeGreaterThan(40);
  await page.goto("#/java");
  for (const name of names.filter(needsOnlyItself)) {
    await openFiles(page, { [`${name}.java`]: read(`${name}.java`) });
    await expect(files(page)).toHaveText([`${name}.java`]);
    await button(page, "Run").click();
    await expectStatus(page, /^(Finished|Stopped)/);
    expect(await downloaded(button(page, "Download output")), name).toBe(read(`${name}.out`));
  }
});

test("a colour lasts from line to line, and its line leads to its step", async ({ page }) => {
  const lines = ["\\033[1;31mred", "still\\033[0m", "plain"];
  await openSource(
    page,
    `void main() { ${lines.map((line) => `IO.println("${line}");`).join("")} }`,
  );
  await expectPrinted(page, ["red", "still", "plain"]);
  const printed = (text) => page.getByRole("log").getByText(text);
  await expect(printed("still")).toHaveCSS("color", "rgb(255, 123, 114)");
  await expect(printed("plain")).toHaveCSS("font-weight", "400");
  await printed("still").click();
  await expect(page.locator(".cm-content .step").first()).toBeVisible();
});
