import { expect, test } from "./support/app.js";
import { answer, single, takeFirstChapter } from "./support/course.js";

test.use({ viewport: { width: 360, height: 640 } });

const lesson = (page, name) => page.locator(".lesson", { hasText: name }).first();

test("a new player takes the first chapter, and then a puzzle that needs its last lesson", async ({ app, page }) => {
  await app.open("#/learn");
  await takeFirstChapter(app);
  await app.button("Play a puzzle that needs it").tap();
  await app.board();
  await page.goBack();
  await page.reload();
  await expect(page.getByRole("link", { name: "Next lesson: Hidden single" })).toBeVisible();
  await expect(lesson(page, "Scanning")).toHaveAccessibleName(/Done Solid$/);
  await expect(lesson(page, "What is a Sudoku?")).toHaveAccessibleName(/Done$/);
  await expect(page.locator(".learn-standing")).toContainText(/^3 of \d+ lessons done/);
});

test("a wrong answer is told why with all in view, and lighting a value up is no answer", async ({ app, page }) => {
  await app.prefer({ numbers_only: true });
  await app.open("#/learn/scanning");
  await app.button("Skip to drills").tap();
  const { cell, symbol } = await single(page);
  await expect(page.getByRole("gridcell", { name: /notes/ })).toHaveCount(0);
  await app.cell(cell).tap();
  for (const key of await page.locator(".tray .key").all()) await key.tap();
  await answer(app, { cell, symbol });
  await app.button("Next drill").tap();
  expect(JSON.parse((await app.stored())["gridlings:drills"]).found).toEqual([["scanning", 1]]);

  const next = await single(page);
  await answer(app, { cell: next.cell, symbol: (next.symbol + 1) % 9 });
  await expect(page.locator(".reply.wrong")).toContainText(`r${Math.floor(next.cell / 9) + 1}c${(next.cell % 9) + 1}`);
  for (const part of [".diagram", ".exercise-task", ".reply", ".tray", ".exercise-actions"]) await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
});

test("a test ticks off only what was found unaided", async ({ app, page }) => {
  await app.open("#/learn");
  await page.getByRole("region", { name: "First steps" }).getByRole("link", { name: /Test out/ }).tap();
  for (const hinted of [false, true, false]) {
    if (hinted) await app.button("Hint").tap();
    await answer(app, await single(page));
    await app.button("Continue").tap();
  }
  await expect(page.getByRole("link", { name: "Take the lesson: Last value" })).toBeVisible();
  await page.getByRole("link", { name: "Back to the lessons" }).tap();
  await expect(page.locator(".lesson.done b")).toHaveText(["What is a Sudoku?", "Scanning"]);
});

test("Back keeps the place in the list, and a lesson opened from a game leads back to it", async ({ app, page }) => {
  await app.open("#/learn");
  for (const back of [() => page.goBack(), () => page.getByRole("link", { name: "All lessons" }).tap()]) {
    // Playwright scrolls to what it taps, so the place is read at the tap itself.
    await page.evaluate(() => addEventListener("click", () => (window.left = scrollY), { capture: true, once: true }));
    await lesson(page, "XY-Wing").tap();
    const scrolled = await page.evaluate(() => window.left);
    expect(scrolled).toBeGreaterThan(1000);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("XY-Wing");
    await back();
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(scrolled);
  }
  await app.play("#/queens/easy/2026-01-05");
  await app.open("#/learn/queens-confinement");
  await page.getByRole("link", { name: "Back to your game" }).tap();
  await expect(page).toHaveURL(/queens\/easy\/2026-01-05$/);
});

for (const id of ["queens-last-cell", "link-only-way"]) {
  test(`${id} takes an answer on its own board`, async ({ app, page }) => {
    await app.open(`#/learn/${id}`);
    await app.button("Skip to drills").tap();
    await app.button("Hint").tap();
    const cells = await page.locator(".plot-cell.is-area").evaluateAll((all) => all.map((cell) => Number(cell.dataset.cell)));
    const width = await page.getByRole("row").first().getByRole("gridcell").count();
    const tries = id.startsWith("link") ? [-width, -1, 1, width].map((step) => [cells[0], cells[0] + step]) : cells.map((cell) => [cell]);
    for (const taps of tries.filter((taps) => taps.every((cell) => cell >= 0 && cell < width * width))) {
      for (const cell of taps) await app.cell(cell).tap();
      await app.button("Check").tap({ force: true });
      if (await page.getByRole("heading", { name: "That's it!" }).count()) break;
    }
    await expect(page.getByRole("img", { name: "1 of 3 found" })).toBeVisible();
  });
}

test("a drill can be done by keyboard, and the focus is never lost", async ({ app, page }) => {
  await app.prefer({ numbers_only: true });
  await app.open("#/learn/last-value");
  await app.button("Skip to drills").press("Enter");
  const { cell, symbol } = await single(page);
  const keys = ["ArrowDown", ...Array(Math.floor(cell / 9)).fill("ArrowDown"), ...Array(cell % 9).fill("ArrowRight"), `Digit${symbol + 1}`, "Enter"];
  for (const key of keys) await page.keyboard.press(key);
  await app.button("Next drill").press("Enter");
  await app.button("Hint").press("Enter");
  await app.button("Show me").press("Enter");
  await expect(page.locator(".exercise :focus")).toHaveCount(1);
});

for (const id of ["thermo", "cage-combinations"]) {
  test(`no label in the example of ${id} covers a candidate that is marked`, async ({ app, page }) => {
    await app.open(`#/learn/${id}`);
    await app.button("Next").waitFor();
    while (await app.button("Next").count()) await app.button("Next").tap();
    await expect(page.locator(".note.as-removed").first()).toBeVisible();
    const boxes = (selector) => page.locator(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    // A label's path is the line through its middle.
    const [labels, notes] = [await boxes(".cell-name path"), await boxes(".note:is(.as-pattern, .as-removed)")];
    const crosses = (label, note) => label.left < note.right && note.left < label.right && label.top <= note.bottom && note.top <= label.bottom;
    expect(labels.filter((label) => notes.some((note) => crosses(label, note)))).toEqual([]);
  });
}

test("a pattern is drawn on a board without pastels, even where no house is tinted", async ({ app, page }) => {
  await app.open("#/learn/xy-wing");
  await expect(page.locator(".cell.as-pattern").first()).toBeVisible();
  await expect(page.locator(".cell.given").first()).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
});
