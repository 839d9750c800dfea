// What a player waits for, with the processor slowed four times.
import { percentile, table } from "./measure.js";

/**
 * @typedef {import("@playwright/test").Browser} Browser
 * @typedef {import("@playwright/test").Page} Page
 */

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const BARE = "9x9 with a bare handler";
const BOARDS = {
  "9x9": "sudoku/hard/2026-01-01",
  Samurai: "variant/easy/practice/layout=samurai",
  "25x25": "variant/easy/practice/size=25",
  Multiverse: "multiverse/medium/2026-01-01",
  [BARE]: "sudoku/hard/2026-01-01",
};

/** @param {Page} page */
async function slowDown(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return devtools;
}

/**
 * In the page: times each key from its event until the move is saved, the cell has changed and the layout is redone.
 * @returns {number[]} Fills up as keys are pressed.
 */
function watchMoves() {
  /** @type {number[]} */
  const times = [];
  let start = 0;
  addEventListener("keydown", () => (start = performance.now()), true);
  new MutationObserver(() => {
    if (!start) return;
    document.body.getBoundingClientRect();
    times.push(performance.now() - start);
    start = 0;
  }).observe(/** @type {Element} */ (document.querySelector(".stage")), { subtree: true, attributeFilter: ["aria-label"] });
  return times;
}

/** In the page: takes the app's place with the least that a move could do, which shows what the browser itself costs. */
function handleBarely() {
  let count = 0;
  const handle = (/** @type {KeyboardEvent} */ event) => {
    event.stopImmediatePropagation();
    if (event.key === "Shift") return;
    const cell = /** @type {Element} */ (document.activeElement);
    localStorage.setItem("bare", `${count++}`.padEnd(900));
    cell.setAttribute("aria-label", `${count}`);
    cell.innerHTML = event.key === "Backspace" ? "" : `<div class="value">${count % 9}</div>`;
  };
  addEventListener("keydown", handle, true);
}

/**
 * Enters, erases and notes in 30 cells of a page that has just been opened.
 * @param {Browser} browser
 * @param {string} url
 * @param {boolean} bare
 */
async function timeMoves(browser, url, bare) {
  const page = await browser.newPage(PHONE);
  await page.goto(url);
  const empty = page.locator("[role=gridcell]:not(.filled)");
  await empty.first().waitFor({ timeout: 120_000 });
  await page.waitForTimeout(5000); // The next practice puzzle is being made.
  const cells = await empty.evaluateAll((all) => all.map((cell) => cell.getAttribute("data-cell")));
  await slowDown(page);
  const times = await page.evaluateHandle(watchMoves);
  if (bare) await page.evaluate(handleBarely);
  for (const [index, cell] of cells.slice(0, 30).entries()) {
    await page.locator(`[role=gridcell][data-cell="${cell}"]`).focus();
    for (const key of [`Digit${(index % 9) + 1}`, "Backspace", `Shift+Digit${(index % 9) + 1}`]) {
      await page.waitForTimeout(120);
      await page.keyboard.press(key);
    }
  }
  return times.jsonValue().finally(() => page.close());
}

/**
 * @param {Browser} browser
 * @param {string} url
 */
export async function moves(browser, url) {
  const boards = Object.entries(BOARDS).map(([name, path]) => ({ name, path, times: /** @type {number[]} */ ([]) }));
  // The boards take turns, so that a slow spell of the machine falls on them all.
  for (let round = 0; round < 3; round++) {
    for (const { name, path, times } of boards) times.push(...(await timeMoves(browser, `${url}#/${path}`, name === BARE)));
  }
  const row = table("Handling a move, CPU slowed 4 times, ms", ["Board", "Moves", "Median", "95th percentile"]);
  for (const { name, times } of boards) row(name, `${times.length}`, percentile(times, 50), percentile(times, 95));
}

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
