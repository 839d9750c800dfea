import { expect, test } from "./support/app.js";

const tutor = (page) => page.getByRole("region", { name: "Tutor" });

/** Presses the main button until the step has been applied. */
async function walkAndApply(app) {
  const main = tutor(app.page).locator(".primary");
  while ((await main.textContent()) !== "Apply") await main.tap();
  await main.tap();
}

test("a hint comes in stages, names creatures, and is counted", async ({ app, page }) => {
  await app.play();
  const blanks = await app.blanks();
  await app.button("Hint").tap();
  await expect(tutor(page)).toContainText("Where to look");
  await expect(page.locator(".cell.as-area")).not.toHaveCount(0);
  await expect(page.locator(".as-placed")).toHaveCount(0);
  await app.button("Which technique?").tap();
  await expect(tutor(page)).toContainText(/single|Last value/);
  await app.button("Show why").tap();
  await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
  await expect(tutor(page)).toBeInViewport({ ratio: 1 });
  while (await app.button("Next").count()) await app.button("Next").tap();
  await expect(tutor(page).locator(".named").first()).toHaveText(/^[A-Z][a-z]+$/);
  await app.button("Apply").tap();
  await expect(tutor(page)).toHaveCount(0);
  const { moves, hints } = await app.save();
  expect(blanks.map(({ cell, symbol }) => `V${cell}${"abcdefghi"[symbol]}`)).toContain(moves[0]);
  expect(hints).toBe(1);
});

test("a mistake is reported first, and rewinding keeps what came before it", async ({ app, page }) => {
  await app.play();
  const [right, wrong, later, noted] = await app.blanks();
  await app.type(noted.cell, (noted.symbol + 1) % 9, "Shift+");
  await app.type(right.cell, right.symbol);
  await app.type(wrong.cell, (wrong.symbol + 1) % 9);
  await app.type(later.cell, later.symbol);
  await app.button("Hint").tap();
  await expect(tutor(page)).toContainText("There is a wrong value in");
  await app.button("Rewind").tap();
  expect((await app.save()).played).toBe(2);
  // A partial note of the player's own is no mistake.
  await app.more("Check my board");
  await expect(tutor(page)).toContainText("No mistakes so far.");
  await app.button("Carry on").tap();

  await app.more("Fill notes");
  await app.type(wrong.cell, wrong.symbol, "Shift+");
  await app.more("Check my board");
  await expect(tutor(page)).toContainText(/No mistakes so far. The centre marks in r\dc\d leave out/);
});

test("Learn groups what applies, walks through it, and acts on the notes", async ({ app, page }) => {
  await app.play("#/sudoku/hardest/2026-01-05");
  await app.more("Learn");
  const groups = tutor(page).locator("summary");
  await expect(groups.nth(2)).toBeAttached();
  await app.button("Apply all").tap();
  await expect(page.locator(".note").first()).toBeVisible();
  const pruned = await page.locator(".note").count();
  await app.button("Reset").tap();
  await expect.poll(() => page.locator(".note").count()).toBeGreaterThan(pruned);
  const all = await page.locator(".note").count();

  await groups.filter({ hasText: /chain/i }).first().tap();
  await tutor(page).locator("[open] .entry").first().tap();
  await app.button("Next").tap();
  await expect(page.locator(".arrows .shaft").first()).toBeAttached();
  await app.button("Back").tap();
  await expect(tutor(page)).toContainText(/1 of \d/);
  await walkAndApply(app);
  await expect(groups.first()).toBeVisible();
  expect(await page.locator(".note").count()).toBeLessThan(all);
});

test("Show me plays by itself, keeps a log, and its solve is not the player's", async ({ app, page }) => {
  await app.play("#/sudoku/6/hard");
  const before = await app.labels();
  await app.more("Show me");
  await page.getByLabel("Seconds a page").selectOption("1 s");
  await expect(tutor(page).getByRole("heading")).toHaveText(/^[2-9]\. /, { timeout: 10_000 });
  await app.button("Next").tap();
  await expect(app.button("Play the steps")).toBeVisible();
  await app.button("Log").tap();
  await tutor(page).locator(".entry").first().tap();
  await expect(tutor(page).getByRole("heading")).toHaveText(/^1\. /);
  await app.showMeUntil("Solved by the tutor");
  await expect(page.locator(".cell:not(.filled)")).toHaveCount(0);
  await expect(tutor(page)).toContainText("not counted as your win");
  await app.button("Done").tap();
  expect(await app.labels()).toEqual(before);
  expect(Object.keys(await app.stored()).filter((key) => key.includes("results"))).toEqual([]);
});

