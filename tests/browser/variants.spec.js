import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/app.js";
import { ownPuzzle, press } from "./support/games.js";

const practice = (spec, level = "easy") => `#/variant/${level}/practice/${encodeURIComponent(spec)}`;
const entry = (page, name) => page.locator(".variant-cards").getByRole("heading", { name, exact: true });
const key = (app, symbol) => app.page.locator(".tray .key").nth(symbol);
const field = (page, name) => page.getByLabel(name, { exact: true });

/** Waits until the zoom has stopped moving and the board is laid out at its real size, which is what keeps it crisp. */
async function rested(app) {
  await expect(app.page.locator(".zoom-plane")).toHaveAttribute("style", /scale\(100000e-5\)$/);
}

async function cellWidth(app) {
  await rested(app);
  return (await app.cell(0).boundingBox()).width;
}

async function expectInView(app, cell) {
  await rested(app);
  await expect(cell).toBeInViewport({ ratio: 0.99 });
}

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);
}

/** Taps each cell and then its key on the pad, with raw touches, which are quicker than a locator's. */
async function enter(app, blanks) {
  const points = await app.page.evaluate((blanks) => {
    const keys = document.querySelectorAll(".tray .key");
    const targets = blanks.flatMap(({ cell, symbol }) => [document.querySelector(`[data-cell="${cell}"]`), keys[symbol]]);
    return targets.map((target) => target.getBoundingClientRect()).map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
  }, blanks);
  for (const [index, { cell }] of blanks.entries()) {
    for (const { x, y } of points.slice(2 * index, 2 * index + 2)) await app.page.touchscreen.tap(x, y);
    // A tap's click comes a moment after its touch, and must not be overtaken by the next press.
    await expect(app.cell(cell)).toHaveClass(/filled/);
  }
}

test("a killer from the gallery shows its rules and combinations, and is solved", async ({ app, page }) => {
  await app.open("#/variant");
  await entry(page, "Killer").tap();
  await app.board();
  await app.button("Rules").tap();
  await expect(page.getByRole("dialog", { name: "Killer" })).toContainText("The values in a dashed cage add up");
  await app.button("Close").tap();

  const [first, ...rest] = await app.blanks();
  const board = await page.locator(".board").boundingBox();
  await app.cell(first.cell).tap();
  const [, size, sum] = (await app.cell(first.cell).getAttribute("aria-label")).match(/(\d+)-cell cage .* sum (\d+)/);
  await expect(page.locator(".combinations b")).toHaveText(`Cage ${sum}`);
  const listed = async () => (await page.locator(".combinations span").textContent()).split(/\s/);
  const combinations = await listed();
  expect(combinations.some((digits) => digits.includes(first.symbol + 1))).toBe(true);
  for (const digits of combinations) {
    expect([digits.length, [...digits].reduce((total, digit) => total + Number(digit), 0)]).toEqual([+size, +sum]);
  }
  expect(await page.locator(".board").boundingBox()).toEqual(board);

  await enter(app, [first]);
  const narrowed = combinations.filter((digits) => digits.includes(first.symbol + 1));
  expect(narrowed).toEqual(expect.arrayContaining(await listed()));
  await app.open("#/today");
  await expect(app.button("Discard Killer · Easy, practice")).toBeVisible();
  await app.open("#/variant");
  await page.locator(".variant-resume", { hasText: "Killer" }).tap();
  await expect(app.cell(first.cell)).toHaveClass(/filled/);
  await enter(app, rest);
  await app.solved();

  const solved = (await app.save()).deal.puzzle;
  await page.getByRole("link", { name: "All variants" }).tap();
  await expect(page.locator(".variant-resume")).toHaveCount(0);
  await entry(page, "Killer").tap();
  await app.board();
  expect((await app.save()).deal.puzzle).not.toBe(solved);
});

