// The offline copy goes when the site has, and stays when the host is only in trouble.
import { answers, redirectsTo, unreachable } from "../support/hosts.js";
import { cached, cacheNames, copyAt, test, visit } from "../support/offline.js";
import { expectChips, openOwnGame, play } from "../support/roulette.js";
import { serveFolder } from "../support/server.js";
import { expect, FOLDER } from "../support/site.js";

const MOVED = "/school/art/";

for (const status of [200, 404, 410]) {
  test(`a removed site gives way to the host's ${status} page, and keeps its save`, async ({
    page,
    folders,
  }) => {
    await openOwnGame(page, "classic", 16);
    await play(page, 50, "Red");
    await expectChips(page, 150);
    await cached(page);
    folders[FOLDER] = answers(status);
    await page.reload({ waitUntil: "commit" });
    await expect(page.getByText(`The host says ${status}`)).toBeVisible();
    expect(await cacheNames(page)).toEqual([]);
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
    folders[FOLDER] = "dist";
    await page.reload();
    await expectChips(page, 150);
  });
}

test("a host that answers 403 for what is gone can retire the site with one file", async ({
  page,
  folders,
}) => {
  await visit(page);
  const retired = serveFolder(FOLDER, "site/retired");
  folders[FOLDER] = (request, response) =>
    (request.url.endsWith("/service-worker.js") ? retired : answers(403))(request, response);
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(page.getByText("The host says 403")).toBeVisible();
  expect(await cacheNames(page)).toEqual([]);
});

test("a link to a moved site follows it, and the copy there is left alone", async ({
  page,
  folders,
}) => {
  Object.assign(folders, copyAt(MOVED, "dist"));
  await visit(page, MOVED);
  await visit(page);
  folders[FOLDER] = (request, response) =>
    redirectsTo(request.url.replace(FOLDER, MOVED))(request, response);
  await page.goto("index.html#/deck?seed=7", { waitUntil: "commit" });
  await expect(page).toHaveURL(RegExp(`${MOVED}index.html#/deck\\?.*seed=7`));
  expect(await cacheNames(page)).toEqual([expect.stringContaining(MOVED)]);
});

for (const [trouble, host] of [
  ["is behind a filter that answers 403", answers(403)],
  ["answers 429", answers(429)],
  ["answers 500", answers(500)],
  ["answers 503", answers(503)],
  ["cannot be reached", unreachable],
]) {
  test(`the site stays while its host ${trouble}`, async ({ page, folders }) => {
    await visit(page);
    await page.goto("manifest.json");
    folders[FOLDER] = host;
    // A page that keeps its copy either warns that it could not ask, or goes on to its next request.
    const decided = Promise.any([
      page.waitForEvent("console", (message) => message.text().includes("Failed to fetch")),
      page.waitForRequest((request) => `${request.url()}/`.endsWith(FOLDER)),
    ]);
    await page.goto("./#/roulette");
    await decided;
    expect(await cacheNames(page)).toHaveLength(1);
    await page.reload();
    await expectChips(page, 100);
  });
}
