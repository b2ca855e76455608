// How quickly the Java workshop loads and answers.
import { strToU8, zipSync } from "fflate";
import { median, repeat } from "./statistics.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const editor = (page) => page.getByRole("textbox", { name: "Java source" });

/** A program of about this many lines, which prints at once. */
function program(lines) {
  const method = (_, index) => `    static int sum${index}(java.util.List<Integer> values) {
        int sum = ${index};
        for (int value : values) {
            if (value % 2 == 0) {
                sum += Math.max(value, String.format("%d", sum).length());
            }
        }
        return sum;
    }
`;
  const methods = Array.from({ length: lines / 10 }, method).join("\n");
  const main = "public static void main(String[] args) { IO.println(sum0(java.util.List.of(2))); }";
  return `public class Sums {\n${main}\n${methods}}`;
}

/** Runs in the page. Times from the next click or key to the paint after a change in `selector`. */
function startStopwatch(selector) {
  let start;
  const text = () => document.querySelector(selector)?.textContent;
  let before = text();
  for (const type of ["click", "keydown"]) {
    addEventListener(type, (event) => (start ??= event.timeStamp), { capture: true, once: true });
  }
  window.latency = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      const isNew = start && text() && text() !== before;
      before = text();
      if (!isNew) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    }).observe(document, { childList: true, characterData: true, subtree: true });
  });
}

/** Runs in the page. Times from a key to the next paint, since the editor's changes cannot be observed. */
function timeEachKey() {
  const time = ({ timeStamp }) => {
    window.keyToPaint = new Promise((resolve) => {
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
    });
  };
  addEventListener("keydown", time, { capture: true });
}

async function latency(page, selector, act) {
  await page.evaluate(startStopwatch, selector);
  await act();
  return page.evaluate(() => window.latency);
}

/** Runs in the page. The browser takes seconds to insert many lines as if they were typed. */
function paste(target, text) {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  target.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}

export function withProgram(bench, source, use) {
  return bench.withPage(
    async (page) => {
      await page.goto(`${bench.url}#/java?example=blank`);
      await page.getByText("Finished in").waitFor();
      await editor(page).press("ControlOrMeta+a");
      await editor(page).evaluate(paste, source);
      return use(page);
    },
    { serviceWorkers: "block" },
  );
}

function reportWorst(bench, measure, times, under) {
  const note = `median ${median(times).toFixed(0)} ms, worst of ${times.length}`;
  bench.report(measure, Math.max(...times), "ms", { under, note });
}

async function loading(bench) {
  const visit = (use) =>
    repeat(3, () =>
      bench.withPage(async (page) => {
        const start = performance.now();
        await page.goto(`${bench.slowUrl}#/java?example=blank`);
        await use(page);
        return performance.now() - start;
      }),
    );
  const editable = await visit((page) => editor(page).waitFor());
  bench.report("Workshop editable on the slow line", median(editable), "ms");
  const ready = await visit((page) => page.getByText("Finished in").waitFor());
  bench.report("Workshop has run a program on the slow line", median(ready), "ms", { under: 8000 });
}

async function typing(page, bench, size = "500 lines") {
  const times = await repeat(10, async () => {
    const time = await latency(page, "[aria-label=Problems]", () => page.keyboard.press("x"));
    await page.keyboard.press("Backspace");
    await page.locator("[aria-label=Problems] li").waitFor({ state: "detached" });
    return time;
  });
  reportWorst(bench, `Last key to errors marked, ${size}`, times, 500);
}

/** Runs in the page. Times from the next key to the paint of the list of completions. */
function timeCompletions() {
  const { shadowRoot } = document.querySelector(".editor");
  let start;
  addEventListener("keydown", (event) => (start = event.timeStamp), { capture: true, once: true });
  window.latency = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (!shadowRoot.querySelector("[aria-label=Completions] li")) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    }).observe(shadowRoot, { childList: true, subtree: true });
  });
}

