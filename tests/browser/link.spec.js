import { expect, test } from "./support/app.js";
import { centres, dragThrough, ownPuzzle, press, pressAtOnce, testInTheShell, walkTo } from "./support/games.js";

const ARROWS = { u: "ArrowUp", d: "ArrowDown", l: "ArrowLeft", r: "ArrowRight" };
/** Fox, Frog and Whale each run along a row. */
const ROWS = ownPuzzle("link", "A..A/B..B/C..C");

/** Each pair's path in the solution: its cells, and the keys that draw it. */
async function paths(app) {
  const { puzzle, solution } = (await app.save()).deal;
  const columns = puzzle.indexOf("/");
  const strides = { u: -columns, d: columns, l: -1, r: 1 };
  return solution.split(" ").map((move, pair) => {
    const ways = [...move.split(":")[1]];
    const cells = [puzzle.replaceAll("/", "").indexOf(String.fromCharCode(65 + pair))];
    for (const way of ways) cells.push(cells.at(-1) + strides[way]);
    return { cells, keys: ways.map((way) => ARROWS[way]), columns };
  });
}

const solveWith = (draw) => async (app, halfWay) => {
  for (const [index, path] of (await paths(app)).entries()) {
    if (index === 2) await halfWay();
    await draw(app, path, index);
  }
};

const count = (app) => app.page.locator(".plot-count");

testInTheShell({
  game: "link",
  title: "Shape Link · Easy",
  solve: {
    touch: solveWith((app, { cells }, index) => dragThrough(app, ...(index % 2 ? cells.toReversed() : cells))),
    keyboard: solveWith(async (app, { cells, keys, columns }) => {
      await walkTo(app, cells[0], columns);
      await press(app, "Space", ...keys, "Enter");
    }),
  },
  slip: async (app) => {
    const all = await paths(app);
    const { columns } = all[0];
    const between = all.flatMap(({ cells }) => cells.slice(1, -1));
    const astray = ({ cells }) => [columns, -columns].map((stride) => [cells[0], cells[0] + stride]).filter(([, to]) => between.includes(to) && to !== cells[1]);
    await dragThrough(app, ...all.flatMap(astray)[0]);
  },
});

test("a path that is held by keyboard survives a reload, and Back", async ({ app, page }) => {
  await app.open("#/help");
  await app.play(ROWS);
  await walkTo(app, 0, 4);
  await press(app, "Space", "ArrowRight");
  expect((await app.save()).moves).toEqual([]);
  await app.reload();
  expect((await app.save()).moves).toEqual(["D0:r:"]);
  await walkTo(app, 4, 4);
  await press(app, "Space", "ArrowRight");
  await page.goBack();
  await expect(page.locator(".play")).toHaveCount(0);
  expect((await app.save()).moves).toEqual(["D0:r:", "D1:r:"]);
});

test("a fast drag draws the cells it skips, and dragging back retracts", async ({ app }) => {
  await app.play(ROWS);
  const [start, back, end] = await centres(app, [0, 1, 3]);
  await app.touch("touchStart", start);
  await app.touch("touchMove", end);
  await expect(count(app)).toHaveText("1 of 3 pairs joined · 4 of 12 cells covered");
  await app.touch("touchMove", back);
  await app.touch("touchEnd");
  await expect(count(app)).toHaveText("0 of 3 pairs joined · 2 of 12 cells covered");
  await dragThrough(app, 1, 3);
  expect((await app.save()).moves).toEqual(["D0:r:", "D0:rrr:"]);
});

test("crossing a path clears it, but backing off or cancelling spares it", async ({ app }) => {
  await app.play(ROWS);
  await dragThrough(app, 7, 4);
  await dragThrough(app, 0, 1, 5, 1);
  await expect(app.cell(6)).toHaveAccessibleName(/Frog path/);
  const [from, to] = await centres(app, [1, 5]);
  await app.touch("touchStart", from);
  await app.touch("touchMove", to);
  await expect(app.cell(6)).toHaveAccessibleName(/empty/);
  await app.touch("touchCancel");
  await expect(app.cell(6)).toHaveAccessibleName(/Frog path/);
  await dragThrough(app, 1, 5);
  await expect(app.cell(6)).toHaveAccessibleName(/empty/);
  await expect(app.cell(5)).toHaveAccessibleName("Row 2, column 2, Fox path up");
});

test("the tray and Backspace clear a path; a tap, Escape or a second clear changes nothing", async ({ app }) => {
  await app.play(ROWS);
  await dragThrough(app, 0, 3);
  await app.cell(1).tap();
  await app.button("Clear Fox, joined").tap();
  await app.button("Clear Fox").tap();
  await walkTo(app, 4, 4);
  await press(app, "Space", "ArrowRight", "Escape");
  await expect(app.cell(5)).toHaveAccessibleName(/empty/);
  await press(app, "ArrowLeft", "Enter", "ArrowRight", "Space", "Backspace");
  expect((await app.save()).moves).toEqual(["D0:rrr:", "C0", "D1:r:", "C1"]);
});

test("when every pair is joined but cells are empty, they are pointed out", async ({ app }) => {
  await app.play(ownPuzzle("link", "AB../AB.."));
  await dragThrough(app, 0, 4);
  await dragThrough(app, 1, 5);
  await expect(count(app)).toHaveText("All joined, with 4 ringed cells still to cover");
  await expect(app.page.locator(".is-stranded")).toHaveCount(4);
  await dragThrough(app, 1, 3, 7, 5);
  await app.solved();
});

test("a tall board of more than nine pairs goes by letters, and fits the stage", async ({ app, page }) => {
  const letters = [..."ABCDEFGHIJK"];
  await app.play(ownPuzzle("link", letters.map((letter) => `${letter}.${letter}`).join("/")));
  const [board, stage] = [await page.locator(".plot").boundingBox(), await page.locator(".stage").boundingBox()];
  expect(board.height).toBeCloseTo(stage.height, 0);
  await expect(app.cell(30)).toHaveText("K");
  await expect(app.button("Clear K")).toBeVisible();
  for (const row of letters.keys()) await dragThrough(app, row * 3, row * 3 + 2);
  await app.solved();
});

test("keys that outrun the drawing are not lost", async ({ app }) => {
  await app.play(ROWS);
  const along = (arrow) => [" ", arrow, arrow, arrow, " ", "ArrowDown"];
  await pressAtOnce(app, "ArrowUp", ...along("ArrowRight"), ...along("ArrowLeft"), ...along("ArrowRight"));
  await app.solved();
});
