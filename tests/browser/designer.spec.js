import AxeBuilder from "@axe-core/playwright";
import { App, expect, test } from "./support/app.js";
import { ownPuzzle } from "./support/games.js";

const SLOW = { timeout: 60_000 };

async function design(app, settings) {
  await app.open(`#/design/new/${encodeURIComponent(settings)}`);
  await expect(app.page).toHaveURL(/#\/design\/[0-9a-f]+$/);
}

const verdict = (app) => app.page.locator(".design-verdict");
const inBar = (app, name) => app.page.getByRole("group", { name: "Tools" }).getByRole("button", { name, exact: true });
const choose = (app, name, label) => app.page.getByRole("combobox", { name, exact: true }).selectOption(label);
const selected = (app) => app.page.locator("[role=gridcell][aria-selected=true]");
const problem = (app) => app.page.locator(".design-problem");

/** The board as a line, with "." for an empty cell. */
async function line(app) {
  return (await app.labels()).map((label) => label.split(", ")[2].replace("empty", ".")).join("");
}

async function dragOver(app, cells) {
  await app.cell(cells[0]).scrollIntoViewIfNeeded();
  await app.drag(...(await Promise.all(cells.map((cell) => app.centre(app.cell(cell))))));
}

/** Picks a tool from the sheet that has them all. */
async function pick(app, name) {
  await inBar(app, "All tools").tap();
  await app.page.getByRole("dialog", { name: "All tools" }).getByRole("button", { name, exact: true }).tap();
  await expect(app.page.getByRole("dialog")).toHaveCount(0);
}

async function give(app, cell, value) {
  await app.cell(cell).tap();
  await app.button(String(value)).tap();
}

async function keys(app, ...presses) {
  for (const press of presses) await app.page.keyboard.press(press);
}

test("a killer designed from nothing is shared, and solved in a fresh profile", async ({ app, page, browser, server }) => {
  await app.open("#/design");
  await app.button("New grid").tap();
  await choose(app, "Size", "4x4");
  await choose(app, "Clues", "Killer");
  await page.getByRole("dialog").getByRole("link", { name: "Design" }).tap();
  await expect(page.getByRole("gridcell")).toHaveCount(16);
  await expect(verdict(app)).toContainText("Several solutions", SLOW);

  const cages = [[[0, 1], 3], [[2, 6], 4], [[4, 8], 5], [[9, 10], 5]];
  for (const [index, [cells, sum]] of cages.entries()) {
    if (index === cages.length - 1) await expect(verdict(app)).toContainText("Several solutions", SLOW);
    await dragOver(app, cells);
    await choose(app, "Value", String(sum));
    await app.button("Add cage").tap();
  }
  await expect(verdict(app)).toContainText(/One solution\s*Easy/, SLOW);

  await app.button("Untitled").tap();
  await page.getByLabel("Title", { exact: true }).pressSequentially("Tiny <b>killer</b>");
  await app.button("Close").tap();
  await app.button("Share").tap();
  const link = await app.share("Share link");

  const profile = await browser.newContext({ hasTouch: true });
  const friend = new App(await profile.newPage(), server);
  await friend.page.goto(link);
  await friend.board();
  await expect(friend.page.getByText("Tiny <b>killer</b>").first()).toBeAttached();
  expect(await line(friend)).toBe(".".repeat(16));
  for (const [cell, digit] of [..."1234341221434321"].entries()) await friend.type(cell, digit - 1);
  await friend.solved();
  await profile.close();
});

test("the verdict marks the cells that differ, and a sound Sudoku can be played", async ({ app, page }) => {
  await app.play("#/sudoku/4/easy");
  const puzzle = (await app.save()).deal.puzzle;
  await app.button("More").tap();
  await page.getByRole("link", { name: "Open in the designer" }).tap();
  await expect(verdict(app)).toContainText("One solution", SLOW);
  expect(await line(app)).toBe(puzzle);

  await app.button("Remove all").tap();
  for (const [cell, digit] of [..."..343412..434321"].entries()) if (digit !== ".") await give(app, cell, digit);
  await expect(verdict(app)).toContainText("There are exactly 2. They differ at r1c1, r1c2, r3c1 and r3c2.");
  await app.button("Mark on the board: True candidates").tap();
  await expect(page.locator(".cell.as-area")).toHaveCount(4);
  await give(app, 0, 3);
  await expect(verdict(app)).toContainText("No solution");
  await give(app, 0, 1);
  await page.getByRole("link", { name: "Play it" }).tap();
  await app.board();
  await expect(page).toHaveURL(/#\/play\/sudoku\/1\.343412/);
});

test("drafts and their history survive a new grid and a reload", async ({ app, page }) => {
  await design(app, "size=4");
  await give(app, 0, 1);
  await give(app, 5, 3);
  await design(app, "size=6");
  await give(app, 1, 6);
  await page.reload();
  await expect(app.cell(1)).toHaveAccessibleName(/6, given/);

  await app.button("Drafts").tap();
  const drafts = page.getByRole("dialog", { name: "Drafts" }).getByRole("listitem");
  await expect(drafts).toHaveText([/6x6 · 1 given/, /4x4 · 2 givens/]);
  await drafts.getByRole("link").tap();
  await expect.poll(() => line(app)).toBe("1....3..........");
  await app.button("Undo").tap();
  await expect.poll(() => line(app)).toBe("1...............");

  await app.button("Drafts").tap();
  await drafts.first().getByRole("button", { name: "Delete" }).tap();
  await app.button("Cancel").tap();
  await expect(drafts).toHaveCount(2);
  await drafts.first().getByRole("button", { name: "Delete" }).tap();
  await app.button("Delete").tap();
  await expect(drafts).toHaveText([/6x6/]);
  await expect(page.locator("[role=gridcell]")).toHaveCount(36);
});

test("a long press opens no menu on a small grid that takes the place of a large one", async ({ app, page }) => {
  for (const size of [4, 12]) {
    await design(app, `size=${size}`);
    await give(app, 0, 1);
  }
  await app.button("Drafts").tap();
  await page.getByRole("listitem").filter({ hasText: "12x12" }).getByRole("button", { name: "Delete" }).tap();
  await page.getByRole("dialog").last().getByRole("button", { name: "Delete", exact: true }).tap();
  await expect(page.locator("[role=gridcell]")).toHaveCount(16);
  const opensMenu = (cell) => cell.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true }));
  expect(await app.cell(0).evaluate(opensMenu)).toBe(false);
});

