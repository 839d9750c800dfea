// The page's second module: a daily does not wait for it, and whatever needs it recovers from a failed fetch.
import { daily } from "./support/almanac.js";
import { expect, test } from "./support/app.js";

const DAILY = "#/sudoku/4/easy/2026-02-03";
const MODULE = /split_deferred\.wasm/;
const FAILED = "This part of Gridlings could not be loaded";

/** Holds the module back, and gives a function that lets it through. */
async function hold(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(MODULE, (route) => released.then(() => route.continue()));
  return release;
}

test("Today and every game's daily open without it, and one is played to its end", async ({ app, page }) => {
  await hold(page);
  await page.goto(`${app.server.url}#/today`);
  await expect(page.locator(".play-cards")).toBeVisible();
  for (const series of ["queens/easy", "link/easy", "countdown", "multiverse/easy", "variant/easy", "sudoku/4/easy"]) {
    await page.goto(`${app.server.url}#/${series}/2026-02-03`);
    await expect(page.locator(`.game-${series.split("/")[0]} .toolbar`)).toBeVisible();
    expect((await app.save()).deal.puzzle).toBe(daily(series, "2026-02-03"));
  }
  for (const { cell, symbol } of await app.blanks()) await app.type(cell, symbol);
  await app.solved();
});

test("a hint that is asked for early can be closed, and opens when it has come", async ({ app, page }) => {
  const release = await hold(page);
  await page.goto(app.server.url + DAILY);
  await app.button("Hint").tap();
  await expect(page.locator(".tutor").getByRole("status")).toHaveText("Loading…");
  await page.locator(".tutor").getByRole("button").tap();
  await app.button("Hint").tap();
  release();
  await expect(page.getByText("Where to look")).toBeVisible();
  await expect(page.locator(".tutor .primary")).toBeFocused();
});

test("Learn says that it could not be loaded, and can be tried again", async ({ app, page }) => {
  app.server.failRequests((path) => MODULE.test(path));
  await page.goto(`${app.server.url}#/learn`);
  await expect(page.getByRole("alert")).toContainText(FAILED);
  app.server.restore();
  await app.button("Try again").tap();
  await expect(page.getByRole("link", { name: "Glossary" })).toBeVisible();
});

test("after a failure that nobody saw, More tries again unasked", async ({ app, page }) => {
  app.server.failRequests((path) => MODULE.test(path));
  await app.play(DAILY);
  app.server.restore();
  await app.button("More").tap();
  await expect(page.getByRole("dialog").getByRole("button", { name: "Show me" })).toBeVisible();
});

test("a practice puzzle needs it, and can be tried again", async ({ app, page }) => {
  app.server.failRequests((path) => MODULE.test(path));
  await app.open("#/sudoku/4/easy/practice");
  await expect(page.getByRole("alert")).toContainText("could not be loaded. Check your connection");
  app.server.restore();
  await app.button("Try again").tap();
  await app.board();
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("after a visit to a daily alone, Learn opens offline", async ({ app, page, context }) => {
    await app.play(DAILY);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    app.server.failRequests();
    await page.reload();
    await app.open("#/learn");
    await expect(page.getByRole("link", { name: "Glossary" })).toBeVisible();
  });
});
