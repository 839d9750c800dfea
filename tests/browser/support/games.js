// What Queens, Shape Link and Countdown are all held to, and the puzzles' links.
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./app.js";

/** The address of a puzzle given by its text. */
export function ownPuzzle(game, text) {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(`${game}/${text}`)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  const check = (hash ^ (hash >> 24n) ^ (hash >> 48n)) & 0xffffffn;
  return `#/play/${game}/${encodeURIComponent(text)}-${check.toString(16).padStart(6, "0")}`;
}

export async function press(app, ...keys) {
  for (const key of keys) await app.page.keyboard.press(key);
}

/** Presses keys with no pause between them, so that the app can put nothing off until later. */
export function pressAtOnce(app, ...keys) {
  return app.page.evaluate((keys) => keys.forEach((key) => {
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, code: `Digit${key}`, bubbles: true, cancelable: true }));
  }), keys);
}

/** Walks the cursor to a cell with the arrow keys. */
export async function walkTo(app, cell, columns) {
  if ((await app.page.locator(".is-cursor").count()) === 0) await press(app, "ArrowUp");
  const at = Number(await app.page.locator(".is-cursor").getAttribute("data-cell"));
  const run = (steps, less, more) => Array(Math.abs(steps)).fill(steps < 0 ? less : more);
  await press(app, ...run(Math.floor(cell / columns) - Math.floor(at / columns), "ArrowUp", "ArrowDown"));
  await press(app, ...run((cell % columns) - (at % columns), "ArrowLeft", "ArrowRight"));
}

export function centres(app, cells) {
  return Promise.all(cells.map((cell) => app.centre(app.cell(cell))));
}

export async function dragThrough(app, ...cells) {
  await app.drag(...(await centres(app, cells)));
}

/** Opens a game's daily as it is on Christmas Day 2026. */
export async function playDaily(app, game) {
  await app.page.clock.setFixedTime(new Date(2026, 11, 25, 12));
  await app.play(`#/${game}`);
}

/**
 * `solve[hands](app, halfWay)` solves the board, calling `halfWay` once. `slip(app)` makes a mistake.
 */
export function testInTheShell({ game, title, solve, slip }) {
  test.describe(title, () => shellTests(game, title, solve, slip));
}

function shellTests(game, title, solve, slip) {
  const stage = (app) => app.page.locator(".stage").ariaSnapshot();
  const tutor = (app) => app.page.getByRole("region", { name: "Tutor" });

  for (const hands of ["touch", "keyboard"]) {
    test(`the daily is solved by ${hands}, survives a reload half way, and is shared`, async ({ app }) => {
      await playDaily(app, game);
      const start = await stage(app);
      await solve[hands](app, async () => {
        const halfWay = await stage(app);
        expect(halfWay).not.toBe(start);
        await app.reload();
        expect(await stage(app)).toBe(halfWay);
      });
      await app.solved();
      const text = await app.share();
      expect(text).toContain(`Gridlings ${title}`);
      expect(text).toMatch(/2026\n✅ \d\d:\d\d · no hints/);

      const [won, save] = [await stage(app), await app.save()];
      await app.cell(0).tap();
      await press(app, "Control+z", "Backspace", "x");
      expect([await stage(app), await app.save()]).toEqual([won, save]);
    });
  }

  test("undo and redo survive a reload and a change of game", async ({ app }) => {
    await playDaily(app, game);
    await slip(app);
    const moved = await stage(app);
    await app.button("Undo").tap();
    const undone = await stage(app);
    expect(undone).not.toBe(moved);
    await app.play("#/sudoku");
    await app.play(`#/${game}`);
    await app.reload();
    expect(await stage(app)).toBe(undone);
    await app.button("Redo").tap();
    expect(await stage(app)).toBe(moved);
  });

  test("a hint says where to look, then why, and moves only when applied", async ({ app }) => {
    await playDaily(app, game);
    await app.button("Hint").tap();
    await expect(tutor(app)).toContainText("Where to look");
    await expect(app.page.locator(".stage .is-area").first()).toBeInViewport();
    await app.button("Which technique?").tap();
    await app.button("Show why").tap();
    while (await app.button("Next").count()) await app.button("Next").tap();
    await expect(app.page.locator(".stage :is(.is-placed, .is-removed)")).not.toHaveCount(0);
    expect((await app.save()).moves).toEqual([]);
    await app.button("Apply").tap();
    await expect(tutor(app)).toHaveCount(0);
    expect(await app.save()).toMatchObject({ played: 1, hints: 1 });
  });

  test("a hint points out a mistake first, says why, and rewinds to it", async ({ app }) => {
    await playDaily(app, game);
    await slip(app);
    await app.button("Hint").tap();
    await expect(app.page.locator(".stage .is-removed")).not.toHaveCount(0);
    await app.button("Why?").tap();
    await expect(tutor(app)).toContainText(/Suppose|No short chain/);
    await expect(app.page.locator(".stage :is(.is-pattern, .is-contrast, .is-removed)")).not.toHaveCount(0);
    await app.button("Back").tap();
    await app.button("Rewind").tap();
    await app.button("Hint").tap();
    await expect(tutor(app)).toContainText("Where to look");
  });

  test("Show me plays to the end, and leaves the player's board alone", async ({ app }) => {
    await playDaily(app, game);
    const start = await stage(app);
    await app.more("Show me");
    await app.button("Pause the steps").tap();
    const heading = tutor(app).getByRole("heading");
    await app.showMeUntil("Solved by the tutor");
    await expect(heading).toHaveText("Solved by the tutor");
    expect(await stage(app)).not.toBe(start);
    await app.button("Done").tap();
    expect(await stage(app)).toBe(start);
  });

  test("it fits a small phone, passes axe, and takes no moves while paused", async ({ app, page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await page.emulateMedia({ reducedMotion: "reduce" });
    await app.prefer({ seen_tips: [game] });
    await playDaily(app, game);
    await slip(app);
    await expect(page.locator(".tray-area")).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);
    const { moves } = await app.save();
    await app.button("Pause").tap();
    await expect(app.cell(0)).toBeHidden();
    await press(app, "Backspace");
    expect((await app.save()).moves).toEqual(moves);
  });
}