test("the variant of the day, a jigsaw, is solved by keyboard and then shown as solved", async ({ app, page }) => {
  await page.clock.setFixedTime(new Date(2026, 11, 30, 12));
  await app.open("#/variant");
  await expect(page.locator(".of-the-day h2")).toHaveText("Jigsaw");
  await page.locator(".of-the-day").tap();
  await app.board();
  const answers = new Map((await app.blanks()).map(({ cell, symbol }) => [cell, symbol]));
  await press(app, "ArrowUp");
  for (let step = 0; step < 81; step++) {
    const [row, along] = [Math.floor(step / 9), step % 9];
    const cell = row * 9 + (row % 2 ? 8 - along : along);
    if (answers.has(cell)) await press(app, `Digit${answers.get(cell) + 1}`);
    await press(app, along === 8 ? "ArrowDown" : row % 2 ? "ArrowLeft" : "ArrowRight");
  }
  await app.solved();
  await page.getByRole("link", { name: "All variants" }).tap();
  await expect(page.locator(".of-the-day")).toContainText("Solved in");
});

test("a Samurai is solved on a phone, a sub-grid at a time", async ({ app }) => {
  await app.play(practice("layout=samurai,givens=330-335"));
  let blanks = await app.blanks();
  for (const [top, left] of [[0, 0], [0, 12], [6, 6], [12, 0], [12, 12]]) {
    const inside = ({ cell }) => [Math.floor(cell / 21) - top, (cell % 21) - left].every((at) => at >= 0 && at < 9);
    if (!blanks.some(inside)) continue;
    await app.button("Whole board").tap();
    expect(await cellWidth(app)).toBeLessThan(20);
    await app.cell((top + 4) * 21 + left + 4).tap();
    expect(await cellWidth(app)).toBeGreaterThan(36);
    for (const corner of [top * 21 + left, (top + 8) * 21 + left + 8]) await expectInView(app, app.cell(corner));
    await enter(app, blanks.filter(inside));
    blanks = blanks.filter((blank) => !inside(blank));
  }
  await app.solved();
});

test("a zoomed board keeps its numbers in view, in line with their cells", async ({ app, page }) => {
  await app.play(practice("size=16"));
  await app.button("More").tap();
  await page.getByRole("switch", { name: "Coordinates" }).tap();
  await press(app, "Escape");
  await app.cell(255).focus();
  await press(app, "+", "+");
  await expectInView(app, app.cell(255));
  await expect(app.cell(0)).not.toBeInViewport();
  const [column, row] = [".column-labels", ".row-labels"].map((line) => page.locator(line).getByText("16"));
  for (const label of [column, row]) await expect(label).toBeInViewport({ ratio: 0.99 });
  const cell = await app.centre(app.cell(255));
  expect((await app.centre(column)).x).toBeCloseTo(cell.x, -0.5);
  expect((await app.centre(row)).y).toBeCloseTo(cell.y, -0.5);
});

test("a 25x25 zooms and pans by pinch, drag, wheel and keys, and its pad fits", async ({ app, page }) => {
  await app.play(practice("size=25,numerals=numbers,givens=560-580"));
  await expect(key(app, 24)).toBeInViewport({ ratio: 1 });
  const whole = await cellWidth(app);
  await page.locator("[role=grid]").evaluate((grid) => {
    window.redrawn = 0;
    const watcher = new MutationObserver((changes) => (window.redrawn += changes.length));
    watcher.observe(grid, { subtree: true, childList: true, attributes: true });
  });

  const { x, y } = await app.centre(app.cell(312));
  const fingers = (apart, shift = 0) => [-apart, apart].map((offset, id) => ({ id, x: x + offset + shift, y }));
  await app.touch("touchStart", ...fingers(30));
  for (const apart of [45, 60, 75]) await app.touch("touchMove", ...fingers(apart));
  for (const shift of [20, 40]) await app.touch("touchMove", ...fingers(75, shift));
  await app.touch("touchEnd");
  expect((await cellWidth(app)) / whole).toBeCloseTo(2.5, 1);
  expect((await app.centre(app.cell(312))).x - x).toBeCloseTo(40, -1);
  await app.drag({ x, y }, { x, y: y + 30 }, { x, y: y + 60 });
  await rested(app);
  expect((await app.centre(app.cell(312))).y - y).toBeCloseTo(60, -1);
  expect(await page.evaluate(() => window.redrawn)).toBe(0);

  await press(app, "0");
  expect(await cellWidth(app)).toBe(whole);
  await page.mouse.move(x, y);
  await page.mouse.wheel(0, -200);
  await expect.poll(() => cellWidth(app)).toBeGreaterThan(whole * 1.4);
  await press(app, "-", "-");
  expect(await cellWidth(app)).toBe(whole);

  await press(app, "ArrowUp", "+", "+", "+");
  expect(await cellWidth(app)).toBeGreaterThan(whole * 3);
  await expectInView(app, app.cell(0));
  await press(app, ...Array(10).fill("ArrowRight"));
  await expectInView(app, app.cell(10));
  await expect(app.cell(0)).not.toBeInViewport();

  await app.button("Whole board").tap();
  await rested(app);
  const blank = (await app.blanks()).at(-1);
  await app.cell(blank.cell).tap();
  expect(await cellWidth(app)).toBeGreaterThan(33);
  await app.button("Notes").tap();
  await key(app, blank.symbol).tap();
  expect((await app.cell(blank.cell).locator(".note").boundingBox()).width).toBeGreaterThan(14);
  await app.button("Notes").tap();
  await key(app, blank.symbol).tap();
  await expect(app.cell(blank.cell).locator(".value")).toHaveText(`${blank.symbol + 1}`);

  await app.button("Whole board").tap();
  await app.button("Hint").tap();
  await app.button("Which technique?").tap();
  await app.button("Show why").tap();
  while (await app.button("Next").count()) await app.button("Next").tap();
  await expectInView(app, page.locator(".board .as-placed").first());
  expect(await cellWidth(app)).toBeGreaterThan(26);
});

