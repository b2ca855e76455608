import { defineConfig } from "@playwright/test";
import { shellLaunchOptions } from "./tests/support/chromium.js";

export default defineConfig({
  projects: [
    { name: "scripts", testDir: "tests/scripts" },
    { name: "chromium", testDir: "tests/site" },
    { name: "firefox", testDir: "tests/browsers" },
    { name: "webkit", testDir: "tests/browsers" },
  ],
  outputDir: "target/playwright",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: "list",
  // These only end a test that hangs. They are long so that a slow machine passes too.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions: shellLaunchOptions,
    viewport: { width: 1280, height: 800 },
    // The tests of motion and of working offline turn these back on.
    contextOptions: { reducedMotion: "reduce" },
    serviceWorkers: "block",
  },
});
