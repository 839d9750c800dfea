import { expect, test } from "./support/app.js";
import { seed, solve } from "./support/habit.js";

async function enterOne(app, index = 0) {
  const { cell, symbol } = (await app.blanks())[index];
  await app.type(cell, symbol);
  return cell;
}

function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

test("each level, size and mode keeps its own game and its undo history", async ({ app, page }) => {
  await app.play();
  const cell = await enterOne(app);
  const easy = await app.labels();
  await app.pick("Medium", "9×9");
  await expect.poll(async () => (await app.save()).deal.grade.level).toBe("medium");
  await app.pick("Medium", "6×6");
  await expect(page.getByRole("gridcell")).toHaveCount(36);
  await app.pick("Practice");
  await expect(app.title()).toHaveText("Sudoku 6x6 · Medium Practice");
  await app.board();
  await page.goto(`${app.server.url}#/sudoku/easy`);
  await expect.poll(() => app.labels()).toEqual(easy);
  await app.button("Undo").tap();
  await expect(app.cell(cell)).not.toHaveClass(/filled/);
  await app.reload();
  await app.button("Redo").tap();
  expect(await app.labels()).toEqual(easy);
});

test("progress is thrown away only after a confirmation", async ({ app, page }) => {
  await app.play("#/sudoku/easy/practice");
  const cell = await enterOne(app);
  const { deal } = await app.save();
  await app.more("New practice puzzle");
  await app.button("Cancel").tap();
  await app.more("Restart");
  await page.keyboard.press("Escape");
  await expect(app.cell(cell)).toHaveClass(/filled/);
  await app.more("Restart");
  await app.button("Restart").tap();
  await expect(app.cell(cell)).not.toHaveClass(/filled/);
  await enterOne(app);
  await app.more("New practice puzzle");
  await app.button("Abandon it").tap();
  await expect.poll(async () => (await app.save()).deal).not.toEqual(deal);
});

test("the clock counts only visible, unpaused time", async ({ app, page }) => {
  await page.clock.install();
  await app.play();
  const clock = page.getByRole("timer");
  await page.clock.fastForward("10:00");
  await expect(clock).toHaveText(/^10:/);

  await setHidden(page, true);
  await page.clock.fastForward("10:00");
  await setHidden(page, false);
  await app.cell((await app.blanks())[0].cell).tap();
  await app.button("Pause").tap();
  await expect(page.locator(".given .value").first()).toBeHidden();
  await page.keyboard.press("Digit1");
  expect((await app.save()).moves).toEqual([]);
  await page.clock.fastForward("10:00");
  await page.locator(".veil").getByRole("button", { name: "Resume" }).tap();

  await app.button("Hide the clock").tap();
  await expect(clock).toHaveCount(0);
  await page.clock.fastForward("10:00");
  await app.reload();
  await app.button("Show the clock").tap();
  await expect(clock).toHaveText(/^2[01]:/);
});

test("at midnight a game keeps its date, and the new daily is offered", async ({ app, page }) => {
  await page.clock.install({ time: new Date(2026, 5, 30, 23, 50) });
  await app.play("#/sudoku/4/easy");
  await enterOne(app);
  const before = await app.labels();
  await page.clock.fastForward("15:00");
  await expect(page.getByText("There is a new daily for today.")).toBeVisible();
  await app.reload();
  expect(await app.labels()).toEqual(before);
  for (const { cell, symbol } of await app.blanks()) await app.type(cell, symbol);
  expect(await app.share()).toMatch(/30 Jun 2026\n✅ \d\d:\d\d · no hints\n/);
  await page.getByRole("link", { name: "Next daily: Sudoku 4x4 · Easy" }).tap();
  await expect(app.title()).toContainText("Daily · 1 Jul");
  await expect(app.button("Hint")).toBeEnabled();
});

test.describe("on the night that the clocks go forward", () => {
  test.use({ timezoneId: "Europe/Rome" });

  test("the daily is named by the local date", async ({ app, page }) => {
    await page.clock.setFixedTime(new Date("2026-03-29T22:30:00Z"));
    await app.play();
    await expect(app.title()).toContainText("Daily · 30 Mar");
  });
});

