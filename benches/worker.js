// New puzzles and hints in the browser's worker, from posting the job to its answer.
import { connect, dealing } from "../scripts/lib/engine.js";
import { FIVE_LEVELS, THREE_LEVELS, percentile, table } from "./measure.js";

/**
 * @typedef {import("../scripts/lib/engine.js").Engine} Engine
 * @typedef {import("@playwright/test").Page} Page
 */

/**
 * @param {Engine} engine
 * @param {number} count
 * @param {string} choice
 * @param {string} [variant]
 */
async function dealTimes(engine, count, choice, variant) {
  const times = [];
  for (let seed = 1; seed <= count; seed++) times.push((await engine(dealing(choice, seed, variant))).millis);
  return times;
}

/**
 * Every hint on the way through some puzzles.
 * @param {Engine} engine
 * @param {string} level
 */
async function hintTimes(engine, level) {
  const times = [];
  for (let seed = 1; seed <= 10; seed++) {
    const { puzzle } = (await engine(dealing(`sudoku/${level}`, seed))).answer.Deal;
    for (let moves = "", blanks = puzzle.split(".").length - 1; blanks > 0; ) {
      const { answer, millis } = await engine({ Steps: { game: "sudoku", puzzle, moves, ask: { all: false, unique: true } } });
      const { apply: action } = answer.Steps[0];
      times.push(millis);
      moves += ` ${action}`;
      blanks -= action.split("V").length - 1;
    }
  }
  return times;
}

/** @param {Page} page */
export async function puzzlesAndHints(page) {
  const engine = await connect(page);
  const deals = table("A new puzzle in the browser, 95th percentile of 100, ms", ["Game", ...FIVE_LEVELS]);
  for (const [game, levels] of Object.entries({ sudoku: FIVE_LEVELS, queens: THREE_LEVELS, link: THREE_LEVELS, countdown: ["easy"], multiverse: THREE_LEVELS })) {
    const cells = [];
    for (const level of FIVE_LEVELS) cells.push(levels.includes(level) ? percentile(await dealTimes(engine, 100, `${game}/${level}`), 95) : "");
    deals(game, ...cells);
  }
  const hints = table("A Sudoku hint in the browser, ms", ["Level", "Hints", "99th percentile", "Slowest"]);
  for (const level of FIVE_LEVELS) {
    const times = await hintTimes(engine, level);
    hints(level, `${times.length}`, percentile(times, 99), percentile(times, 100));
  }
}

/** @param {Page} page */
export async function gallery(page) {
  await page.evaluate(() => (location.hash = "#/variant"));
  const links = page.locator('a[href*="/practice/"]');
  await links.first().waitFor();
  const specs = await links.evaluateAll((all) => all.map((link) => decodeURIComponent(link.getAttribute("href")?.split("/practice/")[1] ?? "")));
  const engine = await connect(page);
  const row = table("A gallery variant in the browser, 95th percentile of 20, ms", ["Variant", ...THREE_LEVELS]);
  for (const spec of specs) {
    const cells = [];
    for (const level of THREE_LEVELS) cells.push(percentile(await dealTimes(engine, 20, `variant/${level}`, spec), 95));
    row(`\`${spec}\``, ...cells);
  }
}
