// What the first screen costs, what it may do, and what shows when it fails.
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { fileNamed } from "../support/offline.js";
import { expectChips } from "../support/roulette.js";
import { alert, button, expect, link, test } from "../support/site.js";

test("the first screen loads at most 400 KB gzipped", async ({ page, baseURL }) => {
  // The browser fetches these two itself, out of the page's sight.
  const files = new Set([fileNamed("dist", "icon", ".svg"), "manifest.json"]);
  page.on("request", (request) => files.add(request.url().slice(baseURL.length) || "index.html"));
  await page.goto("./");
  await expectChips(page, 100);
  const bytes = [...files].reduce(
    (sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length,
    0,
  );
  console.log(`The first screen is ${bytes} bytes gzipped.`);
  expect([...files].join()).toContain(".wasm");
  expect(bytes).toBeLessThanOrEqual(400_000);
});

test("only the files that are found by their address have no hash in their name", () => {
  const unhashed = readdirSync("dist").filter((file) => !/-[0-9a-f]{16}[._]/.test(file));
  expect(unhashed).toEqual(["index.html", "licences.txt", "manifest.json", "service-worker.js"]);
});

test("the rules are on show before the wasm arrives", async ({ page }) => {
  await page.route("**/*.wasm", () => {});
  await page.goto("./", { waitUntil: "commit" });
  await expect(page.getByText("A number pays 35:1")).toBeVisible();
});

test("the policy stops inline scripts, eval and outside requests", async ({ page, faults }) => {
  await page.goto("./");
  const policy = await page.locator("meta[http-equiv]").getAttribute("content");
  expect(policy).toMatch(
    /^default-src 'none'; script-src 'self' 'wasm-unsafe-eval'( 'sha256-\S+')*;/,
  );
  expect(policy).not.toMatch(/\*|https?:|data:/);
  await page.evaluate(() => {
    document.head.append(
      Object.assign(document.createElement("script"), { text: "window.ran = true" }),
    );
  });
  await expect.poll(() => faults.length).toBe(1);
  expect(faults.pop()).toContain("inline script");
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

for (const files of ["app-*.js", "app-*.wasm"]) {
  test(`when ${files} fails to download, there is a message and a way on`, async ({ page }) => {
    await page.route(`**/${files}`, (route) => route.abort());
    await page.goto("./");
    await expect(alert(page)).toContainText("could not be loaded");
    await page.unrouteAll();
    await button(page, "Reload").click();
    await expectChips(page, 100);
  });
}

test("after a panic there is a message and a way on", async ({ page, faults }) => {
  await page.goto("./");
  await expectChips(page, 100);
  // Yew panics when the browser refuses it an element.
  await page.evaluate(() => {
    document.createElementNS = () => {
      throw new Error("refused");
    };
  });
  await link(page, "Deck").click();
  await expect(alert(page)).toContainText("The app has stopped");
  await link(page, "Start from the roulette table").click();
  await expectChips(page, 100);
  faults.length = 0;
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says what it needs", async ({ page }) => {
    await page.goto("./");
    await expect(page.locator("noscript p")).toBeVisible();
    expect(await page.locator("noscript p").textContent()).toContain("needs JavaScript");
  });
});
