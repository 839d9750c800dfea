// The drawn clues: designed, seen and heard.
import { expect, test } from "./support/app.js";
import { ownPuzzle } from "./support/games.js";

test("a clue outside the frame is in view and spoken", async ({ app, page }) => {
  await app.play(ownPuzzle("variant", "g1.4.sandwich_abcd_0.d231431424231"));
  await expect(page.locator("text.outside")).toBeInViewport({ ratio: 1 });
  await expect(app.cell(0)).toHaveAccessibleName(/cell 1 of 4 in the sandwich sum of 0 left of row 1/);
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
