import { readFile } from "node:fs/promises";
import AxeBuilder from "@axe-core/playwright";
import UPNG from "upng-js";
import { App, expect, test } from "./support/app.js";
import { fillOne, seed, solve, tenYears } from "./support/habit.js";

test.use({ timezoneId: "Europe/London" });

const link = (page, name) => page.getByRole("link", { name });
const streak = (page) => page.locator(".streak b");
const small = (page, state) => link(page, new RegExp(`^Sudoku 4x4 · Easy: (Play, )?${state}`));
const figure = (scope, name) => scope.locator(".figures div", { hasText: name }).locator("dd");

async function at(page, time) {
  await page.clock.setFixedTime(new Date(time));
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
}

/** Another browser, with its own zone and storage. */
async function elsewhere(browser, app, time, options) {
  const page = await (await browser.newContext({ hasTouch: true, ...options })).newPage();
  await at(page, time);
  return new App(page, app.server);
}

test("a daily goes from not started to solved, and its streak lasts until the next day ends", async ({ app, page }) => {
  await at(page, "2027-01-14T23:50Z");
  await app.open("#/today");
  await expect(streak(page)).toHaveText("No streak yet");
  await expect(page.locator(".play-card")).toHaveCount(6);
  let dailies = 0;
  for (const game of ["Queens", "Shape Link", "Countdown", "Multiverse", "Variants", "Sudoku"]) {
    await page.keyboard.press("Escape");
    await expect((await app.levels(game)).getByRole("heading")).toHaveText(game);
    dailies += await page.locator(".daily").count();
  }
  expect(dailies).toBe(24);
  await small(page, "not started").tap();
  await fillOne(app);
  await app.open("#/today");
  await small(page, "in progress").tap();
  await solve(app);
  await app.open("#/today");
  await expect(small(page, "\\d\\d:\\d\\d, solved")).toBeVisible();
  await expect(streak(page)).toHaveText("1-day streak");

  await at(page, "2027-01-15T23:59Z");
  await expect(small(page, "not started")).toBeVisible();
  await expect(page.locator(".streak")).toContainText("1-day streakSolve any daily today");
  await at(page, "2027-01-16T00:00Z");
  await expect(streak(page)).toHaveText("No streak yet");
});

test("the page turns over by itself at midnight", async ({ app, page }) => {
  await page.clock.install({ time: new Date("2027-01-14T23:50Z") });
  await app.open("#/today");
  await page.clock.pauseAt(new Date("2027-01-14T23:58:30Z"));
  await expect(page.locator(".until")).toHaveText("New puzzles in 2 min");
  await page.clock.runFor(91_000);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Friday 15 January");
  await expect(page.locator(".until")).toHaveText("New puzzles in 24 h 0 min");
});

test("a game that runs past midnight counts for the day it began", async ({ app, page }) => {
  await seed(page, ["2027-01-13|countdown|60"]);
  await at(page, "2027-01-14T23:59Z");
  await app.play("#/sudoku/4/easy");
  await fillOne(app);
  await at(page, "2027-01-15T00:05Z");
  await solve(app);
  await app.open("#/today");
  await expect(streak(page)).toHaveText("2-day streak");
  await expect(small(page, "not started")).toBeVisible();
});

for (const [change, before, midnight, hours, lastMinute] of [
  ["forward", "2027-03-27", "2027-03-28T00:00Z", 23, "2027-03-29T22:59Z"],
  ["back", "2027-10-30", "2027-10-30T23:00Z", 25, "2027-11-01T23:59Z"],
]) {
  test(`a streak holds when the clocks go ${change}`, async ({ app, page }) => {
    await seed(page, [`${before}|countdown|60`]);
    await at(page, midnight);
    await app.open("#/today");
    await expect(page.locator(".until")).toHaveText(`New puzzles in ${hours} h 0 min`);
    await app.levels("Sudoku");
    await small(page, "not started").tap();
    await solve(app);
    await at(page, lastMinute);
    await app.open("#/today");
    await expect(page.getByRole("heading", { level: 1 })).toContainText("Monday");
    await expect(streak(page)).toHaveText("2-day streak");
    await at(page, Date.parse(lastMinute) + 60_000);
    await expect(streak(page)).toHaveText("No streak yet");
  });
}

