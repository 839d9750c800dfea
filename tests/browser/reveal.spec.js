import { expect, test } from "./support/app.js";
import { ownPuzzle } from "./support/games.js";

// tarek's Golden Nugget, in which even the first elimination takes a long proof.
const HARDEST = ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....";

test("where no step is short enough, the tutor says so and reveals a cell only when asked", async ({ app, page }) => {
  await app.play(ownPuzzle("sudoku", HARDEST));
  const tutor = page.getByRole("region", { name: "Tutor" });
  await app.button("Hint").tap();
  await expect(tutor).toContainText("no step here that is short enough", { timeout: 40_000 });
  await expect(page.locator(".as-placed")).toHaveCount(0);
  await app.button("Reveal a cell").tap();
  await expect(tutor).toContainText("This is a reveal, not a deduction");
  await app.button("Apply").tap();
  const { moves, hints } = await app.save();
  expect(moves).toHaveLength(1);
  expect(hints).toBe(1);
});
