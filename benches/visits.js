// How long a slow phone waits for a board.
import { percentile, table } from "./measure.js";
import { PHONE, slowDown } from "./phone.js";

/**
 * @typedef {import("@playwright/test").Browser} Browser
 * @typedef {import("@playwright/test").Page} Page
 */

const ROUNDS = 15;
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

/** @typedef {{present: number, painted: number}} Times Milliseconds from the navigation. */

/** In the page: logs when the first given is there, and when its frame has been painted. Polling would slow the page. */
function watchForBoard() {
  new MutationObserver((_, observer) => {
    if (!document.querySelector(".cell.given")) return;
    observer.disconnect();
    const [present, afterFrame] = [performance.now(), new MessageChannel()];
    afterFrame.port1.onmessage = () => console.info(JSON.stringify({ present, painted: performance.now() }));
    requestAnimationFrame(() => afterFrame.port2.postMessage(null));
  }).observe(document, { subtree: true, childList: true });
}

/**
 * @param {Page} page
 * @param {string} url
 * @returns {Promise<Times>}
 */
async function timeToBoard(page, url) {
  await page.goto("about:blank");
  const logged = page.waitForEvent("console", (message) => message.type() === "info");
  await page.goto(`${url}#/sudoku`, { waitUntil: "commit" });
  return JSON.parse((await logged).text());
}

/**
 * @param {Browser} browser
 * @param {string} url
 */
export async function visits(browser, url) {
  const [first, later] = [/** @type {Times[]} */ ([]), /** @type {Times[]} */ ([])];
  for (let round = 0; round < ROUNDS; round++) {
    const page = await browser.newPage(PHONE);
    await page.addInitScript(watchForBoard);
    const devtools = await slowDown(page);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
    first.push(await timeToBoard(page, url));
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    later.push(await timeToBoard(page, url));
    await page.close();
  }
  const row = table(`A playable board, CPU slowed 4 times, ${ROUNDS} visits, ms`, ["Visit", "In the page, median", "Painted, median", "Painted, slowest"]);
  for (const [name, all] of Object.entries({ "First, at 1.6 Mbit/s with 150 ms latency": first, Later: later })) {
    const [present, painted] = [all.map((times) => times.present), all.map((times) => times.painted)];
    row(name, percentile(present, 50), percentile(painted, 50), percentile(painted, 100));
  }
}