test("the multiverse is played across universes, hinted, reloaded and finished", async ({ app, page }) => {
  test.slow();
  await app.play("#/multiverse/easy/2026-01-05");
  const { solution, puzzle } = (await app.save()).deal;
  const symbolAt = (cell) => solution.charCodeAt(cell + 1) - "a".charCodeAt(0);
  const universe = (name) => page.locator(".overview").getByRole("button", { name: new RegExp(`^${name},`) });
  for (const part of [".overview", ".strip", ".tray", ".board"]) await expect(page.locator(part)).toBeInViewport({ ratio: 1 });

  // One value at the same position of Alpha and Gamma.
  const at = [...Array(81).keys()].find((cell) => puzzle[cell] === "." && puzzle[162 + cell] === ".");
  await app.dial(at, symbolAt(at));
  await page.locator(".strip .cell").nth(2).tap();
  await app.dial(162 + at, symbolAt(at));
  await expect(page.locator(".strip")).toContainText("Conflicts with Alpha");
  for (const name of ["Alpha", "Gamma"]) await expect(universe(name)).toHaveAccessibleName(/conflict/);
  await universe("Iota").tap();
  await app.button("Undo").tap();
  await expect(page.getByRole("grid")).toHaveAccessibleName("Gamma");
  await page.keyboard.press("]");
  await expect(page.getByRole("grid")).toHaveAccessibleName("Delta");

  let crossed = false;
  while (!crossed) {
    await app.button("Hint").tap();
    const main = tutor(page).locator(".primary");
    while ((await main.textContent()) !== "Apply") {
      await main.tap();
      crossed ||= /universe/.test(await tutor(page).textContent()) && (await page.locator(".strip [class*=as-]").count()) > 1;
    }
    await main.tap();
  }

  const { played } = await app.save();
  await app.reload();
  expect((await app.save()).played).toBe(played);
  await page.keyboard.press("ArrowDown");
  for (let board = 0; board < 9; board++) {
    await expect(page.getByRole("heading", { name: "Solved!" })).toHaveCount(0);
    for (const { cell, symbol } of await app.blanks()) {
      await app.cell(cell).focus();
      await page.keyboard.press(`Digit${symbol + 1}`);
    }
    if (board === 8) break;
    const filled = await page.getByRole("gridcell").last().getAttribute("data-cell");
    await page.keyboard.press("PageDown");
    await expect(app.cell(filled)).toHaveCount(0);
  }
  await app.solved();
});

test("a desktop shows all nine universes, and a cell's counterparts", async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await app.play("#/multiverse");
  await expect(page.getByRole("grid")).toHaveCount(9);
  await expect(page.getByRole("grid", { name: "Iota" })).toBeInViewport({ ratio: 1 });
  await app.cell(40).click();
  await expect(app.cell(8 * 81 + 40)).toHaveClass(/related/);
});

test("however slow the device, the focus is in place as soon as the page has changed", async ({ app, page }) => {
  await app.open("#/learn/naked-single");
  await app.button("Skip to drills").focus();
  const holders = await page.evaluateHandle(() => {
    const seen = new Set();
    const note = () => seen.add(document.activeElement.closest(".classroom") ? "the drill" : "nothing");
    new MutationObserver(note).observe(document.querySelector(".classroom"), { subtree: true, childList: true });
    return seen;
  });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 10 });
  for (const name of ["Skip to drills", "Hint", "Show me"]) await app.button(name).press("Enter");
  await expect(page.locator(".exercise :focus")).toHaveCount(1);
  expect(await holders.evaluate((seen) => [...seen])).toEqual(["the drill"]);
});

test("by keyboard, Enter goes on with a hint, and the selection and its focus stay together", async ({ app, page }) => {
  await app.play("#/sudoku/hard/2026-01-01");
  const [blanks, before, selected] = [await app.blanks(), await app.labels(), page.locator(".cell.selected")];
  const [first, last] = [blanks[0], blanks.at(-1)];
  await app.cell(last.cell).focus();
  await page.keyboard.press("?");
  await expect(tutor(page).locator(".primary")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(tutor(page)).toContainText("2 of");
  await expect(app.cell(last.cell)).toHaveClass(/selected/);
  await page.keyboard.press("Escape");
  await expect(app.cell(last.cell)).toBeFocused();
  expect(await app.labels()).toEqual(before);

  await page.keyboard.press(`${last.symbol + 1}`);
  await app.cell(first.cell).focus();
  await page.keyboard.press("Control+z");
  await expect(selected).toHaveAttribute("data-cell", `${last.cell}`);
  await expect(selected).toBeFocused();
});

test("a win by a hint from the keyboard leaves the board clear, and the focus on the result", async ({ app, page }) => {
  await app.play("#/sudoku/4/easy/2026-01-01");
  for (const { cell, symbol } of (await app.blanks()).slice(1)) await app.type(cell, symbol);
  await page.keyboard.press("?");
  const main = tutor(page).locator(".primary");
  while ((await main.textContent()) !== "Apply") await main.press("Enter");
  await main.press("Enter");
  await app.solved();
  await expect(page.locator(".finish")).toBeFocused();
  await expect(page.locator(".cell:is(.selected, .same)")).toHaveCount(0);
});

test("a hint closes the popup, and gives way to the pad", async ({ app, page }) => {
  await app.prefer({ input: "popup" });
  await app.play("#/sudoku/hard/2026-01-01");
  const [{ cell }] = await app.blanks();
  await app.cell(cell).tap();
  await expect(page.locator(".popup")).toBeVisible();
  await app.button("Hint").tap();
  await expect(page.locator(".popup")).toHaveCount(0);
  await app.settings();
  await page.getByRole("dialog").getByRole("button", { name: /^Pad below/ }).tap();
  await app.button("Close").tap();
  await expect(page.locator(".tray")).toBeHidden();
  await app.cell(cell).tap();
  await expect(page.locator(".tray")).toBeVisible();
});

test("on a small phone with large text Show me brings the end of a page into view", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.play("#/sudoku/hard/2026-01-01");
  await page.addStyleTag({ content: "html { font-size: 200% }" });
  await app.more("Show me");
  const isAtEnd = ({ scrollTop, clientHeight, scrollHeight }) => scrollTop > 0 && scrollTop + clientHeight >= scrollHeight - 1;
  await expect.poll(() => page.locator(".tutor-body").evaluate(isAtEnd), { intervals: [100] }).toBe(true);
});
