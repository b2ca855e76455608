// The development server, at an address where a release has been cached.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "@playwright/test";
import { expectChips } from "../support/roulette.js";
import { serve } from "../support/server.js";

test.use({ serviceWorkers: "allow" });

test("trunk serve is never cached, and retires a cached release", { tag: "@full" }, async ({
  page,
}) => {
  test.setTimeout(1_200_000);
  const release = await serve({ "/": "dist" });
  await page.goto(`${release.origin}/#/roulette`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  release.close();

  const flags = ["--port", new URL(release.origin).port, "--dist", test.info().outputPath("dist")];
  const trunk = spawn("scripts/serve", flags, { stdio: ["ignore", "pipe", "ignore"] });
  const exited = once(trunk, "exit");
  try {
    const listening = new Promise((resolve) => {
      trunk.stdout.on("data", (text) => `${text}`.includes("listening") && resolve("listening"));
    });
    expect(await Promise.race([listening, exited])).toBe("listening");
    await page.reload();
    await expect(page.locator("meta[http-equiv]"), "only a release has a policy").toHaveCount(0);
    await expectChips(page, 100);
    await page.reload();
    await expectChips(page, 100);
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
    expect(await page.evaluate(() => caches.keys())).toEqual([]);
  } finally {
    trunk.kill();
    await exited;
  }
});
