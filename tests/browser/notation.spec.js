// Selecting, marking and colouring, as a practised solver does it.
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/app.js";
import { centres, dragThrough, ownPuzzle, press } from "./support/games.js";

const KILLER = ownPuzzle("variant", "g1.4.k_ab_s3.k_cg_s4.k_dhl_s9.k_ef_s7.k_im_s6.k_jk_s5.k_nop_s6.p");
const SOLUTION = [..."1234341221434321"].map(Number);

const selected = (page) => page.locator("[role=gridcell][aria-selected=true]").evaluateAll((cells) => cells.map((cell) => Number(cell.dataset.cell)));
const cellsThat = async (app, words) => (await app.labels()).flatMap((label, cell) => (label.includes(words) ? [cell] : []));
const key = (page, value) => page.locator(".tray .key").nth(value - 1);

test("a killer is solved on a phone with a selection, both marks, colours and digit first", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.play(KILLER);
  await expect(app.button("Corner")).toHaveCount(0);
  for (const name of ["Tools", "Select", "Centre"]) await app.button(name).tap();
  await dragThrough(app, 13, 15);
  await expect(page.locator(".combinations .total")).toHaveText("Total 6");
  for (const value of [1, 2, 3]) await key(page, value).tap();
  expect(await cellsThat(app, "notes 1 2 3")).toEqual([13, 14, 15]);

  for (const cell of [2, 6]) await app.cell(cell).tap();
  await app.button("Corner").tap();
  await key(page, 3).tap();
  await app.button("Colour").tap();
  for (const colour of ["green", "blue"]) await app.button(colour).tap();
  expect(await cellsThat(app, "empty, corner marks 3, coloured green and blue")).toEqual([2, 6]);
  await app.button("Undo").tap();
  expect(await cellsThat(app, "coloured green,")).toEqual([2, 6]);

  await app.cell(9).tap();
  await app.button("Strike out 23").tap();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await expect(key(page, 9)).toBeInViewport({ ratio: 1 });
  const written = await app.labels();
  await app.reload();
  expect(await app.labels()).toEqual(written);
  await app.cell(10).tap();
  await expect(app.button("Strike out 23")).toHaveAttribute("aria-pressed", "true");

  await app.button("Select").tap();
  await app.touch("touchStart", await app.centre(app.cell(14)));
  await expect.poll(() => selected(page)).toEqual([10, 13, 14, 15]);
  await app.touch("touchEnd");

  await app.button("Digit first").tap();
  for (const value of [1, 2, 3, 4]) {
    await key(page, value).tap();
    for (const cell of SOLUTION.keys()) if (SOLUTION[cell] === value) await app.cell(cell).tap();
  }
  await app.solved();
});

test("the first drag with Select on leaves out the cell last tapped", async ({ app, page }) => {
  await app.play(KILLER);
  await app.button("Tools").tap();
  await app.cell(0).tap();
  await app.button("Select").tap();
  await dragThrough(app, 13, 15);
  await expect.poll(() => selected(page)).toEqual([13, 14, 15]);
});

test("a trial starts with one press, and can be ended with the tools put away", async ({ app, page }) => {
  await app.play(KILLER);
  for (const name of ["Tools", "Trial"]) await app.button(name).tap();
  await app.type(0, 0);
  await expect(app.cell(0)).toHaveAccessibleName(/1, trial/);
  await app.button("Tools").tap();
  const row = page.getByRole("group", { name: "Open trial" });
  await expect(row).toContainText("Amber values are a trial.");
  await app.button("Go back").tap();
  await expect(app.cell(0)).toHaveAccessibleName(/empty/);
  await expect(row).toHaveCount(0);
});

test.describe("on a desktop", () => {
  test.use({ viewport: { width: 1280, height: 800 }, hasTouch: false });

  async function mouseThrough(app, ...cells) {
    const [first, ...others] = await centres(app, cells);
    await app.page.mouse.move(first.x, first.y);
    await app.page.mouse.down();
    for (const { x, y } of others) await app.page.mouse.move(x, y);
    await app.page.mouse.up();
  }

  test("a killer is solved with a selection, both marks, colours, a trial and the finish", async ({ app, page }) => {
    await app.play(KILLER);
    await app.button("More").click();
    await page.getByRole("switch", { name: /^Offer to finish/ }).click();
    await app.button("Close").click();
    await mouseThrough(app, 3, 11);
    expect([await selected(page), (await app.save()).moves]).toEqual([[3, 7, 11], []]);
    await press(app, "Shift+Digit2", "Shift+Digit3", "Control+Digit4", "Control+Shift+Digit1");
    expect(await cellsThat(app, "notes 2 3, corner marks 4, coloured orange")).toEqual([3, 7, 11]);
    expect((await app.save()).moves).toHaveLength(4);
    await expect(page.locator("#announcer")).toContainText("coloured orange");

    await app.cell(7).click({ modifiers: ["Control"] });
    await app.cell(0).click({ modifiers: ["Shift"] });
    await press(app, "Shift+ArrowRight");
    expect(await selected(page)).toEqual([0, 1, 3, 11]);
    await press(app, "Control+a");
    await expect(page.locator(".combinations .total")).toHaveText("Total 40");
    await app.cell(7).dblclick();
    expect(await selected(page)).toEqual([3, 7, 11]);
    await press(app, "Escape", "p");
    expect([await selected(page), await cellsThat(app, ", lit")]).toEqual([[7], [3, 7, 11]]);
    await press(app, "f", "1");
    expect(await cellsThat(app, ", lit")).toHaveLength(13);
    await press(app, "Escape");

    const before = await app.labels();
    await app.button("Trial").click();
    await press(app, "3");
    await expect(app.cell(7)).toHaveAccessibleName(/3, trial/);
    for (const name of ["Trial", "Go back"]) await app.button(name).click();
    expect(await app.labels()).toEqual(before);

    await expect(app.button("Finish")).toBeDisabled();
    for (const cell of [0, 1, 2, 4, 7, 8, 9, 13]) {
      await app.cell(cell).click();
      await key(page, SOLUTION[cell]).click();
    }
    await app.button("Finish").click();
    await app.solved();
  });

  test("the SudokuPad preset has its keys, and a copied position opens as it stood", async ({ app, page, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await app.prefer({ numbers_only: true });
    await app.play("#/sudoku/hard/2026-01-01");
    await app.button("More").click();
    await page.getByRole("switch", { name: /^SudokuPad preset/ }).click();
    await app.button("Close").click();
    const [{ cell }] = await app.blanks();
    await app.cell(cell).click();
    await press(app, "Digit1", "Digit1", "Shift+Digit2", "Control+Digit3", "v", "Digit3", "Space");
    await expect(app.cell(cell)).toHaveAccessibleName(/empty, notes 3, corner marks 2, coloured blue$/);
    await expect(app.button("Value")).toHaveAttribute("aria-pressed", "true");

    const written = await app.labels();
    const copy = async (name) => {
      await app.button(name).click();
      return page.evaluate(() => navigator.clipboard.readText());
    };
    await app.button("More").click();
    expect((await copy("Copy pencil marks")).split("\n")[1]).toMatch(/^\| 4 +3 /);
    await page.goto(await copy("Copy position link"));
    await app.button("Play").click();
    await app.board();
    expect(await app.labels()).toEqual(written);
  });
});