test("a hint on a killer with no givens argues from a cage", async ({ app, page }) => {
  await app.play(practice("size=6,clues=killer", "medium"));
  await expect(page.locator(".cell.given")).toHaveCount(0);
  await app.button("Hint").tap();
  await app.button("Which technique?").tap();
  await app.button("Show why").tap();
  await expect(page.getByRole("region", { name: "Tutor" })).toContainText(/cage/i);
  while (await app.button("Next").count()) await app.button("Next").tap();
  await expect(page.locator(".board :is(.as-placed, .as-removed)")).not.toHaveCount(0);
  await app.button("Apply").tap();
  expect(await app.save()).toMatchObject({ played: 1, hints: 1 });
});

test("a long generation leaves the page responsive, and is cancelled", async ({ app, page }) => {
  await app.open(practice("size=25,clues=killer", "hard"));
  await expect(page.getByRole("progressbar")).toBeVisible();
  await app.button("Hide the clock").tap();
  await expect(app.button("Show the clock")).toBeVisible();
  await app.button("Cancel").tap();
  await expect(page.locator(".stage").getByRole("alert")).toHaveText("Cancelled. No puzzle was made.");
  await app.play(practice("size=4"));
  await expect(page.getByRole("gridcell")).toHaveCount(16);
});

test("the custom form refuses what is impossible, resets, and is remembered", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open("#/variant");
  await expectAccessible(page);
  await app.button("Custom").tap();
  const [fault, generate] = [page.getByRole("dialog").getByRole("alert"), page.getByRole("link", { name: "Generate" })];
  await field(page, "Size").selectOption("6");
  await app.button("Warp down").tap();
  await expect(fault).toHaveText("Warp diagonals have no solution at an even size such as 6.");
  await expect(app.button("Generate")).toBeDisabled();
  await expectAccessible(page);
  await app.button("Reset Extra groups").tap();
  await field(page, "Values").pressSequentially("nine");
  await expect(fault).toContainText("nine");
  await field(page, "Values").clear();
  await field(page, "Values").pressSequentially("0 - 5");
  await app.button("Main diagonals").tap();
  await expect(fault).toBeEmpty();

  await page.reload();
  await app.button("Custom").tap();
  await expect(field(page, "Size")).toHaveValue("6");
  await expect(field(page, "Values")).toHaveValue("0 - 5");
  await expect(app.button("Main diagonals")).toHaveAttribute("aria-pressed", "true");
  const design = page.getByRole("dialog").getByRole("link", { name: "Design" });
  await expect(design).toHaveAttribute("href", "#/design/new/size=6,diagonals=main,values=0%20-%205");
  await generate.tap();
  await app.board();
  await expect(page.locator(".tray .digit")).toHaveText(["0", "1", "2", "3", "4", "5"]);
  await expect(app.cell(0)).toHaveAttribute("aria-label", /in the diagonal from r1c1 to r6c6/);
});

