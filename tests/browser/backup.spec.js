import { readFile } from "node:fs/promises";
import { App, expect, test as base } from "./support/app.js";
import { fillOne, months, seed, solve, tenYears } from "./support/habit.js";

const NOW = new Date("2027-01-14T12:00Z");
const DAILY = "#/sudoku/4/easy/2027-01-14";

const test = base.extend({
  /** Makes another device, with storage of its own. */
  device: async ({ browser, server }, use) => {
    const contexts = [];
    await use(async () => {
      contexts.push(await browser.newContext({ hasTouch: true, timezoneId: "UTC" }));
      const page = await contexts.at(-1).newPage();
      await page.clock.setFixedTime(NOW);
      return new App(page, server);
    });
    for (const context of contexts) await context.close();
  },
});

test.use({ timezoneId: "UTC" });
test.beforeEach(({ page }) => page.clock.setFixedTime(NOW));

async function backUp(app) {
  await app.open("#/today/backup");
  const [download] = await Promise.all([app.page.waitForEvent("download"), app.button("Save a backup").tap()]);
  expect(download.suggestedFilename()).toBe("gridlings-backup-2027-01-14.json");
  return readFile(await download.path(), "utf8");
}

async function restore(app, text) {
  await app.open("#/today/backup");
  const file = { name: "backup.json", mimeType: "application/json", buffer: Buffer.from(text) };
  await app.page.getByLabel("Restore a backup").setInputFiles(file);
  return app.page.locator(".restore-outcome");
}

/** Fills the given one of the daily's empty cells, and gives back those that are left. */
async function begin(app, which) {
  await app.play(DAILY);
  await fillOne(app, which);
  return app.blanks();
}

test("a backup turns an empty profile into the old one", async ({ app, page, device }) => {
  const old = await device();
  await seed(old.page, ["2027-01-13|countdown|60|1"]);
  await old.prefer({ theme: "dark" });
  await old.play("#/sudoku/4/hard");
  await solve(old);
  const blanks = await begin(old, 0);
  const file = await backUp(old);

  await app.open("#/today");
  await app.button("Settings").tap();
  await page.getByRole("dialog").getByRole("link", { name: "Backup" }).tap();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Backup");
  const outcome = await restore(app, file);
  await expect(outcome.getByRole("listitem")).toHaveText(["2 results added", /^1 unfinished game added/, "1 review added", "Settings merged"]);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await app.open("#/today");
  await expect(page.locator(".streak b")).toHaveText("2-day streak");
  await app.play("#/");
  expect(await app.blanks()).toEqual(blanks);
  await expect(app.button("Undo")).toBeEnabled();
});

test("a backup merges into a profile in use, once, and both sides' moves stay", async ({ app, page, device }) => {
  const other = await device();
  await seed(other.page, ["2027-01-12|countdown|60", "2027-01-13|link/easy|45"]);
  const theirs = await begin(other, 1);
  const file = await backUp(other);
  await seed(page, ["2027-01-11|queens/easy|30", "2027-01-12|countdown|60"]);
  const ours = await begin(app, 0);

  const outcome = await restore(app, file);
  await expect(outcome.getByRole("listitem")).toHaveText(["1 result added", /^1 game with different progress kept/]);
  const once = await app.stored();
  await expect(await restore(app, file)).toContainText("Nothing was added");
  expect(await app.stored()).toEqual(once);

  await app.play(DAILY);
  expect(await app.blanks()).toEqual(ours);
  await app.open("#/today");
  await expect(page.locator(".streak b")).toHaveText("3-day streak");
  await page.getByRole("link", { name: "14 Jan 2027, second copy" }).tap();
  await app.board();
  expect(await app.blanks()).toEqual(theirs);
  await solve(app);
  expect(await app.share()).toMatch(/4x4 · Easy #379 · 14 Jan 2027\n✅ \d\d:\d\d · no hints\n/);
  await app.play(DAILY);
  await app.solved();
  await app.open("#/today");
  await expect(page.locator(".streak b")).toHaveText("4-day streak");
  await expect(page.locator(".leftovers")).toHaveCount(0);
});

test("where both sides' moves cannot stay, the player decides", async ({ app, page, device }) => {
  const [second, third] = [await device(), await device()];
  await begin(app, 0);
  await begin(second, 1);
  const thirds = await begin(third, 2);
  await expect(await restore(app, await backUp(second))).toContainText("kept beside yours");
  const [file, before] = [await backUp(third), await app.stored()];
  await restore(app, file);
  await page.getByRole("dialog", { name: "Whose moves?" }).getByRole("button", { name: "Close" }).tap();
  expect(await app.stored()).toEqual(before);
  await restore(app, file);
  await app.button("Use the backup's").tap();
  await app.open("#/today");
  await page.getByRole("link", { name: "14 Jan 2027, second copy" }).tap();
  await app.board();
  expect(await app.blanks()).toEqual(thirds);
});

test("a damaged or newer file is refused with the reason, and changes nothing", async ({ app, page, device }) => {
  const other = await device();
  await seed(other.page, ["2027-01-12|countdown|61"]);
  const file = await backUp(other);
  await seed(page, ["2027-01-11|queens/easy|30"]);
  await app.open("#/today/backup");
  const before = await app.stored();
  for (const [text, reason] of [
    [file.slice(0, -20), "cut short"],
    [file.replace("countdown|61", "countdown|16"), "checksum"],
    [file.replace('"version":2', '"version":99'), "newer version"],
    ["A shopping list", "not a Gridlings backup"],
  ]) {
    await restore(app, text);
    await expect(page.getByRole("alert")).toHaveText(new RegExp(`${reason}.*Nothing was changed`));
    expect(await app.stored()).toEqual(before);
  }
});

test("ten years are restored whole, or not at all where storage has no room", async ({ app, page, device }) => {
  const old = await device();
  await seed(old.page, tenYears());
  const file = await backUp(old);
  await seed(page, ["2026-01-01|link/easy|30"]);
  await app.open("#/today/backup");
  await page.evaluate(() => localStorage.setItem("another app", "x".repeat(4_900_000)));
  const ours = () => page.evaluate(() => Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith("gridlings:"))));
  const before = await ours();
  await expect(await restore(app, file)).toContainText("no room");
  expect(await ours()).toEqual(before);

  await page.evaluate(() => localStorage.removeItem("another app"));
  await expect(await restore(app, file)).toContainText("36520 results added");
  expect(await ours()).toEqual(months(["2026-01-01|link/easy|30", ...tenYears()], 2));
});
