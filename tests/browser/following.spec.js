// The tutor and a player who pencils by hand.
import { expect, test } from "./support/app.js";

const HARDER = "#/sudoku/harder/2026-12-29";
const tutor = (page) => page.getByRole("region", { name: "Tutor" });
const notes = async (app) => (await app.labels()).map((label) => label.match(/notes ([\d ]+)/)?.[1].split(" ").map(Number) ?? []);

test.beforeEach(async ({ app, page }) => {
  await page.clock.setFixedTime(new Date(2026, 11, 29, 12));
  await app.prefer({ numbers_only: true });
});

/** Opens a hint and turns to its last page. */
async function readHint(app) {
  await app.page.keyboard.press("?");
  const main = tutor(app.page).locator(".primary");
  while ((await main.textContent()) !== "Apply") await main.dispatchEvent("click");
  return tutor(app.page).textContent();
}

const apply = (app) => app.button("Apply").dispatchEvent("click");

/** Applies hints until one places nothing, and leaves that one open. */
async function firstElimination(app) {
  for (;;) {
    const words = await readHint(app);
    if ((await app.page.locator(".as-placed").count()) === 0) return words;
    await apply(app);
  }
}

test("Apply writes only in the cells that it names, and the same step made by hand is not hinted again", async ({ app, page }) => {
  await app.play(HARDER);
  await firstElimination(app);
  await apply(app);
  const left = await notes(app);
  const named = [...left.keys()].filter((cell) => left[cell].length > 0);
  expect(named).toEqual([17, 26]);

  await app.button("Undo").tap();
  await app.more("Fill notes");
  const filled = await notes(app);
  const words = await readHint(app);
  const { hints } = await app.save();
  await page.keyboard.press("Escape");
  for (const cell of named) await app.type(cell, 4, "Shift+");
  const rubbed = await notes(app);
  expect(rubbed).toEqual(filled.map((marks, cell) => (named.includes(cell) ? left[cell] : marks)));

  expect(await readHint(app)).not.toBe(words);
  expect((await app.save()).hints).toBe(hints + 1);
  await tutor(page).getByText("Builds on 1 step in your marks").tap();
  await tutor(page).locator(".entry").tap();
  while (await app.button("Next").count()) await app.button("Next").tap();
  await app.button("Return").tap();
  expect((await app.save()).hints).toBe(hints + 1);
  await page.keyboard.press("Escape");
  expect(await notes(app)).toEqual(rubbed);
});

test("mending a mistake keeps the correct moves made since", async ({ app, page }) => {
  await app.play(HARDER);
  const [wrong, later] = await app.blanks();
  await app.type(wrong.cell, (wrong.symbol + 1) % 9);
  await app.type(later.cell, later.symbol);
  await app.button("Hint").tap();
  await app.button("Mend it").tap();
  await expect(app.cell(wrong.cell)).toHaveAccessibleName(/empty$/);
  await expect(app.cell(later.cell)).toHaveClass(/filled/);
  await app.more("Check my board");
  await expect(tutor(page)).toContainText("No mistakes so far.");
});
