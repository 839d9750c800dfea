// The page that is left after a panic.
import { readFile } from "node:fs/promises";
import { expect, test } from "./support/app.js";
import { fillOne } from "./support/habit.js";

for (const hasSheet of [true, false]) {
  test(`a crash with unsaved moves offers a backup, ${hasSheet ? "with" : "without"} a share sheet`, async ({ app, page }) => {
    await app.play("#/sudoku/4/easy/2026-01-01");
    await page.evaluate((hasSheet) => {
      Storage.prototype.setItem = () => { throw new DOMException("Full", "QuotaExceededError"); };
      navigator.canShare = () => hasSheet;
      navigator.share = async ({ files }) => { window.sharedBackup = await files[0].text(); };
    }, hasSheet);
    await fillOne(app);
    // Yew panics when it cannot make an element.
    await page.evaluate(() => {
      const create = document.createElement.bind(document);
      document.createElement = (tag) => create(tag === "dialog" ? "" : tag);
    });
    await app.button("More").tap();
    await expect(page.locator(".crash")).toContainText("could not be saved");

    const link = page.getByRole("link", { name: hasSheet ? "Download it instead" : "Save a backup" });
    const [download] = await Promise.all([page.waitForEvent("download"), link.click()]);
    const text = await readFile(await download.path(), "utf8");
    const [, save] = JSON.parse(text).items.find(([key]) => key.endsWith("sudoku/4/easy/2026-01-01"));
    expect(JSON.parse(save).moves).toHaveLength(1);
    await expect(app.button("Save a backup")).toHaveCount(hasSheet ? 1 : 0);
    if (hasSheet) {
      await app.button("Save a backup").click();
      await expect.poll(() => page.evaluate(() => window.sharedBackup)).toBe(text);
    }
    app.faults = app.faults.filter((message) => !/unreachable|panicked/.test(message));
  });
}