test("the theme starts from the system's and is then remembered", async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await app.open();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await app.button("Light theme").tap();
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
});

test("a result goes to the share sheet, or else is shown to copy", async ({ app, page }) => {
  await app.play("#/sudoku/4/easy");
  for (const { cell, symbol } of await app.blanks()) await app.type(cell, symbol);
  await page.evaluate(() => (navigator.share = async ({ text }) => (window.sharedText = text)));
  await app.button("Share").tap();
  const shared = await page.evaluate(() => window.sharedText);
  expect(shared).toMatch(/^Gridlings Sudoku 4x4 · Easy/);
  await page.evaluate(() => {
    navigator.share = undefined;
    navigator.clipboard.writeText = () => Promise.reject(new Error("denied"));
  });
  await app.button("Share").tap();
  await expect(page.getByLabel("Text to copy")).toHaveValue(shared);
});

test("on a 360x640 phone everything fits, and no message moves the board", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.play();
  const board = await page.getByRole("grid").boundingBox();
  const fits = () => page.evaluate(() => document.documentElement.scrollHeight <= innerHeight && document.documentElement.scrollWidth <= innerWidth);
  expect(await fits()).toBe(true);
  expect(board.width / 9).toBeGreaterThanOrEqual(34);
  expect((await page.locator(".tray .key").first().boundingBox()).width).toBeGreaterThanOrEqual(36);
  await app.button("Dismiss").tap();
  await app.button("Hint").tap();
  await expect(page.getByText("Where to look")).toBeVisible();
  expect(await page.getByRole("grid").boundingBox()).toEqual(board);
  await expect.poll(fits).toBe(true);
  await app.reload();
  await expect(page.locator(".tip")).toHaveCount(0);
});

test("on a phone with 553 px of height the tallest games need no scrolling", async ({ app, page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  for (const game of ["multiverse", "variant/easy/practice/clues%3Dkiller", "variant/easy/practice/size%3D25"]) {
    await app.play(`#/${game}`);
    await expect(page.locator(`.game-${game.split("/")[0]} .tray-area`)).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(553);
  }
  await app.button("Dismiss").tap();
  await app.settings();
  await expect(page.getByRole("dialog")).toContainText("Theme");
});

test("every game's first tip is in view beside its controls, on a small phone and on a desktop", async ({ app, page }) => {
  for (const viewport of [{ width: 360, height: 640 }, { width: 1280, height: 800 }]) {
    await page.setViewportSize(viewport);
    for (const game of ["sudoku", "queens", "link", "countdown", "multiverse", "variant/easy/practice/clues%3Dkiller"]) {
      await app.play(`#/${game}`);
      await expect(page.locator(`.game-${game.split("/")[0]} .tray-area`)).toBeInViewport({ ratio: 1 });
      await expect(page.locator(".tip")).toBeInViewport({ ratio: 1 });
    }
  }
});

const coveredByNotices = (page) => page.locator(":is(.status, .toolbar, .tray) :is(a, button):visible, .stage, .panel").evaluateAll((controls) => {
  const notices = [...document.querySelectorAll(".notices, .notice")].map((notice) => notice.getBoundingClientRect());
  const overlaps = ({ left, right, top, bottom }) => notices.some((box) => left < box.right && box.left < right && top < box.bottom && box.top < bottom);
  return controls.filter((control) => overlaps(control.getBoundingClientRect())).map((control) => control.textContent);
});

test("on the smallest phone a first tip covers nothing, and the keys stay in view", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const game of ["multiverse", "variant/easy/practice/clues%3Dkiller"]) {
    await app.play(`#/${game}`);
    await expect(page.locator(`.game-${game.split("/")[0]} .tray-area`)).toBeInViewport({ ratio: 1 });
    const [tip, status] = [await page.locator(".tip").boundingBox(), await page.locator(".status").boundingBox()];
    expect(tip.y).toBeGreaterThan(status.y + status.height);
    expect(await coveredByNotices(page)).toEqual([]);
  }
});

