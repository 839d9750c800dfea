// What the PDF of a page holds.
import { getDocumentProxy } from "unpdf";
import { expect, test } from "./support/app.js";
import { ownPuzzle } from "./support/games.js";
import { fillOne, solve } from "./support/habit.js";

const DAY = "2026-02-03";

/** The page count, all the words, and the numbers that stand alone in reading order. */
async function print(page, options = {}) {
  const pdf = await getDocumentProxy(new Uint8Array(await page.pdf({ format: "A4", ...options })));
  const items = [];
  for (let number = 1; number <= pdf.numPages; number++) items.push(...(await (await pdf.getPage(number)).getTextContent()).items);
  const numbers = items
    .filter(({ str }) => /^\d[\d ]*$/.test(str))
    .map(({ str, transform: [, , , , x, y] }) => ({ text: str, x, y: Math.round(y) }))
    .sort((one, other) => other.y - one.y || one.x - other.x);
  return {
    pages: pdf.numPages,
    words: items.map(({ str, hasEOL }) => str + (hasEOL ? " " : "")).join("").normalize("NFKC").replace(/\s+/g, " "),
    numbers: numbers.flatMap(({ text }) => text.trim().split(" ")),
  };
}

/** The givens on the screen, in reading order. */
const givens = async (app) => (await app.labels()).flatMap((label) => label.match(/, (\d+), given/)?.[1] ?? []);

test("a Sudoku prints its givens as digits, whether it is paused, under a sheet or solved", async ({ app, page }) => {
  await app.play(`#/sudoku/4/easy/${DAY}`);
  const digits = (await app.save()).deal.puzzle.match(/\d/g);
  const expectPuzzle = async () => {
    const { pages, words, numbers } = await print(page);
    expect({ pages, numbers }).toEqual({ pages: 1, numbers: digits });
    expect(words).toMatch(/^Sudoku 4x4 · Easy · 3 Feb 2026.*Every row, column and box holds 1 to 4 once each\./);
  };
  await fillOne(app);
  await app.button("Pause").tap();
  await expectPuzzle();
  await app.button("Resume").first().tap();
  await app.button("More").tap();
  await expectPuzzle();
  await app.reload();
  await solve(app);
  await expectPuzzle();
});

test("a zoomed Samurai prints whole, on paper either way up", async ({ app, page }) => {
  await app.play("#/variant/easy/practice/layout=samurai");
  const numbers = await givens(app);
  expect(numbers.length).toBeGreaterThan(50);
  await app.button("Zoom in").tap();
  expect(await print(page)).toMatchObject({ pages: 1, numbers, words: expect.stringContaining("Where grids overlap") });
  expect(await print(page, { landscape: true })).toMatchObject({ numbers });
});

test("a long note runs on to further pages", async ({ app, page }) => {
  const lines = Array.from({ length: 90 }, (_, line) => `Line${line}`);
  await app.play(ownPuzzle("variant", `g1.4.title_Wordy.by_Ann.note_${lines.join("%0A")}.a23434122143432a`));
  const { pages, words } = await print(page);
  expect(pages).toBeGreaterThan(1);
  expect(words).toMatch(/^Wordy.*By Ann.*Every row/);
  expect(words.match(/Line\d+/g)).toEqual(lines);
});

test("the multiverse prints all nine universes from a phone", async ({ app, page }) => {
  await app.play(`#/multiverse/easy/${DAY}`);
  const { pages, words, numbers } = await print(page);
  expect(pages).toBe(1);
  expect(words).toMatch(/Alpha.*Iota.*Each position holds a different value in every universe/);
  expect(numbers.toSorted()).toEqual((await app.save()).deal.puzzle.match(/[1-9]/g).toSorted());
});

test("Queens, Shape Link and Countdown print their clues and their rules", async ({ app, page }) => {
  await app.play(`#/queens/easy/${DAY}`);
  const regions = (await app.labels()).map((label) => label.match(/region (\d+)/)[1]);
  expect(await print(page)).toMatchObject({ pages: 1, numbers: regions, words: expect.stringContaining("No two queens may touch") });

  await app.play(`#/link/easy/${DAY}`);
  await page.locator(".link-board").waitFor();
  const creatures = ["Fox", "Frog", "Whale", "Bee", "Bunny", "Snail", "Octopus", "Crab", "Owl"];
  const ends = (await app.labels()).map((label) => `${creatures.indexOf(label.split(", ")[2]) + 1}`).filter((end) => end !== "0");
  expect(await print(page)).toMatchObject({ pages: 1, numbers: ends, words: expect.stringContaining("Paths never cross") });

  await app.play(ownPuzzle("countdown", "75 50 6 3 8 2 = 750"));
  const numbers = ["750", "75", "50", "6", "3", "8", "2"];
  expect(await print(page)).toMatchObject({ pages: 1, numbers, words: expect.stringContaining("from left to right") });
});

test("the designer prints its givens and never the solution", async ({ app, page }) => {
  await app.open("#/design/new/size=4");
  await app.cell(5).tap();
  await app.button("3").tap();
  await expect(page.locator(".design-verdict")).toContainText("Several solutions");
  await app.button("Show solution").tap();
  await expect(page.locator(".design .cell.filled")).toHaveCount(16);
  expect(await print(page)).toMatchObject({ pages: 1, numbers: ["3"], words: expect.stringMatching(/^Untitled.*Every row/) });
  await page.getByRole("gridcell").first().tap();
  await app.button("2").tap();
  expect((await print(page)).numbers).toEqual(["2", "3"]);
});
