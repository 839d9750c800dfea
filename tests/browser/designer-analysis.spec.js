// True candidates, the count of solutions, clashes, redundant clues and the break-in.
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/app.js";
import { ownPuzzle } from "./support/games.js";

const SLOW = { timeout: 60_000 };

const design = (app, game, puzzle) => app.open(ownPuzzle(game, puzzle).replace("#/play/", "#/design/from/"));
const verdict = (page) => page.locator(".design-verdict");
const analysis = (page) => page.getByRole("region", { name: "Analysis" });
const marked = (page, role) => page.locator(`.cell.as-${role}`).evaluateAll((cells) => cells.map((cell) => Number(cell.dataset.cell)));

async function give(app, cell, value) {
  await app.cell(cell).tap();
  await app.button(String(value)).tap();
}

test("true candidates and the count follow the setter's changes", async ({ app, page }) => {
  await app.open("#/design/new/size=4");
  await expect(verdict(page)).toContainText("There are exactly 288.", SLOW);
  await expect(page.locator(".design .note")).toHaveCount(0);
  await give(app, 0, 1);
  await give(app, 6, 1);
  await expect(verdict(page)).toContainText("There are exactly 36.", SLOW);
  await expect(app.cell(1)).toHaveAccessibleName(/empty, notes 2 3 4$/);
  // Few cells are still wide open, so they show their candidates like the rest.
  await expect(app.cell(15)).toHaveAccessibleName(/empty, notes 1 2 3 4$/);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await app.button("Mark on the board: True candidates").tap();
  await expect(page.locator(".design .note")).toHaveCount(0);
});

test("a clash is lit and named, and no other clue with it", async ({ app, page }) => {
  await design(app, "sudoku", "12....3........3");
  await expect(analysis(page)).toContainText("These 3 clues cannot all hold. No clash is smaller.", SLOW);
  await expect(analysis(page).getByRole("listitem")).toHaveText(["The given 1 at r1c1", "The given 2 at r1c2", "The given 3 at r2c3"]);
  expect(await marked(page, "removed")).toEqual([0, 1, 6]);
  await app.cell(6).tap();
  await page.keyboard.press("Delete");
  await expect(verdict(page)).toContainText("Several solutions", SLOW);
  expect(await marked(page, "removed")).toEqual([]);
});

test("a sound puzzle shows its break-in, and its redundant clues on request", async ({ app, page }) => {
  await design(app, "sudoku", "1.343412..434321");
  await expect(analysis(page)).toContainText("Any one of these 12 could go", SLOW);
  expect(await marked(page, "pattern")).toEqual([1, 8]);
  expect(await marked(page, "contrast")).toEqual([]);
  await app.button("Mark on the board: Redundant clues").tap();
  expect(await marked(page, "contrast")).toEqual([2, 3, 4, 5, 6, 7, 10, 11, 12, 13, 14, 15]);
});

test("a long analysis can be stopped and started again", async ({ app, page }) => {
  await app.open("#/design/new/size=25");
  await app.button("Stop analysing").tap(SLOW);
  await expect(analysis(page)).toContainText("You stopped the analysis.");
  await app.button("Analyse again").tap();
  await expect(page.getByRole("progressbar", { name: "Analysing" })).toBeVisible();
});
