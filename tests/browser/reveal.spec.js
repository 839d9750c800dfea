import { expect, test } from "./support/app.js";
import { ownPuzzle } from "./support/games.js";

// Arto Inkala's puzzle of 2012, which no short argument opens.
const HARDEST = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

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
