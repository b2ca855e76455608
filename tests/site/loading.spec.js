// What the first screen costs, what it may do, and what shows when it fails.
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { fileNamed } from "../support/offline.js";
import { expectChips } from "../support/roulette.js";
import { alert, button, expect, link, test } from "../support/site.js";

/** Gives the files that the page has asked for so far. */
function noteRequests(page, baseURL) {
  // The browser fetches these two itself, out of the page's sight.
  const files = new Set([fileNamed("dist", "icon", ".svg"), "manifest.json"]);
  page.on("request", (request) => files.add(request.url().slice(baseURL.length) || "index.html"));
  return () => [...files];
}

const gzippedBytes = (files) =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length, 0);

test("the home page is whole within 60 KB gzipped, and fetches the app meanwhile", async ({
  page,
  baseURL,
}) => {
  const requested = noteRequests(page, baseURL);
  const isApp = (file) => file.startsWith("app-");
  await page.route("**/app-*", () => {});
  await page.goto("./", { waitUntil: "commit" });
  await expect(page.getByText("Learn Java through games of chance")).toBeVisible();
  await expect(link(page, "Licences")).toBeVisible();
  await expect.poll(() => requested().filter(isApp).join()).toContain(".wasm");
  const bytes = gzippedBytes(requested().filter((file) => !isApp(file)));
  console.log(`The home page is ${bytes} bytes gzipped.`);
  expect(bytes).toBeLessThanOrEqual(60_000);
});

test("the first screen loads at most 400 KB gzipped", async ({ page, baseURL }) => {
  const requested = noteRequests(page, baseURL);
  await page.goto("./#/roulette");
  await expectChips(page, 100);
  const files = requested();
  const bytes = gzippedBytes(files);
  console.log(`The first screen is ${bytes} bytes gzipped.`);
  expect(files.join()).toContain(".wasm");
  expect(bytes).toBeLessThanOrEqual(400_000);
});

test("only the files that are found by their address have no hash in their name", () => {
  const unhashed = readdirSync("dist").filter((file) => !/-[0-9a-f]{16}[._]/.test(file));
  expect(unhashed).toEqual(["index.html", "licences.txt", "manifest.json", "service-worker.js"]);
});

test("the rules are on show before the wasm arrives", async ({ page }) => {
  await page.route("**/*.wasm", () => {});
  await page.goto("./", { waitUntil: "commit" });
  await link(page, "Roulette").click({ noWaitAfter: true });
  await expect(page.getByText("A number pays 35:1")).toBeVisible();
  await expect(link(page, "Practise")).toHaveCount(0);
});

test("the policy stops inline scripts, eval and outside requests", async ({ page, faults }) => {
  await page.goto("./#/roulette");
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
    await page.goto("./#/roulette");
    await expect(alert(page)).toContainText("could not be loaded");
    await page.unrouteAll();
    await button(page, "Reload").click();
    await expectChips(page, 100);
  });
}

test("after a panic there is a message and a way on", async ({ page, faults }) => {
  await page.goto("./#/roulette");
  await expectChips(page, 100);
  // Yew panics when the browser refuses it an element.
  await page.evaluate(() => {
    document.createElementNS = () => {
      throw new Error("refused");
    };
  });
  await link(page, "Deck").click();
  await expect(alert(page)).toContainText("The app has stopped");
  await link(page, "Start from the home page").click();
  await link(page, "Roulette").click();
  await expectChips(page, 100);
  faults.length = 0;
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says what it needs", async ({ page }) => {
    await page.goto("./#/roulette");
    await expect(page.locator("noscript p")).toBeVisible();
    expect(await page.locator("noscript p").textContent()).toContain("needs JavaScript");
  });
});