/** In the last method, a name's first letter and a member's dot in turn, each after a pause. */
async function completing(page, bench) {
  const timed = async (key) => {
    await page.keyboard.press("Escape");
    await page.waitForTimeout(600);
    await page.evaluate(timeCompletions);
    await page.keyboard.press(key);
    return page.evaluate(() => window.latency);
  };
  for (let line = 0; line < 3; line++) await page.keyboard.press("ArrowUp");
  await page.keyboard.press("End");
  const rounds = await repeat(10, async () => {
    const name = await timed("v");
    await page.keyboard.type("alues");
    const member = await timed(".");
    for (const _ of "values.") await page.keyboard.press("Backspace");
    return [name, member];
  });
  reportWorst(bench, "Key to completions, 500 lines", rounds.flat(), 150);
}

/** 2,000 programs of one name, with nearly 20 MB between them. */
async function typingInTheLargestProject(page, bench) {
  const source = strToU8(program(360));
  const labs = Array.from({ length: 2000 }, (_, lab) => [`lab${lab}/Sums.java`, source]);
  const buffer = Buffer.from(zipSync(Object.fromEntries(labs)));
  const size = `${((source.length * labs.length) / 2 ** 20).toFixed(1)} MB in 2,000 files`;
  const start = performance.now();
  const zip = { name: "course.zip", mimeType: "application/zip", buffer };
  await page.getByLabel("Open files").setInputFiles(zip);
  await page.getByLabel("Class to run").waitFor();
  bench.report(`Opening and checking ${size}`, performance.now() - start, "ms");
  await editor(page).press("ControlOrMeta+End");
  await page.evaluate(timeEachKey);
  const keys = await repeat(40, async (key) => {
    // Every fifth key comes as a check is being sent.
    await page.waitForTimeout(key % 5 === 0 ? 200 : 100);
    await page.keyboard.press("Space");
    return page.evaluate(() => window.keyToPaint);
  });
  reportWorst(bench, `A key to paint, ${size}`, keys, 100);
  await typing(page, bench, size);
}

async function running(page, bench) {
  const times = await repeat(10, () => latency(page, ".log", () => button(page, "Run").click()));
  reportWorst(bench, "Run to first output, 200 lines", times, 150);
}

async function stepping(page, bench) {
  await button(page, "Run").click();
  await page.getByText(/Finished in [\d,]{7}/).waitFor();
  await button(page, "Step through").click();
  await page.getByText("Step 0 of").waitFor();
  await page.getByRole("slider", { name: "Step" }).fill("500000");
  await page.getByText("Step 500,000 of").waitFor();
  await page.locator(".object").first().waitFor();
  const times = await repeat(40, (press) =>
    latency(page, ".memory", () => button(page, press < 20 ? "Step" : "Step back").click()),
  );
  reportWorst(bench, "A step to paint, 500,000 steps into a run", times, 50);
}

async function steppingTheExample(page, bench) {
  await page.goto(`${bench.url}#/java?example=dice&at=2`);
  await page.locator(".object").first().waitFor();
  const times = await repeat(40, () =>
    latency(page, ".narration", () => button(page, "Step").click()),
  );
  reportWorst(bench, "A step to paint, in the first example", times, 50);
}

/** A search tree of 40 nodes, which is then walked again and again. */
const FORTY_OBJECTS = `class Node { int key; Node left, right; }
void main() {
  Node root = new Node();
  root.key = 20;
  for (int n = 1; n <= 40; n++) {
    Node at = root, node = new Node();
    node.key = n * 17 % 41;
    while (node.key != at.key) {
      if (node.key < at.key) at = at.left == null ? at.left = node : at.left;
      else at = at.right == null ? at.right = node : at.right;
    }
  }
  for (int key = 1; key <= 40; key++) {
    for (Node at = root; at.key != key; ) at = key < at.key ? at.left : at.right;
  }
}`;

