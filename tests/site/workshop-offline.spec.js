// The workshop in the offline copy, and across a deploy. A page runs only its own build's files.
import { unreachable } from "../support/hosts.js";
import {
  cachedFiles,
  description,
  expectWholeBuildCached,
  nextBuild,
  test,
  update,
  visit,
} from "../support/offline.js";
import { expectChips } from "../support/roulette.js";
import { alert, button, expect, FOLDER, link } from "../support/site.js";
import { expectStatus } from "../support/workshop.js";

const expectNextBuild = (page) => expect(description(page)).toHaveAttribute("content", "next");

async function expectJavaToRun(page) {
  await button(page, "Run").click();
  await expectStatus(page, "Finished");
}

async function expectJavaToRunOffline(page, folders) {
  await expectWholeBuildCached(page, folders[FOLDER]);
  folders[FOLDER] = unreachable;
  await page.reload();
  await expectJavaToRun(page);
}

test("once it has been opened, the workshop works offline", async ({ page, folders }) => {
  await visit(page);
  expect((await cachedFiles(page)).join()).not.toContain("workshop");
  await link(page, "Java").click();
  await expectJavaToRunOffline(page, folders);
});

test("a first visit straight to the workshop keeps it too", async ({ page, folders }) => {
  await visit(page, "#/java");
  await expectJavaToRunOffline(page, folders);
});

test("an update brings the workshop with it", async ({ page, folders }) => {
  await visit(page, "#/java");
  await expectWholeBuildCached(page, "dist");
  await page.goto("./#/roulette");
  const next = nextBuild();
  folders[FOLDER] = next;
  expect(await update(page)).toBe("installed");
  folders[FOLDER] = unreachable;
  await button(page, "Update now").click();
  await expectNextBuild(page);
  await expectWholeBuildCached(page, next);
  await link(page, "Java").click();
  await expectJavaToRun(page);
});

test("a page whose workshop a deploy has replaced is updated, and has the new one offline", async ({
  page,
  folders,
}) => {
  await visit(page);
  folders[FOLDER] = nextBuild();
  await link(page, "Java").click();
  await expectNextBuild(page);
  await expectJavaToRunOffline(page, folders);
});

test("with another tab open, such a page offers the update and runs nothing", async ({
  page,
  context,
  folders,
}) => {
  await visit(page);
  await visit(await context.newPage());
  folders[FOLDER] = nextBuild();
  await link(page, "Java").click();
  await expect(alert(page)).toContainText("workshop could not be loaded");
  await button(page, "Update now").click();
  await expectNextBuild(page);
  await expectJavaToRun(page);
});

test("a page whose engine alone has been replaced offers the update", async ({ page, folders }) => {
  await visit(page);
  folders[FOLDER] = nextBuild(["workshop-engine"]);
  await link(page, "Java").click();
  await expect(alert(page)).toContainText("Java could not be loaded");
  await button(page, "Update now").click();
  await expectNextBuild(page);
  await expectJavaToRunOffline(page, folders);
});

test.describe("with no service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("Try again takes the build that has replaced the page's own", async ({ page, folders }) => {
    await page.goto("./#/roulette");
    await expectChips(page, 100);
    folders[FOLDER] = nextBuild();
    await link(page, "Java").click();
    await button(page, "Try again").click();
    await expectNextBuild(page);
    await expectJavaToRun(page);
  });
});
