// How long a slow phone takes over a move.
import { percentile, table } from "./measure.js";
import { PHONE, slowDown } from "./phone.js";

/**
 * @typedef {import("@playwright/test").Browser} Browser
 * @typedef {import("@playwright/test").Page} Page
 */

/**
 * @typedef {(page: Page, cell: import("@playwright/test").Locator, symbol: number) => Promise<void>} Hand Enters, erases and notes a symbol.
 * @typedef {{name: string, path: string, hand?: Hand, bare?: boolean}} Board
 */

const ROUNDS = Number(process.env.GRIDLINGS_ROUNDS ?? 3);
const PAUSE_MILLIS = 120;
const CLASSIC = "sudoku/hard/2026-01-01";

/** @type {Board[]} */
const BOARDS = [
  { name: "9x9", path: CLASSIC },
  { name: "9x9 by dial", path: CLASSIC, hand: byDial },
  { name: "9x9 killer", path: "variant/easy/practice/clues=killer" },
  { name: "Samurai", path: "variant/easy/practice/layout=samurai" },
  { name: "25x25", path: "variant/easy/practice/size=25" },
  { name: "Multiverse", path: "multiverse/medium/2026-01-01" },
  { name: "9x9 with a bare handler", path: CLASSIC, bare: true },
];

/** @type {Hand} */
async function byKeys(page, cell, symbol) {
  await cell.focus();
  for (const key of [`Digit${symbol + 1}`, "Backspace", `Shift+Digit${symbol + 1}`]) {
    await page.waitForTimeout(PAUSE_MILLIS);
    await page.keyboard.press(key);
  }
}

/** @type {Hand} */
async function byDial(page, cell, symbol) {
  const [inner, outer] = ["inner", "outer"].map((ring) => `.faces .${ring}[data-symbol="${symbol}"]`);
  for (const stops of [[".hub", inner], [".hub", outer, inner, ".hub"], [".hub", outer]]) {
    await cell.hover();
    await page.mouse.down();
    await page.locator(".dial").evaluate((dial) => Promise.all(dial.getAnimations().map((opening) => opening.finished)));
    for (const stop of stops) {
      const { x = 0, y = 0, width = 0, height = 0 } = (await page.locator(stop).boundingBox()) ?? {};
      await page.mouse.move(x + width / 2, y + height / 2);
    }
    await page.waitForTimeout(PAUSE_MILLIS);
    await page.mouse.up();
  }
}

/**
 * In the page: times each move from its key or release until it is saved, the cell has changed and the layout is redone.
 * @returns {number[]} Fills up as keys are pressed.
 */
function watchMoves() {
  /** @type {number[]} */
  const times = [];
  let start = 0;
  for (const type of ["keydown", "pointerup"]) addEventListener(type, () => (start = performance.now()), true);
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
 * @param {Board} board
 */
async function timeMoves(browser, url, { path, hand = byKeys, bare }) {
  const page = await browser.newPage(PHONE);
  await page.goto(`${url}#/${path}`);
  const empty = page.locator("[role=gridcell]:not(.filled)");
  await empty.first().waitFor({ timeout: 120_000 });
  await page.waitForTimeout(5000); // The next practice puzzle is being made.
  const cells = await empty.evaluateAll((all) => all.map((cell) => cell.getAttribute("data-cell")));
  await slowDown(page);
  const times = await page.evaluateHandle(watchMoves);
  if (bare) await page.evaluate(handleBarely);
  for (const [index, cell] of cells.slice(0, 30).entries()) {
    await hand(page, page.locator(`[role=gridcell][data-cell="${cell}"]`), index % 9);
  }
  return times.jsonValue().finally(() => page.close());
}

/**
 * @param {Browser} browser
 * @param {string[]} urls This build's, and then perhaps the baseline's.
 */
export async function moves(browser, ...urls) {
  const boards = BOARDS.map((board) => ({ ...board, times: urls.map(() => /** @type {number[]} */ ([])) }));
  // The boards and the builds take turns, so that a slow spell of the machine falls on them all.
  for (let round = 0; round < ROUNDS; round++) {
    for (const board of boards) {
      for (const [build, url] of urls.entries()) board.times[build].push(...(await timeMoves(browser, url, board)));
    }
  }
  const baseline = urls.length > 1 ? ["Baseline, median", "Baseline, 95th percentile"] : [];
  const row = table("Handling a move, CPU slowed 4 times, ms", ["Board", "Moves", "Median", "95th percentile", ...baseline]);
  for (const { name, times } of boards) {
    row(name, `${times[0].length}`, ...times.flatMap((build) => [percentile(build, 50), percentile(build, 95)]));
  }
}
