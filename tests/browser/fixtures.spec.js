// The app opens what earlier releases stored and linked to.
import { readFileSync } from "node:fs";
import { daily } from "./support/almanac.js";
import { expect, test } from "./support/app.js";

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8").trim();
const links = (format) => fixture(`links-${format}.txt`).split("\n");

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
  const link = links(1)[0];
  for (const [address, cells] of [["#/design", 81], ["#/design/new/size%3D6", 36], [link.replace("play", "design/from"), 81]]) {
    await app.open(address);
    await expect(page.locator(".design [role=gridcell]"), address).toHaveCount(cells);
  }
});

/** The fixtures of every format hold the first daily of each game, part-played, and a link to each. */
const DAILIES = ["sudoku/easy", "queens/easy", "link/easy", "countdown", "multiverse/easy", "variant/easy"];
const PLAYED = "2026-01-01";

/** For each format: its language's word for Redo, and the unfinished games in its backup. */
const FORMATS = { 1: { redo: "Redo", games: 6 }, 2: { redo: "Erneut", games: 7 } };

/** Starts the app on a format's storage, with any settings changed, and gives back that storage. */
async function startOn(app, format, changes = {}) {
  const stored = JSON.parse(fixture(`storage-${format}.json`));
  const settings = JSON.stringify({ ...JSON.parse(stored["gridlings:settings"]), ...changes });
  await app.page.addInitScript((stored) => Object.assign(localStorage, stored), { ...stored, "gridlings:settings": settings });
  await app.open("#/import");
  return stored;
}

async function openDaily(app, series, address = `#/${series}/${PLAYED}`) {
  await app.open(address);
  await app.page.locator(`.game-${series.split("/")[0]} .toolbar`).waitFor();
}

for (const [format, { redo, games }] of Object.entries(FORMATS)) {
  test(`a link of format ${format} opens its puzzle, in every game`, async ({ app }) => {
    for (const [index, series] of DAILIES.entries()) {
      await openDaily(app, series, links(format)[index]);
      expect((await app.save()).deal.puzzle).toBe(daily(series, PLAYED));
    }
  });

  test(`saves of format ${format} open with their history`, async ({ app, page }) => {
    const stored = await startOn(app, format);
    for (const series of DAILIES) {
      const { deal, moves, hints } = JSON.parse(stored[`gridlings:game:${series}/${PLAYED}`]);
      await openDaily(app, series);
      await app.button(redo).tap();
      await expect.poll(() => app.save()).toMatchObject({ deal, moves, hints, played: moves.length });
      await expect(page.locator(".notice.warning")).toHaveCount(0);
    }
  });

  test(`a backup of format ${format} restores`, async ({ app, page }) => {
    await app.open("#/today/backup");
    const file = { name: "backup.json", mimeType: "application/json", buffer: Buffer.from(fixture(`backup-${format}.json`)) };
    await page.getByLabel("Restore a backup").setInputFiles(file);
    await expect(page.locator(".restore-outcome li")).toContainText([/^2 /, new RegExp(`^${games} `), /^1 /]);
    await openDaily(app, "queens/easy");
    await expect(app.button(redo)).toBeEnabled();
  });
}

test("format 2's marks, reviews, lessons, refresher, worksheet, draft and friends are shown", async ({ app, page }) => {
  await page.clock.setFixedTime(new Date(2026, 0, 2, 12));
  await startOn(app, 2, { language: "en" });
  await openDaily(app, "sudoku/easy");
  await expect(app.cell(5)).toHaveAccessibleName(/notes 1 2, corner marks 4, coloured blue$/);
  await expect(app.cell(7)).toHaveAccessibleName(/5, trial$/);
  await app.open("#/review/2026-01-01-001-de9c24cd");
  await expect(page.locator(".moments button")).toHaveText(["Stall", "Mistake"]);
  await app.open("#/learn");
  await expect(page.locator(".lesson.done b")).toHaveText(["What is a Sudoku?"]);
  await app.open("#/learn/refresher");
  await expect(page.locator(".refresher-title p")).toHaveText(/^From your Easy .* on Thursday$/);
  await app.open("#/worksheets");
  await expect(page.getByRole("region", { name: "Your worksheet" })).toContainText("2 puzzles");
  await app.open("#/design");
  await expect(page.locator(".design-verdict")).toContainText("One solution");
  await expect(app.cell(9)).toHaveAccessibleName(/whisper.*renban/);
  await app.open(`#/today/archive/${PLAYED}`);
  await expect(page.getByRole("region", { name: "Friends" }).getByRole("listitem")).toHaveText([/Zoë1 hint00:45/, /You02:21/, /Zoëgave up01:31/]);
});

test("format 2's links to a design, a position and races open", async ({ app, page }) => {
  const [design, position, race, ownRace, day] = links(2).slice(DAILIES.length);
  await app.prefer({ numbers_only: true });
  await app.play(design);
  expect((await app.save()).deal.solution).toBe("=abcdcdabbadcdcba");
  await app.open(position);
  await app.button("Play").tap();
  await app.board();
  await expect(app.cell(5)).toHaveAccessibleName(/notes 1 2, corner marks 4, coloured blue$/);
  for (const [link, time] of [[race, "00:45"], [ownRace, "00:21"]]) {
    await app.open(link);
    await expect(page.getByRole("region", { name: "Race" })).toContainText(`Zoë${time}`);
  }
  await app.open(day);
  await expect(page.getByRole("region", { name: "Friends" }).getByRole("listitem")).toHaveText([/Zoë1 hint00:45/, /Zoëgave up01:31/]);
});