test.describe("from the earliest time zone", () => {
  test.use({ timezoneId: "Pacific/Kiritimati" });
  // It is the 16th there, and still the 14th in Pago Pago.
  const moment = "2027-01-15T10:30Z";

  test("a streak survives a journey west", async ({ app, page, browser }) => {
    await seed(page, ["2027-01-14|countdown|60", "2027-01-15|countdown|60"]);
    await at(page, moment);
    await app.play("#/sudoku/4/easy");
    await solve(app);
    const options = { timezoneId: "Pacific/Pago_Pago", storageState: await page.context().storageState() };
    const landed = await elsewhere(browser, app, moment, options);
    await landed.open("#/today");
    await expect(landed.page.getByRole("heading", { level: 1 })).toHaveText("Thursday 14 January");
    await expect(streak(landed.page)).toHaveText("3-day streak");
    await at(landed.page, "2027-01-16T20:00Z");
    await expect(small(landed.page, "[\\d:]+, solved")).toBeVisible();
    await landed.page.context().close();
  });

  test("the day's text is honest, and its link gives a friend the same puzzles", async ({ app, page, browser }) => {
    await seed(page, ["2027-01-15|link/easy|60", "2027-01-16|countdown|95||quit", "2027-01-16|queens/hard|252|2"]);
    await at(page, moment);
    await app.play("#/sudoku/4/easy");
    const { puzzle } = (await app.save()).deal;
    await app.open("#/today");
    await expect(link(page, "Countdown Daily: gave up")).toBeVisible();
    const lines = (await app.share("Share my day")).split("\n");
    expect(lines).toEqual([
      "Gridlings #381 · 16 Jan 2027",
      "✅ Queens · Hard: 04:12 · 2 hints",
      "🏳️ Countdown: Gave up after 01:35 · no hints",
      "🔥 2-day streak",
      expect.stringContaining(`${app.server.url}#/today/archive/2027-01-16?vs=queens/hard:252-2--,countdown:95-0-q-..`),
    ]);

    const friend = await elsewhere(browser, app, moment, { timezoneId: "Pacific/Pago_Pago" });
    await friend.page.goto(lines.at(-1));
    await small(friend.page, "not started").tap();
    await solve(friend);
    expect((await friend.save()).deal.puzzle).toBe(puzzle);
    await at(friend.page, "2027-01-16T20:00Z");
    await friend.open("#/today");
    await expect(streak(friend.page)).toHaveText("1-day streak");
    await friend.page.context().close();
  });
});

test("the picture card is previewed, and goes to the share sheet or else to a download", async ({ app, page }) => {
  await seed(page, ["2027-01-14|countdown|95||quit", "2027-01-14|sudoku/easy|252|2"]);
  await at(page, "2027-01-14T12:00Z");
  await app.open("#/today");
  await expect(page.getByRole("img", { name: /picture card/ })).toHaveJSProperty("naturalWidth", 1080);
  const [download] = await Promise.all([page.waitForEvent("download"), app.button("Share picture").tap()]);
  expect(download.suggestedFilename()).toBe("gridlings-2027-01-14.png");
  const bytes = await readFile(await download.path());
  const pixels = new Uint32Array(UPNG.toRGBA8(UPNG.decode(bytes))[0]);
  const [belowTheLogo, foxOrange] = [pixels.subarray(1080 * 230), 0xff3a89f6];
  expect(belowTheLogo.filter((pixel) => pixel === foxOrange).length).toBeGreaterThan(1000);

  await page.evaluate(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [{ type, size }], text }) => {
      window.sent = { type, size, text, during: window.event?.type };
    };
  });
  await app.button("Share picture").tap();
  const text = expect.stringContaining(`${app.server.url}#/today/archive/2027-01-14?vs=sudoku/easy:252-2--,`);
  expect(await page.evaluate(() => window.sent)).toEqual({ type: "image/png", size: bytes.length, text, during: "click" });
});

test("a late solve from the archive is marked, and mends no streak", async ({ app, page }) => {
  await seed(page, ["2027-01-12|countdown|60", "2027-01-14|countdown|60"]);
  await at(page, "2027-01-14T12:00Z");
  await app.open("#/today/archive");
  await app.button("13 Jan 2027").tap();
  await small(page, "not started").tap();
  await solve(app);
  await page.goBack();
  await expect(app.button("13 Jan 2027, 1 solved late")).toHaveAttribute("aria-pressed", "true");
  await expect(app.button("12 Jan 2027, 1 solved on time")).toBeVisible();
  await expect(app.button("15 Jan 2027")).toBeDisabled();
  await expect(small(page, "[\\d:]+ late, solved")).toBeVisible();
  await app.open("#/today");
  await expect(streak(page)).toHaveText("1-day streak");
});

test("the calendar follows the keyboard, from the first daily to today", async ({ app, page }) => {
  await at(page, "2026-03-10T12:00Z");
  await app.open("#/today/archive");
  await app.button("10 Mar 2026").focus();
  const steps = { ArrowRight: "10 Mar", ArrowUp: "3 Mar", Home: "2 Mar", ArrowLeft: "1 Mar", PageUp: "1 Feb", ArrowDown: "8 Feb" };
  for (const [key, day] of [...Object.entries(steps), ["PageUp", "8 Jan"], ["PageUp", "1 Jan"], ["End", "4 Jan"]]) {
    await page.keyboard.press(key);
    await expect(app.button(`${day} 2026`)).toBeFocused();
  }
  await expect(app.button("Previous month")).toBeDisabled();
  await page.keyboard.press("Tab");
  await expect(page.locator(":focus")).toHaveAttribute("href", "#/sudoku/easy/2026-01-04");
  await link(page, "Archive").tap();
  await expect(app.button("10 Mar 2026")).toHaveAttribute("aria-pressed", "true");
  for (const [date, why] of [["2025-12-31", "Dailies begin"], ["2026-03-13", "not out yet"], ["2026-02-30", "not a date"]]) {
    await app.open(`#/today/archive/${date}`);
    await expect(page.getByRole("alert")).toContainText(why);
  }
});

