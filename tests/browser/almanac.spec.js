// Dailies come from the almanac, and other puzzles are the same as on the command line.
import { execFileSync } from "node:child_process";
import { connect, dealing } from "../../scripts/lib/engine.js";
import { daily, MONTHS } from "./support/almanac.js";
import { expect, test } from "./support/app.js";

// Built by `cargo test`. `cargo run` would compile the crate again, as its dependencies then have other features.
const GRIDLINGS = `${process.env.CARGO_TARGET_DIR ?? "target"}/debug/gridlings`;
const SERIES = ["sudoku/hardest", "sudoku/6/medium", "queens/hard", "link/hard", "countdown", "multiverse/easy", "variant/hard"];

function generate(series, ...options) {
  const [game, ...rest] = series.split("/");
  const size = rest.length > 1 ? ["--size", rest[0]] : [];
  const command = ["generate", game, "--level", rest.at(-1) ?? "easy", ...size, ...options, "--json"];
  const printed = execFileSync(GRIDLINGS, command, { encoding: "utf8" });
  return printed.trim().split("\n").map((line) => JSON.parse(line).text);
}

test.use({ serviceWorkers: "allow" });

test("after one visit, any day of the archive plays offline", async ({ app, page, context }) => {
  await page.clock.setFixedTime(`${MONTHS.at(-1)}-28T12:00:00`);
  await app.open("#/help");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await context.setOffline(true);
  app.server.failRequests();
  await page.reload();
  for (const [index, month] of MONTHS.entries()) {
    const [series, date] = [SERIES[index % SERIES.length], `${month}-17`];
    await app.play(`#/${series}/${date}`);
    await expect.poll(async () => (await app.save()).deal.puzzle).toBe(daily(series, date));
  }
});

test("today's daily is solved offline, and its share is true", async ({ app, page, context }) => {
  await page.clock.setFixedTime("2026-12-29T12:00:00");
  await app.open("#/help");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await context.setOffline(true);
  app.server.failRequests();
  await page.reload();
  await app.play("#/sudoku/4/easy");
  expect((await app.save()).deal.puzzle).toBe(daily("sudoku/4/easy", "2026-12-29"));
  for (const { cell, symbol } of await app.blanks()) await app.type(cell, symbol);
  await app.solved();
  const seconds = (await app.save()).result.split("|")[2];
  expect(await app.share()).toMatch(new RegExp(`29 Dec 2026[^]*00:${seconds.padStart(2, "0")}[^]*no hints`));
});

test.describe("with no service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("a first visit fetches today's dailies once, and no month", async ({ app, page }) => {
    await page.clock.setFixedTime("2026-03-05T12:00:00");
    await app.play("#/variant/hard");
    expect((await app.save()).deal.puzzle).toBe(daily("variant/hard", "2026-03-05"));
    expect(app.server.requests.map(({ path }) => path).filter((path) => /^(days|almanac)\//.test(path))).toEqual(["days/2026-03-05.txt"]);
  });

  for (const [fault, answer] of [
    ["cannot be reached", (route) => route.abort()],
    ["is missing", (route) => route.fulfill({ status: 404 })],
    ["is a sign-in page", (route) => route.fulfill({ contentType: "text/html", body: "<p>Sign in</p>\n" })],
  ]) {
    test(`a day that ${fault} gives a message and a retry, and no other puzzle`, async ({ app, page }) => {
      await page.route("**/days/2026-03-05.txt", answer);
      await app.open("#/queens/easy/2026-03-05");
      await expect(page.getByRole("alert")).toContainText("The dailies of March 2026 could not be fetched");
      expect(Object.keys(await app.stored())).not.toContain("gridlings:game:queens/easy/2026-03-05");
      await page.unrouteAll();
      await app.button("Try again").tap();
      await app.board();
      expect((await app.save()).deal.puzzle).toBe(daily("queens/easy", "2026-03-05"));
    });
  }
});

test("an update does not download the almanac again", async ({ app, page }) => {
  await app.play("#/sudoku/easy/2026-02-03");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  app.server.requests.length = 0;
  app.server.deployNextBuild();
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page.getByText("A new version is ready.")).toBeVisible();
  expect(app.server.requests.filter(({ path }) => path.startsWith("almanac/"))).toEqual([]);
});

test("past the last month, a daily is made from its date", async ({ app, page }) => {
  await page.clock.setFixedTime("2040-06-15T12:00:00");
  await app.play("#/sudoku/hard");
  expect([(await app.save()).deal.puzzle]).toEqual(generate("sudoku/hard", "--daily", "2040-06-15"));
});

test("a seed gives the same puzzle in the browser as on the command line", async ({ app, page }) => {
  await app.open("#/help");
  const engine = await connect(page);
  for (const series of SERIES) {
    for (const [seed, puzzle] of generate(series, "--seed", "0", "--count", "20").entries()) {
      expect((await engine(dealing(series, seed))).answer.Deal.puzzle, `${series}, seed ${seed}`).toBe(puzzle);
    }
  }
});
