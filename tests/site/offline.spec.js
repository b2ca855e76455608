// The offline copy: made on any host, made again when it is lost, and kept apart from another.
import { answers, redirectsTo, unreachable } from "../support/hosts.js";
import {
  cached,
  cachedFiles,
  cacheNames,
  copyAt,
  description,
  nextBuild,
  test,
  visit,
} from "../support/offline.js";
import { expectChips, openOwnGame, play } from "../support/roulette.js";
import { serveFolder } from "../support/server.js";
import { expect, FOLDER, link, status } from "../support/site.js";

const NO_SLASH = FOLDER.slice(0, -1);

function cutOff(folders) {
  for (const path of Object.keys(folders)) folders[path] = unreachable;
}

test("after one visit everything works with no network", async ({ page, context, folders }) => {
  await visit(page, "./");
  folders[FOLDER] = test.info().outputDir;
  await context.setOffline(true);
  await page.goto("index.html?from=classroom");
  await link(page, "Roulette").click();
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

for (const [host, folder, named] of [
  ["has no directory index", answers(403), null],
  ["redirects the folder to index.html", redirectsTo("index.html"), null],
  ["redirects index.html to the folder", null, redirectsTo("./")],
  ["hides index.html", null, answers(404)],
]) {
  test(`the site works offline from a host that ${host}`, async ({ page, folders }) => {
    const files = serveFolder(FOLDER, "dist");
    const special = { [FOLDER]: folder, [`${FOLDER}index.html`]: named };
    folders[FOLDER] = (request, response) => (special[request.url] ?? files)(request, response);
    await visit(page, folder ? "index.html" : "./");
    cutOff(folders);
    for (const address of ["./", "index.html"]) {
      await page.goto(address);
      await link(page, "Roulette").click();
      await expectChips(page, 100);
    }
  });
}

test("the address with no final slash works offline, though it was never visited", async ({
  page,
  folders,
  baseURL,
}) => {
  const learnt = page.waitForResponse((response) => response.url().endsWith(NO_SLASH));
  await visit(page);
  await learnt;
  cutOff(folders);
  await page.goto(`${NO_SLASH}#/roulette?seed=115`);
  await expectChips(page, 100);
  expect(page.url()).toContain(`${baseURL}#/roulette?`);
});

for (const [when, prompt] of [
  ["on the next visit", (page) => page.reload()],
  ["by a tab that is open", (page) => page.evaluate(() => dispatchEvent(new Event("online")))],
]) {
  test(`a cache that the browser dropped is refilled ${when}`, async ({ page, folders }) => {
    await visit(page);
    const whole = await cachedFiles(page);
    await page.evaluate(async () => caches.delete((await caches.keys())[0]));
    await prompt(page);
    await expect.poll(() => cachedFiles(page)).toEqual(whole);
    cutOff(folders);
    await page.goto("index.html#/loops/simulate?trials=1000");
    await expect(status(page, "Progress")).toContainText("Done:");
  });
}

test("a browser that dropped its cache opens the build that the host has now", async ({
  page,
  folders,
}) => {
  await visit(page);
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  folders[FOLDER] = nextBuild();
  await page.reload({ waitUntil: "commit" });
  await expect(description(page)).toHaveAttribute("content", "next");
  await expectChips(page, 100);
});

for (const path of ["/school/art/", `${FOLDER}old/`]) {
  test(`a second copy at ${path} has its own cache and its own save`, async ({
    page,
    context,
    folders,
  }) => {
    Object.assign(folders, copyAt(path, nextBuild()));
    await openOwnGame(page, "classic", 16);
    await play(page, 50, "Red");
    await cached(page);
    await page.goto(`${path}#/roulette`);
    await page.waitForFunction(
      (path) => navigator.serviceWorker.controller?.scriptURL.includes(path),
      path,
    );
    await context.setOffline(true);
    await page.reload();
    await expect(description(page)).toHaveAttribute("content", "next");
    await expectChips(page, 100);
    await page.goto(`${FOLDER}#/roulette`);
    await expect(description(page)).not.toHaveAttribute("content", "next");
    await expectChips(page, 150);
    await link(page, "Loops").click();
    expect(await cacheNames(page)).toHaveLength(2);
  });
}