test("the player chooses their day", async ({ app, page }) => {
  await seed(page, ["2027-01-14|queens/hard|60"]);
  await at(page, "2027-01-14T12:00Z");
  await app.open("#/today");
  await expect(page.locator(".my-day")).toContainText("0 of 6 solved");
  await app.button("Choose").tap();
  for (const name of ["Queens · Hard", "Sudoku · Easy", "Countdown"]) {
    await page.getByRole("group", { name, exact: true }).getByRole("button").tap();
  }
  await page.reload();
  await expect(page.locator(".my-day")).toContainText("1 of 5 solved");
  await expect(link(page, "Play Queens · Easy")).toBeVisible();
  await expect(link(page, "Queens · Easy: Play")).toBeVisible();
});

test("a puzzle of the player's own is listed before any move, and can be discarded", async ({ app, page }) => {
  await app.open("#/import");
  await page.getByLabel("Puzzle text or link").fill("1.3.34.2.14343.1");
  await app.button("Import").tap();
  await app.button("Play").tap();
  await app.board();
  await app.open("#/today");
  await app.button("Discard Sudoku, your own puzzle").tap();
  await app.button("Discard").tap();
  await expect(page.getByText("Pick up where you left off")).toHaveCount(0);
  expect(Object.keys(await app.stored()).filter((key) => key.startsWith("gridlings:game:"))).toEqual([]);
});

test("an unfinished game waits until it is discarded on purpose", async ({ app, page }) => {
  await at(page, "2027-01-14T12:00Z");
  await app.play("#/sudoku/4/easy");
  await fillOne(app);
  const board = await app.blanks();
  await at(page, "2027-03-01T12:00Z");
  await app.open("#/today");
  await app.button("Discard Sudoku 4x4 · Easy, 14 Jan 2027").tap();
  await app.button("Cancel").tap();
  await link(page, /14 Jan 2027 1 move/).tap();
  await app.board();
  expect(await app.blanks()).toEqual(board);
  await app.open("#/today");
  await app.button("Discard Sudoku 4x4 · Easy, 14 Jan 2027").tap();
  await app.button("Discard").tap();
  await expect(page.locator(".leftovers")).toHaveCount(0);
  expect(await app.stored()).not.toHaveProperty(["gridlings:game:sudoku/4/easy/2027-01-14"]);
});

test("statistics follow the records, and every tab passes axe in both themes", async ({ app, page }) => {
  const lines = ["10|300", "11|200", "12|900||late", "13|5||quit", "14|100", "14|250|||ab12"];
  await seed(page, lines.map((line) => `2027-01-${line.replace("|", "|queens/hard|")}`));
  await at(page, "2027-01-14T12:00Z");
  await app.open("#/today/statistics/queens");
  const card = page.locator(".level-figures section");
  const expected = { "Dailies solved": "4", "Practice solved": "1", "Current streak": "1", "Best streak": "2", "Best time": "01:40", "Median time": "04:10" };
  for (const [name, value] of Object.entries(expected)) await expect(figure(card, name)).toHaveText(value);
  await expect(card.getByRole("listitem")).toHaveText(["10 Jan: 05:00", "11 Jan: 03:20", "12 Jan: 15:00", "14 Jan: 01:40, best", "14 Jan, practice: 04:10"]);

  await page.setViewportSize({ width: 360, height: 640 });
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    for (const tab of ["Today", "You", "Archive", "Backup"]) {
      await link(page.getByRole("navigation"), tab).tap();
      await expect(page.locator(":is(.places, .habit > .segments) [aria-current]", { hasText: tab })).toBeVisible();
      const { violations } = await new AxeBuilder({ page }).include("main").analyze();
      expect(violations.map(({ id, nodes }) => `${tab} ${id} ${nodes[0].html}`)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    }
  }
});

test("after ten years a board waits for no old month, and Today reads each month once", async ({ app, page }) => {
  await seed(page, tenYears());
  await page.addInitScript(() => {
    const { getItem } = Storage.prototype;
    window.monthsRead = [];
    Storage.prototype.getItem = function (key) {
      if (key.startsWith("gridlings:results:")) window.monthsRead.push({ key, drawn: Boolean(document.querySelector(".toolbar")) });
      return getItem.call(this, key);
    };
  });
  await at(page, "2035-12-31T12:00Z");
  await app.play("#/sudoku/4/easy");
  const early = await page.evaluate(() => window.monthsRead.filter(({ drawn }) => !drawn).map(({ key }) => key));
  expect([...new Set(early)]).toEqual(["gridlings:results:2035-12"]);
  await solve(app);

  await app.open("#/today");
  await page.reload();
  await expect(streak(page)).toHaveText("3652-day streak");
  await app.go("You");
  await expect(figure(page.locator(".intro"), "Solved")).toHaveText("36521");
  await link(page, "Archive").tap();
  await page.getByRole("combobox", { name: "Year" }).selectOption("2028");
  await expect(app.button("25 Dec 2028, 10 solved on time")).toBeVisible();
  expect(await page.evaluate(() => window.monthsRead.length)).toBe(120);
});
