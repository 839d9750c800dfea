// The share sheet, played by a stand-in that accepts, is cancelled or fails.
import { readFile } from "node:fs/promises";
import { expect, test } from "./support/app.js";
import { seed, solve } from "./support/habit.js";

test.use({ timezoneId: "UTC" });

test.beforeEach(async ({ page }) => {
  await page.clock.setFixedTime(new Date("2027-01-14T12:00Z"));
  await page.addInitScript(() => {
    Object.assign(window, { offered: [], copied: [] });
    navigator.canShare = () => true;
    navigator.share = async (data) => {
      window.offered.push({ ...data, during: window.event?.type });
      if (window.refusal) throw new DOMException("", window.refusal);
    };
    navigator.clipboard.writeText = async (text) => void window.copied.push(text);
  });
});

/** Presses a button. The sheet accepts, or rejects with the error named. */
async function press(app, name, refusal) {
  await app.page.evaluate((refusal) => (window.refusal = refusal), refusal);
  await app.button(name).tap();
}

test("a result's text is copied only if the share sheet fails", async ({ app, page }) => {
  await app.play("#/sudoku/4/easy");
  await solve(app);
  for (const refusal of [undefined, "AbortError", "InvalidStateError"]) await press(app, "Share", refusal);
  await expect(page.locator(".toast")).toHaveCount(0);
  await press(app, "Share", "NotAllowedError");
  await expect(page.locator(".toast")).toHaveText("Copied to the clipboard");
  const { offered, copied } = await page.evaluate(() => ({ offered: window.offered, copied: window.copied }));
  expect(copied).toEqual([expect.stringMatching(/^Gridlings Sudoku 4x4 · Easy/)]);
  expect(offered).toEqual(Array(4).fill({ text: copied[0], during: "click" }));
});

const FILES = [
  { what: "the day's picture", route: "today", button: "Share picture", name: "gridlings-2027-01-14.png", type: "image/png", holds: "PNG" },
  { what: "a backup", route: "today/backup", button: "Save a backup", name: "gridlings-backup-2027-01-14.json", type: "application/json", holds: "sudoku/easy|252" },
];

for (const { what, route, button, name, type, holds } of FILES) {
  test(`${what} goes to the share sheet, is downloaded only if that fails, and the app says which`, async ({ app, page }) => {
    const downloads = [];
    page.on("download", (download) => downloads.push(download));
    await seed(page, ["2027-01-14|sudoku/easy|252|2"]);
    await app.open(`#/${route}`);

    await press(app, button);
    await expect(page.locator(".toast")).toHaveText(`Shared ${name}`);
    const sent = await page.evaluate(async () => {
      const [{ files: [file], during }] = window.offered;
      return { name: file.name, type: file.type, text: await file.text(), during };
    });
    expect(sent).toEqual({ name, type, text: expect.stringContaining(holds), during: "click" });

    await press(app, button, "AbortError");
    await expect(page.locator(".toast")).toHaveText("Cancelled. Nothing was saved or sent.");

    await press(app, button, "NotAllowedError");
    await expect(page.locator(".toast")).toHaveText(`Look for ${name} in your downloads`);
    await expect.poll(() => downloads.map((download) => download.suggestedFilename())).toEqual([name]);
    expect(await readFile(await downloads[0].path(), "utf8")).toBe(sent.text);
  });
}

test("a backup can still be downloaded where there is a share sheet", async ({ app, page }) => {
  await app.open("#/today/backup");
  const [download] = await Promise.all([page.waitForEvent("download"), app.button("Download it instead").tap()]);
  expect(download.suggestedFilename()).toBe("gridlings-backup-2027-01-14.json");
  expect(await page.evaluate(() => window.offered)).toEqual([]);
});
