// The worker's module is apart from the page's: a daily does not wait for it, and it is never of another build.
import { expect, test } from "./support/app.js";

const DAILY = "#/sudoku/4/easy/2026-02-03";
const MODULE = /engine_bg\.wasm/;

test("a daily is played to its end before the worker has arrived", async ({ app, context }) => {
  await context.route(MODULE, () => {});
  await app.play(DAILY);
  for (const { cell, symbol } of await app.blanks()) await app.type(cell, symbol);
  await app.solved();
});

test("a worker that cannot be fetched is reported, and can be tried again", async ({ app, page }) => {
  app.server.failRequests((path) => MODULE.test(path));
  await app.play(DAILY);
  await app.button("Hint").tap();
  await expect(page.locator(".tutor")).toContainText("could not be loaded. Check your connection");
  app.server.restore();
  await app.button("Try again").tap();
  await expect(page.getByText("Where to look")).toBeVisible();
  app.faults = app.faults.filter((message) => !message.includes("fetch"));
});

test("a worker of another build is given no job", async ({ app, page, context }) => {
  await context.route(MODULE, async (route) => {
    const build = new URL(route.request().url()).search.slice(1);
    const module = await (await route.fetch()).body();
    // The digest may be split up by the optimiser, so each half of it is changed wherever it stands.
    const changed = [build.slice(0, 8), build.slice(8)].reduce((text, half) => text.replaceAll(half, "ffffffff"), module.toString("latin1"));
    await route.fulfill({ contentType: "application/wasm", body: Buffer.from(changed, "latin1") });
  });
  await app.play(DAILY);
  await app.button("Hint").tap();
  await expect(page.locator(".tutor")).toContainText("has been updated since this page was opened");
  await context.unrouteAll({ behavior: "wait" });
  await app.reload();
  await app.button("Hint").tap();
  await expect(page.getByText("Where to look")).toBeVisible();
});

test("a page whose own module cannot be fetched says so", async ({ app, page }) => {
  app.server.failRequests((path) => /^app-.*\.wasm$/.test(path));
  await page.goto(app.server.url);
  await expect(page.getByText("Gridlings could not be loaded. Check your connection")).toBeVisible();
  app.faults = [];
});
