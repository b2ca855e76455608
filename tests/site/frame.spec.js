// The site in another site's sandboxed frame, written as the hosting guide gives it.
import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";
import { answers } from "../support/hosts.js";
import { bet, expectChips } from "../support/roulette.js";
import { serve } from "../support/server.js";
import { alert, button, downloaded, FOLDER, status } from "../support/site.js";

const [FRAME] = readFileSync("docs/hosting.md", "utf8").match(/<iframe.*<\/iframe>/s);

const test = base.extend({
  serviceWorkers: "allow",

  /** Opens a route in the guide's frame, less one of its permissions if that is named. */
  embed: async ({ page }, use) => {
    const folders = { [FOLDER]: "dist" };
    const server = await serve(folders);
    await use(async (route, without = "") => {
      const source = `src="${server.origin}${FOLDER}#/${route}"`;
      folders["/lesson"] = answers(
        200,
        {},
        FRAME.replace(/src="[^"]*"/, source).replace(without, ""),
      );
      // Under its other name, the same server is another site.
      await page.goto(`${server.origin.replace("127.0.0.1", "localhost")}/lesson`);
      return page.frameLocator("iframe");
    });
    server.close();
  },
});

// What a frame may do is up to the whole browser. The headless shell refuses it the clipboard.
test.use({ launchOptions });

test("a round is played in the frame", async ({ embed }) => {
  const frame = await embed("roulette?seed=115&embed=on");
  await bet(frame, "Red").click();
  await button(frame, "Spin").click();
  await expectChips(frame, 95);
});

test("a form in the frame is sent", async ({ embed }) => {
  const frame = await embed("roulette/console");
  await frame.getByRole("textbox").fill("3");
  await frame.getByRole("textbox").press("Enter");
  await expect(frame.getByRole("log")).toContainText("Thanks for playing");
});

test("a simulation in the frame runs, and its figures download", async ({ embed }) => {
  const frame = await embed("loops/simulate?trials=1000");
  await expect(status(frame, "Progress")).toContainText("Done:");
  expect(await downloaded(button(frame, "Download CSV").first())).toContain("outcome,count");
});

test("a link is copied from the frame", async ({ embed }) => {
  const frame = await embed("loops");
  await button(frame, "Copy link").click();
  await expect(frame.getByText("Copied", { exact: true })).toBeVisible();
});

test("without allow-same-origin, the frame says that the app could not be loaded", async ({
  embed,
}) => {
  await expect(alert(await embed("loops", "allow-same-origin"))).toContainText(
    "could not be loaded",
  );
});
