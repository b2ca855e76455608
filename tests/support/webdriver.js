// Firefox and WebKit as the system has them. Playwright drives only its own patched builds, so
// these go through WebDriver.
import { test as base, expect } from "@playwright/test";
import { By, WebDriver } from "selenium-webdriver";
import http from "selenium-webdriver/http/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { serve } from "./server.js";
import { FOLDER } from "./site.js";

const { FIREFOX, GECKODRIVER, WEBKITDRIVER } = process.env;

const ENGINES = {
  firefox: {
    program: GECKODRIVER,
    // geckodriver's second port is a fixed one unless it is told otherwise.
    flags: ["--websocket-port=0"],
    capabilities: {
      "moz:firefoxOptions": { binary: FIREFOX, args: ["-headless"] },
    },
  },
  webkit: { program: WEBKITDRIVER, flags: [], capabilities: {} },
};

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here.
  folders: ({}, use) => use({ [FOLDER]: "dist" }),

  baseURL: async ({ folders }, use) => {
    const server = await serve(folders);
    await use(server.origin + FOLDER);
    server.close();
  },

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here.
  driver: async ({}, use, { project }) => {
    const { program, flags, capabilities } = ENGINES[project.name];
    test.skip(!program, `No driver is named for ${project.name}`);
    const port = await findFreePort("127.0.0.1");
    const args = [`--port=${port}`, ...flags];
    const service = new DriverService(program, { port, args, hostname: "127.0.0.1" });
    try {
      const executor = new http.Executor(new http.HttpClient(await service.start()));
      const driver = WebDriver.createSession(executor, capabilities);
      await driver.manage().window().setRect({ width: 1280, height: 900 });
      await use(driver);
      await driver.quit();
    } finally {
      await service.kill();
    }
  },
});

/** WebDriver cannot search by role, so these are the elements to ask for their names. */
const CANDIDATES = {
  button: "button, [role=button]",
  log: "[role=log]",
  status: "output, [role=status]",
};

/** Tries `action` on the first element whose accessible name fits, until it goes through. */
function withElement(driver, role, name, action) {
  const fits = (text) => (name instanceof RegExp ? name.test(text) : text === name);
  return expect(async () => {
    for (const element of await driver.findElements(By.css(CANDIDATES[role]))) {
      // WebKit has an error for an element that is not on show.
      if (fits(await element.getAccessibleName().catch(() => ""))) return action(element);
    }
    throw new Error(`No ${role} is named ${name}`);
  }).toPass({ timeout: 60_000 });
}

export const press = (driver, name) =>
  withElement(driver, "button", name, (element) => element.click());

export const expectText = (driver, role, name, text) =>
  withElement(driver, role, name, async (element) =>
    expect(await element.getProperty("textContent")).toMatch(text),
  );

/** WebDriver has no word for downloads, so this takes the file as the page hands it over. */
export async function downloaded(driver, name) {
  await driver.executeScript(() => {
    window.download = new Promise((resolve) => {
      URL.createObjectURL = (blob) => resolve(blob.text());
    });
    HTMLAnchorElement.prototype.click = () => {};
  });
  await press(driver, name);
  return driver.executeScript(() => window.download);
}
