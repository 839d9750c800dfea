// Runs the benchmarks of docs/performance.md: all of them, or the parts named. scripts/bench builds what they need.
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/lib/chromium.js";
import { startServer } from "../tests/browser/support/server.js";
import { generating } from "./generating.js";
import { moves } from "./moves.js";
import { size } from "./size.js";
import { solving } from "./solving.js";
import { visits } from "./visits.js";
import { gallery, puzzlesAndHints } from "./worker.js";

/** The site of another build, such as the last release, to measure in the same run. */
const baseline = process.env.GRIDLINGS_BASELINE;

/** @param {(browser: import("@playwright/test").Browser, ...urls: string[]) => Promise<void>} work */
const inBrowser = (work) => async () => {
  const servers = [await startServer(), ...(baseline ? [await startServer("/", baseline)] : [])];
  const browser = await chromium.launch(launchOptions);
  await work(browser, ...servers.map(({ url }) => url)).finally(() => Promise.all([browser, ...servers].map((open) => open.close())));
};

/** @param {(page: import("@playwright/test").Page) => Promise<void>} work */
const inPage = (work) =>
  inBrowser(async (browser, url) => {
    const page = await browser.newPage();
    await page.goto(`${url}#/help`);
    await work(page);
  });

const corpus = process.env.GRIDLINGS_CORPUS;

/** @type {Record<string, () => unknown>} */
const PARTS = {
  solving: () => (corpus ? solving(corpus) : console.log("SKIPPED solving: GRIDLINGS_CORPUS names no corpus.")),
  generating,
  worker: inPage(puzzlesAndHints),
  gallery: inPage(gallery),
  moves: inBrowser(moves),
  visits: inBrowser(visits),
  size: inBrowser(size),
};

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) {
  if (!(name in PARTS)) throw new Error(`"${name}" is not a benchmark: use ${Object.keys(PARTS).join(", ")}.`);
  await PARTS[name]();
}
