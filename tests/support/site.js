// The built site under a sub-path. Every test also fails on a page error, a breach of the content
// security policy, or a request that leaves the site's folder.
import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { alwaysPause, neverPause } from "./pauses.js";
import { serve } from "./server.js";

export { expect };
export const FOLDER = "/school/maths/";
export const SAVE_KEY = `loops-and-luck:${FOLDER}:roulette`;
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export const test = base.extend({
  /** What the server holds at each path. A test may change it. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here.
  folders: ({}, use) => use({ [FOLDER]: "dist" }),

  origin: async ({ folders }, use) => {
    const server = await serve(folders);
    await use(server.origin);
    server.close();
  },

  baseURL: ({ origin }, use) => use(origin + FOLDER),

  isSlow: [false, { option: true }],

  context: async ({ context, isSlow }, use) => {
    await context.addInitScript(isSlow ? alwaysPause : neverPause);
    await use(context);
  },

  /** A test that causes a fault on purpose takes it out of this list. */
  faults: [
    async ({ context, origin, folders }, use) => {
      const faults = [];
      context.on("weberror", (event) => faults.push(event.error().message));
      context.on("console", (message) => {
        if (message.text().includes("Content Security Policy")) faults.push(message.text());
      });
      context.on("request", (request) => {
        const isInside = (folder) => request.url().startsWith(origin + folder);
        if (!Object.keys(folders).some(isInside)) faults.push(`Requested ${request.url()}`);
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

const byRole = (role) => (page, name) => page.getByRole(role, { name, exact: true });
export const button = byRole("button");
export const field = byRole("textbox");
export const link = byRole("link");
export const menu = byRole("combobox");
export const radio = byRole("radio");
export const status = byRole("status");
export const toggle = byRole("switch");
export const alert = (page) => page.getByRole("alert");
export const output = (page) => byRole("log")(page, "Output");
/** Matches the address of a file of the build, such as `worker` and `_bg.wasm`, whatever its hash. */
export const hashedFile = (name, ending) => RegExp(`/${name}-[0-9a-f]{16}${ending}(\\?|$)`);
export const fixture = (name) => readFileSync(`tests/fixtures/${name}`, "utf8");

export async function enter(page, name, text) {
  await field(page, name).fill(text);
  await field(page, name).press("Enter");
}

export const printed = async (page) => (await output(page).textContent()).split("\n").slice(0, -1);
export const expectPrinted = (page, lines) => expect.poll(() => printed(page)).toEqual(lines);

export async function downloaded(control) {
  const [download] = await Promise.all([control.page().waitForEvent("download"), control.click()]);
  return readFileSync(await download.path(), "utf8");
}

export async function copied(page, name) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, name).click();
  await expect(page.getByText("Copied", { exact: true })).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Reaches a control with the Tab key alone. */
export async function tabTo(control) {
  await control.waitFor();
  for (let presses = 0; presses < 120; presses++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await control.page().keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${control}`);
}

export async function pressByKeyboard(control, key = "Enter") {
  await tabTo(control);
  // With no key between them, two presses in quick succession are a double press.
  await control.page().keyboard.press("Shift");
  await control.page().keyboard.press(key);
}

/** Holds the page's timers still, so that a test can look at a moment that would pass. */
export async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

export const sidewaysScroll = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