test("two tabs build on each other's changes", async ({ app, page, context, server }) => {
  await design(app, "size=4");
  const other = new App(await context.newPage(), server);
  await other.open(new URL(page.url()).hash);
  await give(app, 0, 1);
  await expect.poll(() => line(other)).toBe("1...............");
  await give(other, 1, 2);
  await expect.poll(() => line(app)).toBe("12..............");
});

test("the keyboard selects, enters givens, signs and cages, and undoes", async ({ app, page }) => {
  await design(app, "size=4");
  await app.cell(0).focus();
  await keys(app, "Digit2", "ArrowRight", ">", "ArrowDown", "^");
  expect(await line(app)).toBe("2...............");
  await keys(app, "ArrowUp");
  const items = page.locator(".design-items li > span");
  await expect(items).toHaveText([/r1c2/, /sign at r1c2 and r1c3/]);
  await keys(app, "ArrowDown");
  await expect(items).toHaveText([/r2c2/, /sign at r3c2 and r2c2/]);

  await inBar(app, "Cage").focus();
  await keys(app, "Enter", "ArrowDown", "Shift+ArrowRight", "Control+ArrowDown", "Space");
  await expect(selected(app)).toHaveCount(3);
  await expect(app.cell(14)).toBeFocused();
  await keys(app, "Digit8", "Enter", "Space");
  await expect(items).toHaveText([/r4c3/, "Killer cage 8 at r3c2"]);
  await keys(app, "Control+z", "Space");
  await expect(items).toHaveCount(1);
  await keys(app, "Control+y", "Space");
  await expect(items).toHaveCount(2);
  await keys(app, "Escape");
  await expect(selected(app)).toHaveCount(0);
});

