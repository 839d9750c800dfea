// A race between two profiles that have nothing in common but a link, and a daily that is reached by its link.
import { readFile } from "node:fs/promises";
import AxeBuilder from "@axe-core/playwright";
import { daily } from "./support/almanac.js";
import { App, expect, test } from "./support/app.js";
import { ownPuzzle } from "./support/games.js";
import { fillOne, seed, solve } from "./support/habit.js";

const PROFILE = { timezoneId: "UTC", viewport: { width: 390, height: 844 }, hasTouch: true, reducedMotion: "reduce" };
const NOW = new Date("2027-01-14T12:00Z");
const DAILY = "#/sudoku/4/easy/2027-01-14";
const NAME = "<b>Zoë</b> & co";

test.use(PROFILE);
test.beforeEach(({ page }) => page.clock.install({ time: NOW }));

async function friendOf(app, browser) {
  const page = await (await browser.newContext(PROFILE)).newPage();
  page.on("pageerror", (error) => app.faults.push(error.message));
  await page.clock.install({ time: NOW });
  return new App(page, app.server);
}

async function follow(app, message) {
  await app.page.goto(message.split("\n").at(-1));
  await app.loaded();
}

const progress = async (app, name) => Number(await app.page.getByRole("progressbar", { name, exact: true }).getAttribute("aria-valuenow"));
const table = (app) => app.page.getByRole("region", { name: "Friends" }).getByRole("listitem");
const faults = async (app, part) => (await new AxeBuilder({ page: app.page }).include(part).analyze()).violations;

test("a friend races the sender's pace, and both see both results", async ({ app, page, browser }) => {
  await app.play(DAILY);
  const board = await page.locator(".stage").boundingBox();
  const blanks = await app.blanks();
  for (const [index, { cell, symbol }] of blanks.entries()) {
    if (index === blanks.length - 1) await page.clock.fastForward("10:00");
    await app.type(cell, symbol);
  }
  await app.button("Race a friend").tap();
  await page.getByLabel("Your name").pressSequentially(NAME);
  const message = await app.share("Send my result");
  expect(message.split("\n").at(-1).length - app.server.url.length).toBeLessThan(200);

  const friend = await friendOf(app, browser);
  await follow(friend, message);
  await friend.board();
  await expect(friend.page).toHaveURL(app.server.url + DAILY);
  expect(await friend.page.locator(".stage").boundingBox()).toEqual(board);
  expect(board.y).toBeLessThan(130);
  await expect(friend.page.locator(".lane bdi")).toHaveText(["You", NAME]);
  expect(await progress(friend, "You")).toBe(0);
  expect(await progress(friend, NAME)).toBeLessThan(50);
  await friend.page.clock.fastForward("02:00");
  // An even pace would be a fifth of the way. The sender had all but one cell by now.
  await expect.poll(() => progress(friend, NAME)).toBe(2 * Math.floor((50 * (blanks.length - 1)) / blanks.length));
  await fillOne(friend);
  expect(await progress(friend, "You")).toBe(Math.floor(100 / blanks.length));
  expect(await faults(friend, ".pace")).toEqual([]);

  await friend.button("Hide the race").tap();
  await friend.reload();
  await expect(friend.page.getByRole("progressbar")).toHaveCount(0);
  expect(await friend.page.locator(".stage").boundingBox()).toEqual(board);
  await friend.button("Show the race").tap();
  await expect(friend.page.getByRole("progressbar")).toHaveCount(2);

  await solve(friend);
  await expect(friend.page.locator(".race-outcome")).toHaveText(/^You were 0[78]:\d\d quicker You 02:\d\d <b>Zoë<\/b> & co 10:\d\d$/);
  expect(await faults(friend, ".finish")).toEqual([]);
  await friend.button("Send a reply").tap();
  await expect(friend.page.getByLabel("Your name")).toBeVisible();
  await friend.button("Close").tap();

  await follow(app, await friend.share());
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([/^1A friend02:\d\d/, /^2You10:\d\d$/]);
  await app.button("Close").tap();
  await expect(page.locator(".race-outcome")).toContainText(/^A friend was 0[78]:\d\d quicker/);
  await follow(app, message);
  await app.open("#/today");
  await expect(table(app)).toHaveText([/^1A friend/, /^2You/]);
  await friend.page.context().close();
});

test("a day's link opens on the times to beat, which can be removed and are in the backup", async ({ app, page, browser }) => {
  await seed(page, ["2027-01-14|countdown|95||quit", "2027-01-14|queens/hard|252|2"]);
  await app.open("#/today");
  await page.getByLabel("Your name").fill("Sam");
  const friend = await friendOf(app, browser);
  await follow(friend, await app.share("Share my day"));
  const rows = ["1Sam2 hints04:12Remove Sam", "–Samgave up01:35Remove Sam"];
  await expect(table(friend)).toHaveText(rows);
  await expect(table(friend).last()).toBeInViewport({ ratio: 1 });
  const top = async (part) => (await friend.page.locator(part).boundingBox()).y;
  expect(await top(".friends")).toBeLessThan(await top(".calendar"));
  expect(await faults(friend, ".friends")).toEqual([]);
  await friend.page.getByRole("link", { name: "Queens · Hard Race" }).tap();
  await expect(friend.page.getByRole("region", { name: "Race" })).toContainText("Sam04:12");

  await friend.open("#/today/backup");
  const [download] = await Promise.all([friend.page.waitForEvent("download"), friend.button("Save a backup").tap()]);
  await friend.open("#/today");
  await friend.button("Remove Sam").first().tap();
  await friend.page.reload();
  await expect(table(friend)).toHaveText(rows.slice(1));
  await friend.open("#/today/backup");
  await friend.page.getByLabel("Restore a backup").setInputFiles({ name: "backup.json", mimeType: "application/json", buffer: await readFile(await download.path()) });
  await expect(friend.page.locator(".restore-outcome")).toContainText("1 friend's result added");
  await friend.open("#/today");
  await expect(table(friend)).toHaveText(rows);
  await friend.page.context().close();
});

test("a damaged link opens its puzzle with no race, and says why", async ({ app, page }) => {
  await app.play(`${DAILY}?vs=95-0--7777`);
  await expect(page.locator(".toast")).toContainText("there is no race");
  await expect(page.getByRole("region", { name: "Race" })).toHaveCount(0);
  expect((await app.save()).deal.puzzle).toBe(daily("sudoku/4/easy", "2027-01-14"));
});

test("a daily's puzzle link is that daily: it earns the streak, and a give-up stands", async ({ app, page }) => {
  const link = (game, series) => ownPuzzle(game, daily(series, "2027-01-14"));
  await seed(page, ["2027-01-14|countdown|95|2|quit"]);
  await app.open(link("countdown", "countdown"));
  await expect(page.locator(".result")).toHaveText("Gave up after 01:35 · 2 hints");

  await app.open(link("sudoku", "sudoku/4/easy"));
  await expect(page).toHaveURL(app.server.url + DAILY);
  await solve(app);
  await expect(page.locator(".figure-streak")).toContainText("Streak begun");
  await page.goBack();
  await expect(page).toHaveURL(`${app.server.url}#/countdown/2027-01-14`);
});
