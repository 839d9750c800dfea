// How every script and test finds and starts Chromium.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

// The headless shell has no window to set up for each test, and so runs them faster.
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const MAC_APPS = ["Chromium", "Google Chrome"].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);

const directories = (process.env.PATH ?? "").split(delimiter);
const candidates = [...NAMES.flatMap((name) => directories.map((directory) => join(directory, name))), ...MAC_APPS];

/** @type {import("@playwright/test").LaunchOptions} */
export const launchOptions = {
  // With none of these, Playwright uses its own download.
  executablePath: process.env.GRIDLINGS_CHROMIUM || candidates.find((path) => existsSync(path)),
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
  ],
};
