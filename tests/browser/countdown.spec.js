import { expect, test } from "./support/app.js";
import { ownPuzzle, playDaily, press, pressAtOnce, testInTheShell } from "./support/games.js";

const OPERATORS = { "+": "Add", "-": "Subtract", "*": "Multiply", "/": "Divide" };
/** 75 + 50 × 6 is a shortest way. */
const ROUND = ownPuzzle("countdown", "75 50 6 3 7 5 = 750");

const sequence = (app) => app.page.locator(".sum-sequence > :not(.sum-next)");
const total = (app) => app.page.locator(".sum-total");

async function tap(app, ...names) {
  for (const name of names) await app.button(name).tap();
}

/** The legs of the shortest solution. */
async function legs(app) {
  const { puzzle, solution } = (await app.save()).deal;
  return [...solution.matchAll(/([-+*/]?)T(\d)/g)].map(([, sign, tile]) => ({ sign, tile, face: puzzle.split(" ")[tile] }));
}

const solveWith = (place) => async (app, halfWay) => {
  for (const [index, leg] of (await legs(app)).entries()) {
    if (index === 2) await halfWay();
    await place(app, leg);
  }
};

testInTheShell({
  game: "countdown",
  title: "Countdown",
  solve: {
    touch: solveWith(async (app, { sign, tile }) => {
      if (sign) await tap(app, OPERATORS[sign]);
      await app.cell(tile).tap();
    }),
    keyboard: solveWith((app, { sign, face }) => press(app, ...sign, ...face, "=")),
  },
  // With five tiles multiplied together, the last cannot bring the total down to three digits.
  slip: async (app) => {
    for (const tile of [0, 1, 2, 3, 4]) {
      if (tile) await tap(app, "Multiply");
      await app.cell(tile).tap();
    }
  },
});

test("a tile that is pulled up is played, and one pulled down or put back is not", async ({ app }) => {
  await app.play(ROUND);
  const pull = async (name, ...offsets) => {
    const { x, y } = await app.centre(app.button(name));
    await app.drag({ x, y }, ...offsets.map((offset) => ({ x, y: y + offset })));
  };
  await pull("6", 60);
  await pull("6", -60, 0);
  await pull("75", -30, -70);
  // The sign is held on its way home, where it lies over the next tile and must not take the press.
  await app.page.addStyleTag({ content: ".sum-pieces button { transition-delay: 60s }" });
  const [sign, tile] = [await app.centre(app.button("Add")), await app.centre(app.button("50"))];
  await app.drag(sign, tile);
  await expect(sequence(app)).toHaveText(["75", "+"]);
  const { x, y } = await app.centre(app.button("50"));
  await app.page.mouse.move(x, y);
  await app.page.mouse.down();
  await app.page.mouse.move(x, y - 80);
  await app.page.mouse.up();
  await expect(sequence(app)).toHaveText(["75", "+", "50"]);
  await expect(total(app)).toHaveText("Total 125");
});

test("numbers and operators alternate, and a negative total or a remainder is greyed", async ({ app }) => {
  await app.play(ROUND);
  const open = app.page.locator(".sum-pieces button:not(.is-barred)");
  await expect(open).toHaveText(["75", "50", "6", "3", "7", "5"]);
  await tap(app, "6");
  await expect(open).toHaveText(["+", "−", "×", "÷"]);
  await tap(app, "Subtract");
  await expect(open).toHaveText(["3", "5", "+", "−", "×", "÷"]);
  await tap(app, "Divide");
  await expect(open).toHaveText(["3", "+", "−", "×", "÷"]);
  await app.cell(0).tap();
  await tap(app, "Divide, chosen");
  expect((await app.save()).moves).toEqual(["T2", "-", "/"]);
});

test("taking back a number leaves its operator armed, and a tap removes that too", async ({ app }) => {
  await app.play(ROUND);
  await tap(app, "75", "Add", "50", "Take back 50");
  await expect(app.button("Add, chosen")).toBeVisible();
  await tap(app, "6", "Take back 6", "Take back Add");
  await expect(sequence(app)).toHaveText(["75"]);
});

test("typing waits on a number that may grow, and says why one is refused", async ({ app }) => {
  await app.play(ROUND);
  await press(app, "7");
  await expect(app.page.locator(".sum-next")).toHaveText("7");
  await press(app, "x", "5", "Enter", "-", "7", "5");
  await expect(app.page.locator(".toast")).toHaveText("35 − 75 is negative.");
  await press(app, "Backspace", "Backspace", "ArrowRight", "ArrowRight", "Enter");
  await expect(sequence(app)).toHaveText(["7", "×", "50"]);
});

test("the total can be hidden, and the operators made grey", async ({ app, page }) => {
  await app.play(ROUND);
  await tap(app, "Hide total", "75", "Add", "50");
  await expect(total(app)).toHaveText("Total hidden");
  await expect(page.locator("body")).not.toContainText("125");
  const colours = () => page.locator(".sum-pieces .sum-operator").evaluateAll((all) => new Set(all.map((one) => getComputedStyle(one).color)).size);
  expect(await colours()).toBe(4);
  await tap(app, "More");
  await page.getByRole("switch", { name: "Black & White" }).tap();
  expect(await colours()).toBe(1);
});

test("a win is compared with the fewest tiles, and a reopened one shows a shortest solution as such", async ({ app, page }) => {
  await app.play(ROUND);
  await pressAtOnce(app, ..."75*6/3*5");
  await app.solved();
  await expect(page.locator(".result")).toContainText("4 tiles; it can be done in 3");
  await expect(page.locator(".sum-verdict")).toContainText("A shortest solution: ");
  await app.reload();
  await expect(sequence(app)).toHaveCount(5);
  await expect(page.locator(".sum-verdict")).toContainText("Yours may have been different");
});

test("giving up asks first, shows a shortest solution, and is recorded and shared as given up", async ({ app, page }) => {
  await playDaily(app, "countdown");
  const { puzzle, grade } = (await app.save()).deal;
  await app.cell(0).tap();
  await tap(app, "Give up", "Cancel");
  await expect(sequence(app)).toHaveCount(1);
  await tap(app, "Give up", "Show the solution");
  const shown = async () => {
    await expect(page.getByRole("heading", { name: "Not this time" })).toBeVisible();
    await expect(page.locator(".sum-sequence .sum-number")).toHaveCount(grade.score);
    await expect(total(app)).toHaveText(`Total ${puzzle.split("= ")[1]}`);
    await expect(page.locator(".sum-verdict")).toContainText("This is a shortest solution");
  };
  await shown();
  await app.reload();
  await shown();
  expect(await app.share()).toContain("🏳️ Gave up after");
  await expect((await app.details()).locator(".tally")).toHaveText("0 puzzles solved");
});

test("on a tall phone the tiles lie in the lower half, and a hint leaves them there", async ({ app, page }) => {
  await app.play(ROUND);
  const tile = await app.cell(0).boundingBox();
  expect(tile.y).toBeGreaterThan(page.viewportSize().height / 2);
  await expect(page.locator(".tray-area")).toBeInViewport({ ratio: 1 });
  await app.button("Hint").tap();
  await expect(app.button("Which technique?")).toBeInViewport({ ratio: 1 });
  expect(await app.cell(0).boundingBox()).toEqual(tile);
});
