// A walk through every main screen that reads no words, so that it works in any language.
import { expect } from "./app.js";
import { fillOne, seed } from "./habit.js";

const PAGES = [
  "today", "today/statistics", "today/archive", "today/backup", "variant", "variant/custom", "learn", "learn/pointing",
  "make", "design", "import", "worksheets", "help", "help/sudoku", "help/countdown", "review",
  "nowhere", "play/sudoku/123", "sudoku/easy/2999-01-01", "today/archive/0",
];
const GAMES = ["sudoku", "queens", "link", "countdown", "multiverse", "variant/easy"];
const HINT_PAGES = 3;

/** The first button that has an icon. */
export const withIcon = (within, icon) => within.locator(`button:has(use[href="#icon-${icon}"])`).first();

/** Runs `inspect` in the page at each stop, and gives back each fault that it lists, with where it was first seen. */
export async function tour(app, inspect, argument) {
  const { page } = app;
  const faults = new Map();
  const look = async (place) => {
    await expect(page.locator(".waiting.working")).toHaveCount(0);
    for (const fault of await page.evaluate(inspect, argument)) faults.set(fault, faults.get(fault) ?? place);
  };
  const lookInSheet = async (place, opener) => {
    await opener.click();
    await page.locator("dialog[open]").waitFor();
    await look(place);
    await page.locator("dialog[open] .sheet-head button").click();
    await expect(page.locator("dialog[open]")).toHaveCount(0);
  };
  // It waits for a frame, so that the last screen cannot be taken for this one.
  const open = (path) => page.evaluate((path) => new Promise((drawn) => {
    addEventListener("hashchange", () => requestAnimationFrame(drawn), { once: true });
    location.hash = `#/${path}`;
  }), path);

  await app.open("#/today");
  await look("the first visit");
  await lookInSheet("Settings", withIcon(page.locator(".top"), "settings"));
  await lookInSheet("a game's levels", page.locator(".play-card button").first());
  await lookInSheet("My day", page.locator(".my-day .spread button"));

  const onwards = page.locator(".tutor-actions .primary");
  for (const game of GAMES) {
    await open(game);
    await app.board();
    await look(game);
    await lookInSheet(`${game}: title`, app.title());
    await lookInSheet(`${game}: More`, withIcon(page.locator(".toolbar"), "more"));
    await withIcon(page.locator(".toolbar"), "hint").click();
    await onwards.waitFor();
    await look(`${game}: hint`);
    for (let turned = 1; turned < HINT_PAGES && (await onwards.count()); turned++) {
      await onwards.click();
      await look(`${game}: hint`);
    }
  }

  await open("sudoku/4/easy");
  await app.board();
  const [{ cell, symbol }] = await app.blanks();
  await app.type(cell, (symbol + 1) % 4);
  await withIcon(page.locator(".toolbar"), "hint").click();
  await onwards.waitFor();
  await look("a mistake");
  await onwards.click();
  for (let left = (await app.blanks()).length; left > 0; left--) await fillOne(app);
  await page.locator(".finish").waitFor();
  await look("a win");
  await lookInSheet("a race", page.locator(".race-button"));
  await expect.poll(async () => Object.entries(await app.stored()).some(isReadReview)).toBe(true);
  await page.locator(".to-review").click();
  await page.locator(".review-title").waitFor();
  await page.getByRole("slider").waitFor();
  await look("a review");

  await seed(page, ["2026-01-02|countdown|95|2|late||4 tiles; it can be done in 3", "2026-01-03|countdown|60"]);
  await page.reload();
  await app.loaded();
  for (const path of [...PAGES, "today/statistics/countdown", "today/archive/2026-01-02"]) {
    await open(path);
    await look(path);
  }
  return [...faults].map(([fault, place]) => `${place}: ${fault}`);
}

const isReadReview = ([key, text]) => key.startsWith("gridlings:review:") && Boolean(JSON.parse(text).findings);
