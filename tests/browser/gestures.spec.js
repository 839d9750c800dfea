// Presses that the player did not mean: doubled, on another layout, or for a cell out of view.
import { expect, test } from "./support/app.js";
import { dragThrough, ownPuzzle, press } from "./support/games.js";

const HARD = "#/sudoku/hard/2026-01-01";
const MULTIVERSE = "#/multiverse/easy/2026-01-05";

const main = (page) => page.locator(".tutor .primary");
const moves = async (app) => (await app.save()).moves;

async function turnToApply(page) {
  while ((await main(page).textContent()) !== "Apply") await main(page).tap();
}

/** Two presses 150 ms apart by their own time stamps, however busy the machine is. `between` waits for the page. */
async function doubleClick(app, target, between = async () => {}) {
  await target.hover();
  const [devtools, at, start] = [await app.page.context().newCDPSession(app.page), await app.centre(target), Date.now() / 1000];
  const click = async (clickCount, timestamp) => {
    for (const type of ["mousePressed", "mouseReleased"]) await devtools.send("Input.dispatchMouseEvent", { type, ...at, button: "left", clickCount, timestamp });
  };
  await click(1, start);
  await between();
  await click(2, start + 0.15);
}

/** A key as a layout other than the browser's sends it. */
function typeAs(page, code, key, modifiers = {}) {
  const send = (init) => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true }));
  return page.evaluate(send, { code, key, ...modifiers });
}

test("a double tap does not act on the sheet, the result or the Apply that it brings up", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.prefer({ input: "pad-below" });
  await app.play("#/sudoku/4/easy/2026-01-01");
  const clicks = await page.evaluateHandle(() => {
    const heard = [];
    document.addEventListener("click", ({ detail }) => heard.push(detail), true);
    return heard;
  });
  const heard = () => clicks.evaluate((heard) => heard.splice(0));
  await doubleClick(app, app.button("More"), () => page.getByRole("dialog").waitFor());
  expect(await heard()).toEqual([1]);
  await app.button("Close").tap();

  await app.button("Hint").tap();
  await doubleClick(app, app.button("Which technique?"));
  await expect(page.locator(".tutor .count")).toHaveText(/^3 of/);
  await turnToApply(page);
  await app.button("Back").tap();
  await doubleClick(app, main(page));
  await expect(main(page)).toHaveText("Apply");
  expect(await moves(app)).toEqual([]);
  await app.button("Close the tutor").tap();

  const [last, ...others] = await app.blanks();
  for (const { cell, symbol } of others) await app.type(cell, symbol);
  await app.cell(last.cell).tap();
  await heard();
  await doubleClick(app, page.locator(".tray .key").nth(last.symbol), () => app.solved());
  expect(await heard()).toEqual([1]);
});

test("two quick presses of one tool both count", async ({ app }) => {
  await app.play(HARD);
  for (const { cell, symbol } of (await app.blanks()).slice(0, 3)) await app.type(cell, symbol);
  await doubleClick(app, app.button("Undo"));
  expect((await app.save()).played).toBe(1);
});

for (const [route, key] of [[HARD, "Enter"], [HARD, "Space"], ["#/queens/easy/2026-01-01", "Enter"]]) {
  test(`one ${key} too many after Apply leaves the board alone: ${route}`, async ({ app, page }) => {
    await app.play(route);
    await press(app, "ArrowDown", "?");
    while ((await main(page).textContent()) !== "Apply") await main(page).press(key);
    await main(page).press(key);
    await expect(page.locator("[role=gridcell]:focus")).toHaveCount(1);
    await press(app, key, key);
    expect(await moves(app)).toHaveLength(1);
    await press(app, "Shift", key);
    expect(await moves(app)).toHaveLength(2);
  });
}

test("other layouts enter, undo and change grid on a board that zooms, and a cell panned away takes nothing", async ({ app, page }) => {
  await app.play("#/variant/easy/practice/layout=samurai");
  const [{ cell }] = await app.blanks();
  await app.cell(cell).focus();
  await typeAs(page, "Digit6", "-");
  await typeAs(page, "Digit1", "+");
  await typeAs(page, "KeyZ", "я", { ctrlKey: true });
  await expect(app.cell(cell).locator(".value")).toHaveText("6");
  await typeAs(page, "Digit9", "]", { modifierAltGraph: true });
  await expect(app.cell(cell)).not.toBeFocused();
  await app.cell(cell).focus();

  await app.cell(440).hover();
  for (let turn = 0; turn < 3; turn++) await page.mouse.wheel(0, -400);
  await expect(app.cell(cell)).not.toBeInViewport();
  await press(app, "7");
  await expect(app.cell(cell)).toBeInViewport();
  expect((await app.save()).played).toBe(1);
});

test("the multiverse takes no value in a universe out of view, and opens where it was left", async ({ app, page }) => {
  await app.play(MULTIVERSE);
  const board = page.getByRole("grid");
  // With Alpha full, a hint must be about another universe.
  await page.evaluate((blanks) => blanks.forEach(({ cell, symbol }) => {
    document.querySelector(`[role=gridcell][data-cell="${cell}"]`).focus();
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: `${symbol + 1}`, code: `Digit${symbol + 1}`, bubbles: true }));
  }), await app.blanks());
  const before = await moves(app);
  await press(app, "?");
  await expect(board).not.toHaveAccessibleName("Alpha");
  await press(app, "5", "Backspace");
  expect(await moves(app)).toEqual(before);
  await press(app, "Escape", "]", "]");
  await expect(board).toHaveAccessibleName("Gamma");
  await app.reload();
  await expect(board).toHaveAccessibleName("Gamma");
});

