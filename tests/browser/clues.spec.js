// The drawn clues: designed, seen and heard.
import { expect, test } from "./support/app.js";
import { ownPuzzle } from "./support/games.js";

test("a clue outside the frame is in view and spoken", async ({ app, page }) => {
  await app.play(ownPuzzle("variant", "g1.4.sandwich_abcd_0.d231431424231"));
  await expect(page.locator("text.outside")).toBeInViewport({ ratio: 1 });
  await expect(app.cell(0)).toHaveAccessibleName(/cell 1 of 4 in the sandwich sum of 0 left of row 1/);
});

test("a side with no clue has no margin", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  // Above the grid; then to its left and below it.
  for (const [clues, across] of [["sandwich_aeim_5", 4], ["sandwich_abcd_0.skyscraper_miea_1", 5]]) {
    await app.play(ownPuzzle("variant", `g1.4.${clues}.d231431424231`));
    const [stage, cell] = [await page.locator(".stage").boundingBox(), await app.cell(0).boundingBox()];
    expect(cell.width * across).toBeCloseTo(stage.width, -1);
    const [last, bar] = [await app.cell(15).boundingBox(), await page.locator(".variant-bar").boundingBox()];
    expect(last.y + last.height).toBeLessThanOrEqual(bar.y);
  }
});

test("a large board's numbers line up with its cells when clues stand outside it", async ({ app, page }) => {
  const text = "g1.12.skyscraper_abcdefghijkl_3.zzzzzn";
  await app.open(ownPuzzle("variant", text).replace("#/play/", "#/design/from/"));
  const clue = await page.locator("text.outside").boundingBox();
  expect(clue.x).toBeGreaterThan((await page.locator(".zoom-window").boundingBox()).x);
  for (const [ruler, axis, last] of [[".column-labels", "x", 11], [".row-labels", "y", 132]]) {
    const labels = page.locator(`.rulers ${ruler} > *`);
    for (const [label, cell] of [[labels.first(), 0], [labels.last(), last]]) {
      const middle = async (locator) => {
        const box = await locator.boundingBox();
        return box[axis] + box[axis === "x" ? "width" : "height"] / 2;
      };
      expect(Math.abs((await middle(label)) - (await middle(app.cell(cell))))).toBeLessThan(3);
    }
  }
});
