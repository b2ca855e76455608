// Taking a new build.
import { readFileSync, truncateSync } from "node:fs";
import {
  cached,
  cacheNames,
  description,
  fileNamed,
  nextBuild,
  test,
  update,
  visit,
} from "../support/offline.js";
import { expectChips, openOwnGame, play } from "../support/roulette.js";
import { button, expect, FOLDER } from "../support/site.js";

const workerScript = (page) =>
  page.evaluate(async () => {
    const { content } = document.querySelector("meta[name='hashed-name:worker']");
    return (await fetch(`${content}.js`)).text();
  });
const offer = (page) => button(page, "Update now");

/** Leaves the page with no controller, though a build is installed, and gives a second tab. */
async function reloadByForce(page) {
  await visit(page);
  // This tab makes a new build wait.
  const other = await page.context().newPage();
  await visit(other);
  const session = await page.context().newCDPSession(page);
  await Promise.all([
    page.waitForEvent("load"),
    session.send("Page.reload", { ignoreCache: true }),
  ]);
  await expectChips(page, 100);
  expect(await page.evaluate(() => navigator.serviceWorker.controller)).toBeNull();
  return other;
}

test("a new build takes over whole, in every tab, and keeps the game", async ({
  page,
  context,
  folders,
}) => {
  await openOwnGame(page, "classic", 16);
  await play(page, 50, "Red");
  await cached(page);
  const other = await context.newPage();
  await other.goto("./#/roulette");
  await expectChips(other, 150);
  folders[FOLDER] = nextBuild();
  expect(await update(page)).toBe("installed");
  const oldScript = readFileSync(`dist/${fileNamed("dist", "worker", ".js")}`, "utf8");
  expect(await workerScript(page), "the old page keeps its own files").toBe(oldScript);
  await offer(page).click();
  for (const tab of [page, other]) {
    await expect(description(tab)).toHaveAttribute("content", "next");
    await expectChips(tab, 150);
  }
  expect(await workerScript(page)).toMatch(/next$/);
  await expect.poll(() => cacheNames(page)).toHaveLength(1);
});

test("a build that is only half uploaded is not taken", async ({ page, folders }) => {
  await visit(page);
  const next = nextBuild();
  truncateSync(`${next}/${fileNamed(next, "worker", "_bg.wasm")}`, 1000);
  folders[FOLDER] = next;
  expect(await update(page)).toBe("redundant");
  await page.reload();
  await expectChips(page, 100);
  await expect(description(page)).not.toHaveAttribute("content", "next");
});

for (const [when, happen] of [
  ["each hour", (page) => page.clock.fastForward("01:00:00")],
  [
    "when it is shown again",
    (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange"))),
  ],
  ["when the network is back", (page) => page.evaluate(() => dispatchEvent(new Event("online")))],
]) {
  test(`an open tab looks for a new build ${when}`, async ({ page, folders }) => {
    await page.clock.install();
    await visit(page);
    folders[FOLDER] = nextBuild();
    await happen(page);
    await expect(offer(page)).toBeVisible();
  });
}

test("a waiting build takes over on the next visit", async ({ page, folders }) => {
  await visit(page);
  folders[FOLDER] = nextBuild();
  await update(page);
  await page.reload();
  await expect(description(page)).toHaveAttribute("content", "next");
  await expectChips(page, 100);
  await expect(offer(page)).toBeHidden();
});

test("Update now works in a tab that was reloaded by force", async ({ page, folders }) => {
  await reloadByForce(page);
  folders[FOLDER] = nextBuild();
  await update(page);
  await offer(page).click();
  await expect(description(page)).toHaveAttribute("content", "next");
  await expect(offer(page)).toBeHidden();
});

test("Update now works while a request hangs", async ({ page, folders }) => {
  await visit(page);
  folders[FOLDER] = nextBuild();
  await update(page);
  const hanging = new Promise((resolve) => {
    folders[`${FOLDER}hangs`] = resolve;
  });
  await page.evaluate(() => void fetch("hangs").catch(() => {}));
  await hanging;
  await offer(page).click();
  await expect(description(page)).toHaveAttribute("content", "next");
});

test("the offer goes when the browser throws the waiting build away", async ({ page, folders }) => {
  const other = await reloadByForce(page);
  folders[FOLDER] = nextBuild();
  await update(page);
  await expect(offer(page)).toBeVisible();
  const registration = await page.evaluateHandle(() => navigator.serviceWorker.ready);
  const waiting = await registration.getProperty("waiting");
  // Once unregistered, the workers go with the last tab that they control. Wiping them through
  // DevTools would do too, but Chromium then hangs on closing.
  await registration.evaluate((registration) => registration.unregister());
  await other.close();
  await expect(offer(page)).toBeHidden();
  await expect.poll(() => waiting.evaluate(({ state }) => state)).toBe("redundant");
});