test("with Notes clicked on, the dial's inner ring makes a note and Space erases it", async ({ app }) => {
  await app.play(HARD);
  const [{ cell, symbol }] = await app.blanks();
  await app.button("Notes").click();
  await app.dial(cell, symbol);
  await expect(app.cell(cell)).toHaveAccessibleName(/empty, notes/);
  await app.button("Notes").click();
  await press(app, "Space");
  await expect(app.cell(cell)).toHaveAccessibleName(/empty$/);
  await expect(app.button("Notes")).toHaveAttribute("aria-pressed", "false");
  await press(app, "Shift+Tab", "Tab", "Space");
  await expect(app.button("Notes")).toHaveAttribute("aria-pressed", "true");
});

test("the keypad closes on Esc, a tap elsewhere, a turn of the phone and a change of setting", async ({ app, page }) => {
  await app.prefer({ input: "popup" });
  await app.play(HARD);
  const [{ cell }] = await app.blanks();
  const choosePad = async () => {
    await app.title().press("Enter");
    await app.button("Settings").press("Enter");
    await app.button("Pad below").press("Enter");
  };
  const turn = () => page.setViewportSize({ width: 844, height: 390 });
  for (const dismiss of [() => press(app, "Escape"), () => page.locator(".notices").tap(), turn, choosePad]) {
    await app.cell(cell).tap();
    await expect(page.locator(".popup")).toBeVisible();
    await dismiss();
    await expect(page.locator(".popup")).toHaveCount(0);
  }
});

test("Back closes a sheet and stays in the game, and a closed sheet leaves no step behind", async ({ app, page }) => {
  await app.open("#/help");
  await app.play("#/queens");
  for (const open of [() => app.button("More").tap(), () => app.settings()]) {
    await open();
    await expect(page.getByRole("dialog")).toBeVisible();
    await page.goBack();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect(app.title()).toContainText("Queens");
  }
  await app.button("More").tap();
  await app.button("Close").tap();
  await app.reload();
  await page.goBack();
  await expect(page).toHaveURL(/#\/help$/);
});

test("Back and Forward retrace levels, Daily and Practice", async ({ app, page }) => {
  const shows = async (level, kind) => {
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(`Queens · ${level}`);
    await expect(app.title()).toContainText(kind);
    await app.board();
  };
  await app.play("#/queens");
  await app.pick("Medium");
  await shows("Medium", "Daily");
  await app.pick("Practice");
  await shows("Medium", "Practice");
  await page.goBack();
  await shows("Medium", "Daily");
  await page.goBack();
  await shows("Easy", "Daily");
  await page.goForward();
  await shows("Medium", "Daily");
});

test("a path drawn by keys is kept once joined, and is put down for an undo", async ({ app }) => {
  await app.play(ownPuzzle("link", "A..A/B..B/C..C"));
  await press(app, "ArrowUp", "Space", "ArrowRight", "ArrowRight", "ArrowRight");
  expect(await moves(app)).toEqual(["D0:rrr:"]);
  await press(app, "ArrowDown", "Space", "ArrowLeft", "Control+z");
  expect(await app.save()).toMatchObject({ moves: ["D0:rrr:", "D1::l"], played: 1 });
});

test("a clicked operator ends the number being typed, and Rewind takes back an operator that cannot win", async ({ app, page }) => {
  const sequence = page.locator(".sum-sequence > :not(.sum-next)");
  await app.play(ownPuzzle("countdown", "75 50 6 3 7 5 = 750"));
  await press(app, ..."50+7");
  await app.button("Multiply").click();
  await expect(sequence).toHaveText(["50", "+", "7", "×"]);

  await app.play(ownPuzzle("countdown", "100 25 1 1 1 1 = 129"));
  await expect(page.locator(".sum-target")).toHaveText("Target 129");
  await press(app, ..."100*25?");
  await expect(page.locator(".sum-sequence .is-removed")).toHaveText(["25"]);
  await app.button("Rewind").tap();
  await expect(sequence).toHaveText(["100"]);
});

test("Check as I go marks a wrong queen, a wrong turn and a dead end", async ({ app, page }) => {
  await app.prefer({ check_as_you_go: true });
  await app.play(ownPuzzle("queens", "AABB/CCBB/CCDD/CDDD"));
  for (const cell of [1, 1, 15, 15, 7]) await app.cell(cell).tap();
  expect((await app.labels()).flatMap((label, cell) => (label.endsWith("wrong") ? [cell] : []))).toEqual([15]);

  await app.play(ownPuzzle("link", "A..A/B..B/C..C"));
  await expect(page.locator(".link-board")).toBeVisible();
  await dragThrough(app, 0, 1, 5);
  await expect(app.cell(5)).toHaveAccessibleName(/wrong$/);

  await app.play(ownPuzzle("countdown", "100 25 1 1 1 1 = 129"));
  await app.button("100").tap();
  await app.button("Multiply").tap();
  await expect(page.locator(".sum-sequence .is-removed")).toHaveText(["×"]);
});