test("a killer and a 25x25 fit a small phone", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const spec of ["size=25,givens=560-580", "clues=killer"]) {
    await app.open(practice(spec));
    await expect(page.locator(".variant-bar h2")).toHaveText(spec.includes("killer") ? "Killer" : "Giant", { timeout: 60_000 });
    await expect(page.locator(".tray-area")).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  }
  expect((await app.cell(0).boundingBox()).width).toBeGreaterThanOrEqual(34);
  await expectAccessible(page);
  await app.button("Hint").tap();
  await expect(app.button("Which technique?")).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(640);
});

test("a setter's words are shown as text", async ({ app, page }) => {
  await app.play(ownPuzzle("variant", "g1.4.title_%3Cb%3EHi%3C%2Fb%3E.by_%3Ci%3EAnn.note_%3Cimg-src%3Dx%3E.a23434122143432a"));
  await app.button("Rules").tap();
  await expect(page.getByRole("dialog", { name: "<b>Hi</b>" })).toContainText(/By <i>Ann.*<img src=x>.*Every row/);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".printed-rules")).toContainText(/By <i>Ann.*<img src=x>.*Every row/);
});

test("the custom form's message does not hide the field being typed in", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open("#/variant");
  await app.button("Custom").tap();
  const [values, foot] = [field(page, "Values"), page.locator(".variant-actions")];
  await values.evaluate((input) => input.scrollIntoView({ block: "end" }));
  await values.pressSequentially("0 -");
  await expect(foot.getByRole("alert")).not.toBeEmpty();
  const { y, height } = await values.boundingBox();
  expect(y + height).toBeLessThanOrEqual((await foot.boundingBox()).y);
});

test("a digit is centred in its cell, stays lighter than a given in a clash, and goes when it is erased", async ({ app, page }) => {
  await app.play(practice("diagonals=main"));
  const given = page.locator(".given").first();
  const [row, column] = [Math.floor((await given.getAttribute("data-cell")) / 9), (await given.getAttribute("data-cell")) % 9];
  const { cell } = (await app.blanks()).find(({ cell }) => Math.floor(cell / 9) === row || cell % 9 === column);
  const [value, digit] = [await given.textContent(), app.cell(cell).locator(".digit")];
  await app.type(cell, value - 1);
  await expect(app.cell(cell)).toHaveClass(/conflict/);
  await expect(digit).toHaveText(value);
  await expect(digit).toHaveCSS("font-weight", "550");
  await expect(given.locator(".digit")).toHaveCSS("font-weight", "750");
  const [outer, inner] = [await app.centre(given), await app.centre(given.locator(".digit"))];
  expect(Math.hypot(outer.x - inner.x, outer.y - inner.y)).toBeLessThan(1);
  await page.keyboard.press("Backspace");
  await expect(app.cell(cell)).toHaveText("");
});

test("beside the board, a long list of combinations wraps", async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await app.play(practice("clues=twin-killer"));
  for (const { cell } of await app.blanks()) {
    await app.cell(cell).focus();
    expect(await page.locator(".combinations").evaluate((line) => line.scrollWidth - line.clientWidth)).toBe(0);
  }
  await expect(page.locator(".tray")).toBeInViewport({ ratio: 1 });
});

test("a conflict's badge is clear of every cage's sum", async ({ app, page }) => {
  await app.play(practice("clues=twin-killer"));
  for (const { cell } of await app.blanks()) {
    await app.cell(cell).focus();
    await page.keyboard.press("Digit5");
  }
  const covered = await page.locator(".badges path").evaluate((badges) => {
    const isCovered = ({ x, y, width, height }) => badges.isPointInFill(new DOMPoint(x + width - 2, y + height / 2));
    const sums = [...badges.closest(".board").querySelectorAll(".sum")];
    return sums.map((sum) => isCovered(sum.getBBox()));
  });
  expect((await page.locator(".badges path").getAttribute("d")).match(/M/g).length).toBeGreaterThan(40);
  expect(new Set(covered)).toEqual(new Set([false]));
});
