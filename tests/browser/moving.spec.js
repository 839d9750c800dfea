// An iPhone, played by two profiles with nothing in common but the clipboard: Safari, and the Home Screen app.
import { App, expect, test } from "./support/app.js";
import { fillOne, seed, solve } from "./support/habit.js";

const IPHONE = { userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1", timezoneId: "UTC" };
const NOW = new Date("2027-01-14T12:00Z");

test.use(IPHONE);

/** Stands in for the clipboard. With no `window.clipboard`, reading it is refused. */
function clipboard() {
  navigator.clipboard.writeText = async (text) => void (window.clipboard = text);
  navigator.clipboard.readText = async () => window.clipboard ?? Promise.reject(new DOMException("", "NotAllowedError"));
}

test.beforeEach(async ({ page }) => {
  await page.clock.setFixedTime(NOW);
  await page.addInitScript(clipboard);
});

async function install(browser, server) {
  const page = await browser.newPage({ ...IPHONE, viewport: { width: 390, height: 844 }, hasTouch: true });
  await page.clock.setFixedTime(NOW);
  await page.addInitScript(clipboard);
  await page.addInitScript(() => (navigator.standalone = true));
  const installed = new App(page, server);
  await installed.open();
  return installed;
}

test("a streak and a game in progress are carried from Safari into the installed app", async ({ app, page, browser, server }) => {
  await seed(page, ["2027-01-13|countdown|60"]);
  await app.play("#/sudoku/6/easy");
  await fillOne(app);
  const { moves } = await app.save();
  await app.play("#/sudoku/4/easy");
  await solve(app);
  await page.getByRole("link", { name: "Keep it safe" }).tap();
  await app.button("Copy my record").tap();
  await expect(page.getByText("Copied.")).toBeVisible();
  const record = await page.evaluate(() => window.clipboard);
  await app.open("#/today");
  await expect(page.getByText("2-day streak").first()).toBeVisible();
  await expect(page.getByText("Keep your streak safe")).toHaveCount(0);

  const installed = await install(browser, server);
  const offer = installed.page.getByRole("dialog", { name: "Welcome home" });
  await installed.button("Paste my record").tap();
  await offer.getByRole("textbox").fill("a shopping list");
  await expect(offer.getByRole("alert")).toContainText("not a Gridlings record");
  await installed.page.evaluate((text) => (window.clipboard = text), record.slice(0, -20));
  await installed.button("Paste my record").tap();
  await expect(offer.getByRole("alert")).toContainText("cut short");
  await installed.page.evaluate((text) => (window.clipboard = text), record);
  await installed.button("Paste my record").tap();
  await expect(offer).toContainText("Your 2-day streak is safe here.");
  await installed.button("Play on").tap();
  await expect(installed.page.getByText("2-day streak").first()).toBeVisible();
  await installed.play("#/sudoku/6/easy");
  await installed.reload();
  expect((await installed.save()).moves).toEqual(moves);
  await expect(offer).toHaveCount(0);
  await installed.page.close();
});

test("neither Safari nor the installed app asks again after a no", async ({ app, page, browser, server }) => {
  await seed(page, ["2027-01-12|countdown|60", "2027-01-13|countdown|60"]);
  await app.open("#/today");
  await expect(page.getByRole("link", { name: "Show me how" })).toBeVisible();
  await app.button("Not now").tap();
  await expect(page.getByText("Keep your streak safe")).toHaveCount(0);
  await app.play("#/sudoku/4/easy");
  await app.reload();
  await solve(app);
  await expect(page.locator(".figure-streak")).toHaveText("3 days in a row+1Longest yet");

  const installed = await install(browser, server);
  await installed.button("Close").tap();
  await installed.page.reload();
  await installed.button("Start afresh").tap();
  await installed.page.reload();
  await installed.page.locator(".app").waitFor();
  await expect(installed.page.getByRole("dialog", { name: "Welcome home" })).toHaveCount(0);
  await installed.page.close();
});
