// What the tests of Today and Backup share: stored results, and the quickest daily to solve.

/** The stored months for lines such as "2026-05-01|countdown|60", in a format version. */
export function months(lines, version = 1) {
  const items = {};
  for (const line of lines) {
    const key = `gridlings:results:${line.slice(0, 7)}`;
    items[key] = `${items[key] ?? version}\n${line.slice(8)}`;
  }
  return items;
}

/** Stores results before the app first starts. */
export async function seed(page, lines) {
  await page.addInitScript((items) => {
    for (const [key, text] of Object.entries(items)) localStorage[key] ??= text;
  }, months(lines));
}

/** Ten dailies a day from 2026 to 2035. */
export function tenYears() {
  const paths = ["sudoku/easy", "sudoku/medium", "sudoku/hardest", "sudoku/6/medium", "queens/easy", "queens/hard", "link/medium", "countdown", "multiverse/medium", "variant/medium"];
  return Array.from({ length: 3652 }, (_, day) => {
    const date = new Date(Date.UTC(2026, 0, 1 + day)).toISOString().slice(0, 10);
    return paths.map((path, index) => `${date}|${path}|${100 + ((day * 37 + index * 101) % 1900)}|1`);
  }).flat();
}

/** Solves the digit grid that is open. */
export async function solve(app) {
  await app.board();
  for (const { cell, symbol } of await app.blanks()) await app.type(cell, symbol);
  await app.solved();
}

/** Fills one empty cell of the digit grid that is open. */
export async function fillOne(app, which = 0) {
  await app.board();
  const { cell, symbol } = (await app.blanks())[which];
  await app.type(cell, symbol);
}
