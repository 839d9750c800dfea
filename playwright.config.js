import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/lib/chromium.js";

// A zone in which it is now about noon, so that only a test which asks for midnight meets it.
const hoursWest = new Date().getUTCHours() - 12;
process.env.TZ = `Etc/GMT${hoursWest < 0 ? "" : "+"}${hoursWest}`;

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.js",
  fullyParallel: true,
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Generous, since no test measures speed and a whole solve is many gestures.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    // Caching the whole site is a third of a test's cost, so only the tests of offline play and updates allow it.
    serviceWorkers: "block",
    actionTimeout: 20_000,
    locale: "en-GB",
    timezoneId: process.env.TZ,
    screenshot: "only-on-failure",
    launchOptions,
  },
});