test("keys that arrive faster than the page can draw all count", async ({ app, page }) => {
  await design(app, "size=6");
  await inBar(app, "Cage").tap();
  await expect(app.button("Add cage")).toBeVisible();
  // Sent in one task, so that nothing can be put off until after the next.
  await page.evaluate(() => {
    for (const key of ["ArrowDown", "ArrowRight", "5", "Enter", " "]) {
      const code = key === "5" ? "Digit5" : key;
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, code, bubbles: true, cancelable: true }));
    }
  });
  await expect(page.locator(".design-items li > span")).toHaveText([/r2c2/, "Killer cage 5 at r2c2"]);
});

test("a refusal leaves the button that was pressed in view", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await design(app, "size=9");
  await inBar(app, "Cage").tap();
  await app.button("Add cage").tap();
  await expect(problem(app)).toBeInViewport({ ratio: 1 });
  const [button, refusal] = [await app.button("Add cage").boundingBox(), await problem(app).boundingBox()];
  expect(refusal.y + refusal.height).toBeLessThanOrEqual(button.y);
});

test("a line follows a diagonal drag, and is edited and removed", async ({ app, page }) => {
  await design(app, "size=6");
  await inBar(app, "Thermometer").tap();
  await app.cell(0).tap();
  await app.cell(20).tap();
  await app.button("Add thermometer").tap();
  await expect(problem(app)).toContainText("The line jumps from r1c1 to r4c3");
  await app.cell(20).tap();
  await expect(selected(app)).toHaveCount(1);
  await app.button("Deselect").tap();

  await app.cell(0).scrollIntoViewIfNeeded();
  const [from, to] = [await app.centre(app.cell(14)), await app.centre(app.cell(0))];
  // A finger is never exactly on the diagonal.
  const along = (part) => ({ x: from.x + (to.x - from.x) * part + 6, y: from.y + (to.y - from.y) * part - 6 });
  await app.drag(...Array.from({ length: 17 }, (_, step) => along(step / 16)));
  await expect(page.locator(".design-items")).toContainText("3 cells, from r3c3 to r1c1");
  await app.button("Add thermometer").tap();

  await app.cell(7).tap();
  await app.button("Edit Thermometer at r3c3").tap();
  await app.cell(1).tap();
  await app.button("Update thermometer").tap();
  await app.cell(1).tap();
  await app.button("Remove Thermometer at r3c3").tap();
  await app.cell(7).tap();
  await expect(page.locator(".design-items li")).toHaveCount(1);
});

test("a template and generation make a sound puzzle, which a transform keeps sound", async ({ app, page }) => {
  await design(app, "size=6");
  await pick(app, "Cage template");
  await choose(app, "Symmetry", "Half turn");
  await app.cell(0).tap();
  await app.button("Generate cages").tap();
  await expect(selected(app)).toHaveCount(0, SLOW);
  await app.cell(35).tap();
  await expect(page.locator(".design-items li")).toHaveCount(1);
  await app.cell(14).tap();
  await expect(page.locator(".design-items li")).toHaveText([/2 cells/, /Killer cage/]);

  await inBar(app, "Generate").tap();
  await app.button("Generate puzzle").tap();
  await expect(selected(app)).toHaveCount(0, SLOW);
  await expect(verdict(app)).toContainText("One solution", SLOW);
  await app.button("Show solution").tap();
  await expect.poll(() => line(app)).toMatch(/^[1-6]{36}$/);
  const before = await line(app);

  await pick(app, "Change values");
  await app.button("Complement").tap();
  await expect.poll(() => line(app)).toBe(before.replace(/./g, (digit) => 7 - digit));
  await expect(verdict(app)).toContainText("One solution", SLOW);
  await expect(problem(app)).toHaveCount(0);
});