/** 39 objects in a ring, each of which also points across it, so that most arrows must go round. */
const FORTY_TANGLED_OBJECTS = `class Town { Object next, across; }
void main() {
  Town[] towns = new Town[39];
  for (int i = 0; i < 39; i++) towns[i] = new Town();
  for (int i = 0; i < 39; i++) towns[i].next = towns[(i + 1) % 39];
  for (int i = 0; i < 39; i++) towns[i].across = towns[i * 7 % 39];
  for (int i = 0; i < 39; i++) towns[i].across = towns[i * 5 % 39];
}`;

const steppingWithFortyObjects = (shape) => async (page, bench) => {
  await button(page, "Step through").click();
  await page.getByText(/Step 0 of [1-9]/).waitFor();
  const slider = page.getByRole("slider", { name: "Step" });
  await slider.fill(`${(await slider.getAttribute("max")) - 60}`);
  await page.locator(".object").nth(39).waitFor();
  const times = await repeat(40, () =>
    latency(page, ".narration", () => button(page, "Step").click()),
  );
  reportWorst(bench, `A step to paint, with 40 objects in ${shape}`, times, 50);
};

async function printing(page, bench) {
  const session = await page.context().newCDPSession(page);
  const memory = async () => {
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize } = await session.send("Runtime.getHeapUsage");
    const ownWasm = await page.evaluate(async () => {
      const { content } = document.querySelector("meta[name='hashed-name:workshop']");
      return (await (await import(`./${content}.js`)).default()).memory.buffer.byteLength;
    });
    const [worker] = page.workers();
    const engine = await worker.evaluate(
      async () => (await wasm_bindgen()).memory.buffer.byteLength,
    );
    return { page: (usedSize + ownWasm) / 2 ** 20, engine: engine / 2 ** 20 };
  };
  await button(page, "Run").click();
  await page.waitForTimeout(3000);
  const early = await memory();
  await page.evaluate(() => {
    window.longest = 0;
    new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries()) window.longest = Math.max(longest, duration);
    }).observe({ type: "longtask" });
  });
  await page.waitForTimeout(20_000);
  const longest = await page.evaluate(() => window.longest);
  const note = "the browser reports none under 50 ms";
  bench.report("Longest task while a program prints without end", longest, "ms", {
    under: 50,
    note,
  });
  const late = await memory();
  for (const part of ["page", "engine"]) {
    const note = `to ${late[part].toFixed(0)} MB`;
    bench.report(`Growth of the ${part}'s memory in those 20 s`, late[part] - early[part], "MB", {
      under: 1,
      note,
    });
  }
  const stops = (selector) =>
    repeat(5, async () => {
      const time = await latency(page, selector, () => button(page, "Stop").click());
      await page.getByText("going round this loop").waitFor();
      await button(page, "Run").click();
      await page.waitForTimeout(1000);
      return time;
    });
  reportWorst(bench, "Stop to the loop named", await stops("[aria-label=Problems]"));
  reportWorst(bench, "Stop to stopped", await stops("[aria-label='Run status']"), 200);
}

export async function workshop(bench) {
  await loading(bench);
  for (const [source, measure] of [
    [program(500), typing],
    [program(500), completing],
    ["", typingInTheLargestProject],
    [program(200), running],
    ["", steppingTheExample],
    [FORTY_OBJECTS, steppingWithFortyObjects("a tree")],
    [FORTY_TANGLED_OBJECTS, steppingWithFortyObjects("a tangle")],
    [
      "void main() {\nint[] a = new int[10000];\nfor (int i = 0; i < 999999; i++)\na[i % 10000] = i;\n}",
      stepping,
    ],
    ["void main() { for (long i = 0; i >= 0; i++) IO.println(i); }", printing],
  ]) {
    await withProgram(bench, source, (page) => measure(page, bench));
  }
}
