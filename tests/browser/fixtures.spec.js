// The app opens what earlier releases stored and linked to.
import { readFileSync } from "node:fs";
import { daily } from "./support/almanac.js";
import { expect, test } from "./support/app.js";

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8").trim();

/** The addresses in the first release's manual, each with the heading of what it opens. */
const ADDRESSES = {
  "": /Thursday 14 January/,
  "sudoku": "Sudoku · Easy",
  "queens": "Queens · Easy",
  "link": "Shape Link · Easy",
  "countdown": "Countdown",
  "multiverse": "Multiverse · Easy",
  "sudoku/hard": "Sudoku · Hard",
  "sudoku/6/easy": "Sudoku 6x6 · Easy",
  "sudoku/hard/2026-12-25": "Sudoku · Hard",
  "sudoku/easy/practice": "Sudoku · Easy",
  "variant": "Variants",
  "learn": "Learn Sudoku",
  "import": "Import a puzzle",
  "help": "How to play",
  "today": /Thursday 14 January/,
  "today/archive": "Archive",
  "today/archive/2026-05-02": "Archive",
  "today/statistics": "Statistics",
  "today/statistics/queens": "Statistics",
  "today/backup": "Backup",
};

test("every address of the first release opens what it did", async ({ app, page }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 14, 12));
  for (const [address, heading] of Object.entries(ADDRESSES)) {
    await app.open(`#/${address}`);
    await expect(page.getByRole("heading", { level: 1 }), address).toHaveText(heading);
  }
  const link = fixture("links-1.txt").split("\n").find((link) => link.startsWith("#/play/sudoku/"));
  for (const [address, cells] of [["#/design", 81], ["#/design/new/size%3D6", 36], [link.replace("play", "design/from"), 81]]) {
    await app.open(address);
    await expect(page.locator(".design [role=gridcell]"), address).toHaveCount(cells);
  }
});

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
