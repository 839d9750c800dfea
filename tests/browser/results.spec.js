// A time and a count of hints depend only on what the player did, whatever the tab does meanwhile.
import { App, expect, test } from "./support/app.js";
import { fillOne, seed, solve } from "./support/habit.js";

const DAILY = "#/sudoku/6/easy/2027-01-14";
const tutor = (page) => page.getByRole("region", { name: "Tutor" });
const hints = async (app) => (await app.save()).hints;
const minutes = async (app) => Math.floor((await app.save()).millis / 60_000);

test.use({ timezoneId: "UTC" });
test.beforeEach(({ page }) => page.clock.install({ time: new Date("2027-01-14T12:00Z") }));

/** Stand-ins for what a browser does to a tab: each function takes it away, or gives it back. */
const AWAY = {
  hidden: (away) => {
    Object.defineProperty(document, "hidden", { value: away, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  },
  frozen: (away) => document.dispatchEvent(new Event(away ? "freeze" : "resume")),
  cached: (away) => window.dispatchEvent(new Event(away ? "pagehide" : "pageshow")),
};

test("the clock is stored between moves, and stands while the tab is hidden, frozen or cached", async ({ app, page }) => {
  await app.play(DAILY);
  let played = 0;
  for (const [state, setAway] of Object.entries(AWAY)) {
    await page.clock.fastForward("10:00");
    played += 10;
    expect(await minutes(app), `before it is ${state}`).toBe(played);
    await page.evaluate(setAway, true);
    await page.clock.fastForward("30:00");
    await page.evaluate(setAway, false);
  }
  await page.clock.fastForward("10:00");
  await app.more("Restart daily");
  await app.button("Restart").tap();
  await solve(app);
  expect(await app.share()).toMatch(/✅ 40:\d\d · no hints\n/);
});

test("Show me waits while the tab is hidden or a sheet covers it", async ({ app, page }) => {
  await app.play(DAILY);
  await app.more("Show me");
  const [heading, words] = [tutor(page).locator("h2"), tutor(page).locator(".tutor-body")];
  await expect(heading).toBeVisible();
  const hide = (away) => page.evaluate(AWAY.hidden, away);
  const cover = (away) => (away ? app.settings() : app.button("Close").tap());
  for (const setAway of [hide, cover]) {
    await setAway(true);
    const [step, counted] = [await words.textContent(), await hints(app)];
    for (let wait = 0; wait < 3; wait++) {
      await page.clock.runFor(3_000);
      await page.waitForTimeout(200);
    }
    expect([await words.textContent(), await hints(app)]).toEqual([step, counted]);
    await setAway(false);
    await page.clock.runFor(3_000);
    await expect(words).not.toHaveText(step);
  }
  await app.button("Pause the steps").tap();
  await expect.poll(async () => parseInt(await heading.textContent()) - (await hints(app))).toBe(0);
});

test("a hint counts only when it shows something new", async ({ app, page }) => {
  await app.play(DAILY);
  for (let again = 0; again < 2; again++) {
    await app.button("Hint").tap();
    await expect(tutor(page)).toContainText("Where to look");
    await app.reload();
  }
  expect(await hints(app)).toBe(1);

  const [wrong, ...others] = await app.blanks();
  await app.type(wrong.cell, (wrong.symbol + 1) % 6);
  await app.more("Learn");
  await expect(tutor(page)).toContainText("wrong value");
  for (const { cell, symbol } of others.slice(1)) await app.type(cell, symbol);
  await expect(tutor(page)).toContainText("wrong value");
  expect(await hints(app)).toBe(2);

  // With one cell left there is nothing to eliminate.
  await app.type(wrong.cell, wrong.symbol);
  await expect(app.button("Apply all")).toBeDisabled();
  expect(await hints(app)).toBe(2);
});

test("a game discarded in one tab does not come back when another closes", async ({ app, page, context }) => {
  await app.play("#/sudoku/4/easy/practice");
  await fillOne(app);
  const other = new App(await context.newPage(), app.server);
  await other.open("#/today");
  await other.button("Discard Sudoku 4x4 · Easy, practice").tap();
  await other.button("Discard").tap();
  await expect(app.button("Undo")).toBeDisabled();
  await page.goto("about:blank");
  await other.page.reload();
  expect(await other.stored()).not.toHaveProperty(["gridlings:game:sudoku/4/easy/practice"]);
});

test("a replayed Countdown that is won says so, and keeps its first result", async ({ app, page }) => {
  await seed(page, ["2027-01-14|countdown|95||quit"]);
  await app.play("#/countdown/2027-01-14");
  await expect(page.getByRole("heading", { name: "Not this time" })).toBeVisible();
  await page.locator(".finish").getByRole("button", { name: "More" }).tap();
  await app.button("Restart daily").tap();
  await app.button("Restart").tap();
  const { puzzle, solution } = (await app.save()).deal;
  await page.keyboard.type(solution.replaceAll(" ", "").replace(/T(\d)/g, (_, tile) => puzzle.split(" ")[tile]));
  if (!(await page.locator(".finish").count())) await page.keyboard.press("Enter");
  await app.solved();
  await expect(page.locator(".result")).toHaveText("First result: Gave up after 01:35 · no hints");
});

test("a custom variant goes by its true grade, and so does an imported one", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.play("#/variant/hard/practice/size=4,diagonals=main");
  expect((await page.locator(".status").boundingBox()).height, "the status stays one row").toBeLessThan(60);
  await expect(app.title()).toHaveText("Variants · Easy Practice");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Variants · Easy");
  await solve(app);
  expect((await app.stored())["gridlings:results:2027-01"]).toContain("|variant/easy|");

  await app.play("#/variant/medium/2027-01-14");
  const { puzzle } = (await app.save()).deal;
  await app.open("#/import");
  await page.getByLabel("Puzzle text or link").fill(puzzle);
  await app.button("Import").tap();
  await expect(page.getByText("One solution. Medium")).toBeVisible();
  await app.button("Play").tap();
  await app.board();
  await expect(await app.details()).toHaveText("Medium");
});

test("a win with hints is no best time", async ({ app, page }) => {
  await seed(page, ["2027-01-13|queens/easy|300", "2027-01-14|queens/easy|40|54"]);
  await app.open("#/today/statistics/queens");
  await expect(page.locator(".times li")).toHaveText(["13 Jan: 05:00, best", "14 Jan: 00:40"]);
});
