import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/app.js";
import { seed } from "./support/habit.js";

const GAMES = ["sudoku", "queens", "link", "countdown", "multiverse", "variant/easy/2026-01-01"];
const PAGES = ["variant", "make", "design", "learn", "learn/x-wing", "import", "worksheets", "today", "today/archive", "today/statistics", "today/backup", "help", "help/sudoku"];

async function visit(app, route) {
  await app.open(`#/${route}`);
  await app.page.reload();
  await app.page.locator("main h1").waitFor({ state: "attached" });
  await app.page.locator(".working").waitFor({ state: "detached" });
}

async function serious(page) {
  // Voice control needs a control's name to hold the words on it. axe leaves that rule off unless asked.
  const rules = { "label-content-name-mismatch": { enabled: true } };
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"], rules }).analyze();
  const found = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  return found.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}

test.use({ contextOptions: { reducedMotion: "reduce" } });

for (const colorScheme of ["light", "dark"]) {
  for (const [kind, routes] of Object.entries({ game: GAMES, page: PAGES })) {
    test(`axe finds nothing serious on any ${kind}, ${colorScheme}`, async ({ app, page }) => {
      await page.emulateMedia({ colorScheme });
      for (const route of routes) {
        await visit(app, route);
        expect.soft(await serious(page), route).toEqual([]);
      }
    });
  }

  test(`axe finds nothing serious in the sheets and the tutor, ${colorScheme}`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await app.prefer({ numbers_only: true });
    await app.play();
    await app.more("Fill notes");
    const opens = { Settings: () => app.settings(), Title: () => app.title().tap(), More: () => app.button("More").tap(), Hint: () => app.button("Hint").tap() };
    for (const [name, open] of Object.entries(opens)) {
      await open();
      await page.locator("dialog, .tutor .primary").waitFor();
      expect.soft(await serious(page), name).toEqual([]);
      await page.keyboard.press("Escape");
    }
  });
}

test("axe finds nothing serious among dailies that are solved, late or given up", async ({ app, page }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 14, 12));
  await seed(page, ["2027-01-14|countdown|95||quit", "2027-01-14|queens/easy|80||late", "2027-01-14|sudoku/easy|252|2"]);
  await visit(app, "today");
  await expect(page.getByRole("link", { name: "Queens · Easy: 01:20 late, solved" })).toBeVisible();
  expect(await serious(page)).toEqual([]);
});

test("at 200% text nothing runs off the side of any screen", async ({ app, page }) => {
  for (const route of [...GAMES, ...PAGES]) {
    await visit(app, route);
    await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), route).toBeLessThanOrEqual(390);
  }
});

test("at 200% text the tutor's buttons stay on the screen", async ({ app, page }) => {
  await app.play();
  await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
  for (const [mode, action] of [["Hint", "Which technique?"], ["Learn", "Apply all"], ["Show me", "Next"]]) {
    await app.button(mode).tap();
    const { x, width } = await app.button(action).boundingBox();
    expect(x + width, mode).toBeLessThanOrEqual(390);
  }
});

test("a dialog takes the focus and gives it back, and moves, conflicts and hints are announced", async ({ app, page }) => {
  await app.play("#/sudoku/4/easy/2026-01-01");
  await app.button("More").focus();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog").locator(":focus")).toHaveCSS("outline-style", "solid");
  await page.keyboard.press("Escape");
  await expect(app.button("More")).toBeFocused();

  const [said, blanks] = [page.locator("#announcer"), await app.blanks()];
  await app.cell(blanks[0].cell).focus();
  await page.keyboard.press(`Digit${((blanks[0].symbol + 1) % 4) + 1}`);
  await expect(said).toHaveText(/^Row \d, column \d, \w+, conflict/);
  await page.keyboard.press("?");
  await expect(said).toHaveText(/wrong value/);
  for (const { cell, symbol } of blanks) await app.type(cell, symbol);
  await expect(said).toHaveText(/^Solved!/);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});