test("a bad address says why, and the tools are accessible on a small phone", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open("#/design/new/size=99");
  await expect(page.getByText("The size must be from 4 to 25")).toBeVisible();
  await design(app, "size=4");
  for (const name of ["Givens", "Cage", "Generate", "All tools"]) {
    await inBar(app, name).tap();
    await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    const { violations } = await new AxeBuilder({ page }).include(".design").analyze();
    expect(violations.filter(({ impact }) => ["serious", "critical"].includes(impact))).toEqual([]);
  }
});

test("on a small phone, either way up, a tool's buttons are in view with the whole board", async ({ app, page }) => {
  await design(app, "size=9");
  for (const viewport of [{ width: 360, height: 640 }, { width: 844, height: 390 }]) {
    await page.setViewportSize(viewport);
    for (const [name, action] of [["Givens", "9"], ["Cage", "Add cage"], ["Generate", "Generate puzzle"]]) {
      await inBar(app, name).tap();
      await expect(app.button(action)).toBeInViewport({ ratio: 1 });
      await expect(page.getByRole("grid")).toBeInViewport({ ratio: 0.99 });
      expect(await page.evaluate(() => scrollY)).toBe(0);
    }
  }
});

test("on a small phone a new grid shows its tool, and column numbers that stand apart", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await design(app, "size=4");
  await pick(app, "Swap lines");
  await expect(inBar(app, "Swap lines")).toHaveAttribute("aria-pressed", "true");
  await design(app, "layout=samurai");
  await expect(inBar(app, "Givens")).toHaveAttribute("aria-pressed", "true");
  await expect(inBar(app, "Givens")).toBeInViewport({ ratio: 1 });
  const shown = () =>
    page.locator(".column-labels > *").evaluateAll((labels) => labels.filter((label) => label.offsetWidth).map((label) => label.textContent).join(" "));
  expect(await shown()).toBe("1 2 3 4 5 6 7 8 9 11 13 15 17 19 21");
  await app.button("Zoom in").tap();
  await expect.poll(shown).toContain("9 10 11 12");
});

test("the multiverse, which the designer cannot open, does not offer it", async ({ app, page }) => {
  await app.play("#/multiverse/easy/2026-02-03");
  await app.button("More").tap();
  await expect(page.getByRole("dialog").getByRole("link", { name: "Import" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Open in the designer" })).toHaveCount(0);
});

test("a new grid keeps its domains, and a jigsaw is generated with its pieces", async ({ app, page }) => {
  await design(app, "size=4,domain=even-odd");
  await expect(page.getByRole("gridcell", { name: /empty, one of 2 4/ })).toHaveCount(8);
  await page.reload();
  await expect(page.getByRole("gridcell", { name: /empty, one of 1 3/ })).toHaveCount(8);
  await design(app, "size=6,blocks=jigsaw");
  await inBar(app, "Generate").tap();
  await app.button("Generate puzzle").tap();
  await expect(verdict(app)).toContainText("One solution", SLOW);
  await expect(page.getByRole("gridcell", { name: /, in / })).toHaveCount(36);
});

test("an impossible cage is refused as typed, and a full grid is not offered for play", async ({ app, page }) => {
  await design(app, "clues=killer");
  await dragOver(app, [0, 1]);
  await keys(app, "Digit1", "Digit8", "Enter");
  await expect(problem(app)).toHaveText("These cells cannot make 18 that way.");
  await keys(app, "Digit1", "Digit9", "Backspace", "Digit7", "Enter");
  await expect(app.cell(0)).toHaveAccessibleName(/with sum 17/);

  await app.open(ownPuzzle("sudoku", "1234341221434321").replace("#/play/", "#/design/from/"));
  await expect(verdict(app)).toContainText("Nothing to solve", SLOW);
  await expect(page.getByRole("link", { name: "Play it" })).toHaveCount(0);
});
