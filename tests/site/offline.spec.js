// The service worker: working offline, taking a new build, and sharing an origin.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { expectChips, openOwnGame, play } from "../support/roulette.js";
import { button, expect, FOLDER, link, status, test } from "../support/site.js";

test.use({ serviceWorkers: "allow" });

const cached = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const cacheNames = (page) => page.evaluate(() => caches.keys());
const workerScript = (page) => page.evaluate(async () => (await fetch("worker.js")).text());
const description = (page) => page.locator("meta[name=description]");

function change(file, edit) {
  writeFileSync(file, edit(readFileSync(file, "utf8")));
}

/** dist/ with another page and another worker, sealed as a build of its own. */
function nextBuild() {
  const folder = test.info().outputPath("next");
  cpSync("dist", folder, { recursive: true });
  cpSync("site/service-worker.js", `${folder}/service-worker.js`);
  change(`${folder}/worker.js`, (script) => `${script}// next`);
  change(`${folder}/index.html`, (page) =>
    page.replace(/<meta http-equiv[^>]*>/, "").replace(/"Roulette, five loops[^"]*"/, '"next"'),
  );
  execFileSync("cargo", "run --quiet --no-default-features --features seal --bin seal".split(" "), {
    env: { ...process.env, TRUNK_STAGING_DIR: folder, TRUNK_PROFILE: "release" },
  });
  return folder;
}

/** Looks for a new build, as the browser does on a visit, and gives how far it got. */
const update = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing.state;
  });

test("after one visit everything works with no network", async ({ page, context, folders }) => {
  await page.goto("./");
  await cached(page);
  folders[FOLDER] = test.info().outputDir;
  await context.setOffline(true);
  await page.goto("index.html?from=classroom");
  await play(page, 10, "Red");
  await expect(page.getByText("Every bet of 1 spin")).toBeVisible();
  for (const table of ["Roulette", "Loops", "Deck"]) {
    await page.goto(`./#/${table}/simulate?trials=1000`);
    await page.reload();
    await expect(status(page, "Progress")).toContainText("Done: 1,000 trials");
  }
});

test("the manifest names icons that are there", async ({ page, context }) => {
  await page.goto("./");
  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { icons, display, start_url } = JSON.parse(data);
  expect([display, start_url]).toEqual(["standalone", "./"]);
  const sizes = await page.evaluate(async (icons) => {
    const load = async ({ src }) => createImageBitmap(await (await fetch(src)).blob());
    return (await Promise.all(icons.map(load))).map(({ width, height }) => `${width}x${height}`);
  }, icons);
  expect(sizes).toEqual(["192x192", "512x512"]);
});

test("a new build takes over whole, in every tab, and keeps the game", async ({
  page,
  context,
  folders,
}) => {
  await openOwnGame(page, "classic", 16);
  await play(page, 50, "Red");
  await cached(page);
  const other = await context.newPage();
  await other.goto("./");
  await expectChips(other, 150);
  folders[FOLDER] = nextBuild();
  expect(await update(page)).toBe("installed");
  expect(await workerScript(page), "the old page keeps its own files").not.toMatch(/next$/);
  await button(page, "Update now").click();
  for (const tab of [page, other]) {
    await expect(description(tab)).toHaveAttribute("content", "next");
    await expectChips(tab, 150);
  }
  expect(await workerScript(page)).toMatch(/next$/);
  await expect.poll(() => cacheNames(page)).toHaveLength(1);
});

test("a build that is only half uploaded is not taken", async ({ page, folders }) => {
  await page.goto("./");
  await cached(page);
  const next = nextBuild();
  cpSync("dist/worker.js", `${next}/worker.js`);
  folders[FOLDER] = next;
  expect(await update(page)).toBe("redundant");
  await page.reload();
  await expectChips(page, 100);
  await expect(description(page)).not.toHaveAttribute("content", "next");
});

for (const path of ["/school/art/", `${FOLDER}old/`]) {
  test(`a second copy at ${path} has its own cache and its own save`, async ({
    page,
    context,
    folders,
  }) => {
    folders[path] = nextBuild();
    await openOwnGame(page, "classic", 16);
    await play(page, 50, "Red");
    await cached(page);
    await page.goto(path);
    await page.waitForFunction(
      (path) => navigator.serviceWorker.controller?.scriptURL.includes(path),
      path,
    );
    await context.setOffline(true);
    await page.reload();
    await expect(description(page)).toHaveAttribute("content", "next");
    await expectChips(page, 100);
    await page.goto(FOLDER);
    await expect(description(page)).not.toHaveAttribute("content", "next");
    await expectChips(page, 150);
    await link(page, "Loops").click();
    expect(await cacheNames(page)).toHaveLength(2);
  });
}
