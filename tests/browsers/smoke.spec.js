// Each part of the built site, once, in the engines that the main suite does not reach.
import { answers, unreachable } from "../support/hosts.js";
import { expect, FOLDER, fixture } from "../support/site.js";
import { downloaded, expectText, press, test } from "../support/webdriver.js";

async function cached(driver) {
  const isCached = () => driver.executeScript(() => Boolean(navigator.serviceWorker.controller));
  await expect.poll(isCached).toBe(true);
}

test("a seeded roulette round is played", async ({ driver, baseURL }) => {
  await driver.get(`${baseURL}#/roulette?seed=115`);
  await expectText(driver, "status", "Chips", /^100$/);
  await press(driver, /^Red,/);
  await press(driver, "Spin");
  await expectText(driver, "status", "Chips", /^95$/);
});

test("a loop is stepped", async ({ driver, baseURL }) => {
  await driver.get(`${baseURL}#/loops?from=2&to=9&step=3&at=1`);
  await press(driver, "Step");
  await expectText(driver, "status", "What happened", "2 <= 9 is true");
});

test("the deck is dealt as its seed gives", async ({ driver, baseURL }) => {
  await driver.get(`${baseURL}#/deck?seed=7&at=1`);
  await press(driver, "Redo");
  await expectText(driver, "log", "Output", "Player 1 gets [4S, 5S, 2D, 3D, 3C]");
});

test("Java is run and stepped through", async ({ driver, baseURL }) => {
  await driver.get(`${baseURL}#/java?example=recursion`);
  await expectText(driver, "log", "Output", "4 cards have 24 orders");
  await press(driver, "Step through");
  await expectText(driver, "status", "What happened", "Begin");
});

test("workers count what the native code counts", async ({ driver, baseURL }) => {
  for (const line of fixture("simulations.txt").trim().split("\n")) {
    const [hash, ...counts] = line.split(" ");
    // A new page each time, so that "Done:" cannot be the last run's.
    await driver.get("about:blank");
    await driver.get(baseURL + hash);
    await expectText(driver, "status", "Progress", "Done:");
    const rows = (await downloaded(driver, "Download CSV")).split("\r\n");
    const found = rows.map((row) => row.split(",")[1]).filter((count) => count > 0);
    expect(found, hash).toEqual(counts);
  }
});

test.describe("after one visit, with no network", () => {
  test.beforeEach(async ({ driver, baseURL, folders }) => {
    await driver.get(baseURL);
    await cached(driver);
    folders[FOLDER] = unreachable;
    await driver.get("about:blank");
  });

  test("the site opens", async ({ driver, baseURL }) => {
    await driver.get(`${baseURL}#/roulette`);
    await expectText(driver, "status", "Chips", /^100$/);
  });

  test("a simulation runs", async ({ driver, baseURL }) => {
    await driver.get(`${baseURL}#/loops/simulate?trials=1000`);
    await expectText(driver, "status", "Progress", "Done:");
  });
});

test("the address with no final slash opens with no network", async ({
  driver,
  baseURL,
  folders,
}) => {
  test.skip(test.info().project.name === "webkit", "It does not reuse the redirect");
  const noSlash = FOLDER.slice(0, -1);
  folders[noSlash] = answers(301, { Location: FOLDER, "Cache-Control": "max-age=31536000" });
  await driver.get(baseURL.slice(0, -1));
  await cached(driver);
  folders[noSlash] = folders[FOLDER] = unreachable;
  await driver.get("about:blank");
  await driver.get(`${baseURL.slice(0, -1)}#/roulette`);
  await expectText(driver, "status", "Chips", /^100$/);
});
