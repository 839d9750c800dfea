// How long a slow phone waits for a board.
import { percentile, table } from "./measure.js";
import { PHONE, slowDown } from "./phone.js";

/**
 * @typedef {import("@playwright/test").Browser} Browser
 * @typedef {import("@playwright/test").Page} Page
 */

const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

/**
 * @param {Page} page
 * @param {string} url
 */
async function timeToBoard(page, url) {
  await page.goto("about:blank");
  await page.goto(url, { waitUntil: "commit" });
  const drawn = await page.waitForFunction(() => document.querySelector(".cell.given") && performance.now());
  return Number(await drawn.jsonValue());
}

/**
 * @param {Browser} browser
 * @param {string} url
 */
export async function visits(browser, url) {
  const [first, later] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
  for (let round = 0; round < 5; round++) {
    const page = await browser.newPage(PHONE);
    const devtools = await slowDown(page);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
    first.push(await timeToBoard(page, url));
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    later.push(await timeToBoard(page, url));
    await page.close();
  }
  const row = table("A playable board, CPU slowed 4 times, ms", ["Visit", "Median of 5", "Slowest"]);
  row("First, at 1.6 Mbit/s with 150 ms latency", percentile(first, 50), percentile(first, 100));
  row("Later", percentile(later, 50), percentile(later, 100));
}