test("a first tip goes once its game has been won", async ({ app, page }) => {
  await app.play("#/sudoku/4/easy");
  await expect(page.locator(".tip")).toBeVisible();
  for (const { cell, symbol } of await app.blanks()) await app.type(cell, symbol);
  await app.solved();
  await app.play("#/sudoku/hard");
  await expect(app.title()).toContainText("Hard");
  await expect(page.locator(".tip")).toHaveCount(0);
});

test("on a desktop two notices leave the board and its controls free", async ({ app, page }) => {
  await page.addInitScript(() => (Storage.prototype.setItem = () => { throw new Error("full"); }));
  for (const width of [1100, 1920]) {
    await page.setViewportSize({ width, height: 800 });
    await app.play("#/sudoku/easy/2026-02-03");
    await expect(page.locator(".notice")).toHaveCount(2);
    expect(await coveredByNotices(page)).toEqual([]);
  }
});

test("on a small phone a notice covers neither the board nor the tutor or the result", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addInitScript(() => (localStorage["gridlings:results:2026-02"] = "damaged"));
  await app.play("#/sudoku/4/easy/2026-02-03");
  await app.button("Hint").tap();
  await expect(page.getByRole("region", { name: "Tutor" })).toContainText("Where to look");
  expect(await coveredByNotices(page)).toEqual([]);
  await page.keyboard.press("Escape");
  await solve(app);
  expect(await coveredByNotices(page)).toEqual([]);
  await expect(page.locator(".notice:visible")).toHaveText([/kept aside/]);
});

test("on a desktop three notices are all in view, and cover nothing", async ({ app, page }) => {
  await app.open("#/help");
  await page.evaluate(() => localStorage.setItem("gridlings:game:sudoku/easy/2026-02-03", '{"version":99}'));
  await app.play("#/sudoku/easy/2026-02-03");
  for (const width of [1100, 1920]) {
    await page.setViewportSize({ width, height: 800 });
    await expect(page.locator(".notice:visible")).toHaveText([/not being saved/, /newer version/, /new daily/]);
    await expect(page.locator(".notices")).toBeInViewport({ ratio: 1 });
    expect(await coveredByNotices(page)).toEqual([]);
  }
});

test("an old daily has one row above its board, and its notice and keys in view, at every size", async ({ app, page }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 14, 12));
  await app.play("#/sudoku/medium/2026-12-31");
  await expect(app.title()).toHaveText("Sudoku · Medium Daily · 31 Dec 2026");
  for (const [width, height] of [[320, 568], [375, 553], [360, 640], [844, 390], [1280, 800], [390, 844]]) {
    await page.setViewportSize({ width, height });
    for (const part of [".stage", ".new-daily", ".tray"]) await expect(page.locator(part), `${part} at ${width}`).toBeInViewport({ ratio: 1 });
    expect((await page.locator(".status").boundingBox()).height).toBeLessThanOrEqual(64);
    expect(await app.title().locator("b, small").evaluateAll((lines) => lines.filter((line) => line.scrollWidth > line.clientWidth).length)).toBe(0);
  }
  const [board, tray] = [await page.getByRole("grid").boundingBox(), await page.locator(".tray").boundingBox()];
  expect(board.y).toBeLessThan(130);
  expect(844 - tray.y - tray.height).toBeLessThan(20);
});

test("with the pad above, a small phone shows the pad, the board and the whole of a hint", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.prefer({ input: "pad-above" });
  for (const game of ["sudoku", "multiverse", "variant/easy/practice/clues%3Dkiller"]) {
    await app.play(`#/${game}`);
    await page.locator(`.game-${game.split("/")[0]}`).getByRole("button", { name: "Hint" }).tap();
    await expect(page.getByText("Where to look")).toBeVisible();
    for (const part of [".tray", ".stage", ".tutor"]) await expect(page.locator(part), game).toBeInViewport({ ratio: 1 });
  }
});

