// The app opens what earlier releases stored and linked to.
import { readFileSync } from "node:fs";
import { daily } from "./support/almanac.js";
import { expect, test } from "./support/app.js";

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8").trim();

test("a link of format 1 opens its puzzle, in every game", async ({ app }) => {
  for (const link of fixture("links-1.txt").split("\n")) {
    const game = link.split("/")[2];
    await app.open("#/help");
    await app.play(link);
    expect((await app.save()).deal.puzzle).toBe(daily(game === "countdown" ? game : `${game}/easy`, "2026-01-01"));
  }
});

test("saves of format 1 open with their history", async ({ app, page }) => {
  const stored = JSON.parse(fixture("storage-1.json"));
  await app.open("#/help");
  await page.evaluate((stored) => Object.assign(localStorage, stored) && null, stored);
  const unfinished = Object.keys(stored).filter((key) => key.startsWith("gridlings:game:") && JSON.parse(stored[key]).played > 0);
  expect(unfinished).toHaveLength(6);
  for (const key of unfinished) {
    await app.open("#/help");
    await app.play(`#/${key.slice("gridlings:game:".length)}`);
    await app.button("Redo").tap();
    await expect.poll(async () => (await app.save()).played).toBe(JSON.parse(stored[key]).played + 1);
    await expect(page.locator(".notice.warning")).toHaveCount(0);
  }
});

test("a backup of format 1 restores", async ({ app, page }) => {
  await app.open("#/today/backup");
  const file = { name: "backup.json", mimeType: "application/json", buffer: Buffer.from(fixture("backup-1.json")) };
  await page.getByLabel("Restore a backup").setInputFiles(file);
  await expect(page.locator(".restore-outcome")).toContainText("2 results");
  await app.play("#/queens/easy/2026-01-01");
  await expect(app.button("Redo")).toBeEnabled();
});