test("a sheet leaves the toast in view", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.play();
  await app.button("More").tap();
  for (const viewport of [{ width: 844, height: 390 }, { width: 1366, height: 650 }]) {
    await page.setViewportSize(viewport);
    await app.share("Share link");
    const [toast, sheet] = [await page.locator(".toast").boundingBox(), await page.getByRole("dialog").boundingBox()];
    expect(toast.x + toast.width <= sheet.x || toast.y + toast.height <= sheet.y).toBe(true);
    // Anything else lies under the sheet's backdrop.
    await expect(page.locator(".toast:popover-open")).toHaveCount(1);
  }
});

test("a sheet that opens after a toast does not dim it", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.play("#/countdown/2026-01-01");
  await page.keyboard.press("+");
  const { x, y, height } = await page.locator(".toast").boundingBox();
  const margin = () => page.screenshot({ clip: { x: x + 8, y: y + height / 2, width: 2, height: 2 } });
  const before = await margin();
  await app.button("More").tap();
  await expect(page.getByRole("dialog")).toBeVisible();
  expect(await margin()).toEqual(before);
});

test("a finished daily leads on to the next of my day, until none is left", async ({ app, page }) => {
  await app.prefer({ day: ["sudoku/4/easy", "sudoku/4/medium"] });
  await app.play("#/sudoku/4/easy");
  await solve(app);
  await page.getByRole("link", { name: "Next daily: Sudoku 4x4 · Medium" }).tap();
  await expect(page.locator(".finish")).toHaveCount(0);
  await solve(app);
  await expect(page.getByRole("link", { name: "Next daily" })).toHaveCount(0);
});

test("an address that leads nowhere says why", async ({ app, page }) => {
  await app.open("#/sudoku/easy/2999-01-01");
  await expect(page.getByText("The daily for 1 Jan 2999 is not out yet.")).toBeVisible();
  await app.open("#/chess");
  await expect(page.getByText("There is nothing at this address.")).toBeVisible();
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("the app is installable, and offers it", async ({ app, page, context }) => {
    await app.play();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const devtools = await context.newCDPSession(page);
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    // Every test runs in a private window, where Chromium installs nothing.
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    await page.evaluate(() => dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: () => (window.prompted = true) })));
    await app.settings();
    await app.button("Install Gridlings").tap();
    expect(await page.evaluate(() => window.prompted)).toBe(true);
  });
});

test("help has a live board, of which nothing is kept", async ({ app, page }) => {
  await app.play("#/help/sudoku");
  await expect(page.getByRole("gridcell")).toHaveCount(16);
  const cell = await page.locator(".cell:not(.filled)").first().getAttribute("data-cell");
  await app.dial(cell, 1);
  await expect(app.cell(cell)).toHaveAccessibleName(/Frog/);
  expect(await app.stored()).toEqual({});
});

test("an old daily offers today's only until that is finished", async ({ app, page }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 14, 12));
  await seed(page, ["2027-01-14|sudoku/4/easy|60"]);
  await app.play("#/sudoku/4/medium/2027-01-13");
  await expect(page.getByText("There is a new daily for today.")).toBeVisible();
  await app.play("#/sudoku/4/easy/2027-01-13");
  await expect(page.getByRole("heading", { name: "Sudoku 4x4 · Easy" })).toBeAttached();
  await expect(page.getByText("There is a new daily for today.")).toHaveCount(0);
});

test("the switches of Help's boards work there, and are not kept", async ({ app, page }) => {
  await app.play("#/help/queens");
  const before = await app.stored();
  await app.button("Patterns").tap();
  await expect(page.locator(".realms")).toHaveClass(/patterned/);
  await app.open("#/help/sudoku");
  await page.locator(".game-sudoku").getByRole("button", { name: "More" }).tap();
  await page.getByRole("switch", { name: /^Numbers Only/ }).tap();
  await expect(page.locator(".board-frame")).toHaveClass(/skin-digits/);
  expect(await app.stored()).toEqual(before);
});
