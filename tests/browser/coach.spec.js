// The coach: what it notices, and the refresher that brings it back.
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/app.js";
import { answer, single, takeFirstChapter } from "./support/course.js";
import { fillOne, solve } from "./support/habit.js";

test.use({ timezoneId: "UTC", viewport: { width: 360, height: 640 }, reducedMotion: "reduce" });

const TUESDAY = new Date("2027-01-12T12:00Z");
const offer = (page) => page.getByRole("link", { name: /^Two-minute refresher/ });
const filled = (page) => page.locator("[role=gridcell].filled").evaluateAll((cells) => cells.map((cell) => cell.dataset.cell));
const skills = async (app) => (await app.stored())["gridlings:skills"];

/** Opens Today so many days after the Tuesday. */
async function later(app, days) {
  await app.page.clock.setSystemTime(TUESDAY.getTime() + days * 86_400_000);
  await app.open("#/today");
  await app.page.reload();
  await app.page.locator(".play-cards").waitFor();
}

async function takeHint(app, game) {
  await app.play(game);
  await app.button("Hint").tap();
  await expect(app.page.getByRole("region", { name: "Tutor" })).toContainText("Where to look");
}

test.beforeEach(({ page }) => page.clock.install({ time: TUESDAY }));

test("a new player takes a chapter, a game, its review and the next day's refresher", async ({ app, page }) => {
  await app.open("#/learn");
  await takeFirstChapter(app);

  await app.play("#/sudoku/4/easy");
  await fillOne(app);
  const stalledAt = await filled(page);
  await page.clock.fastForward(120_000);
  await solve(app);
  await page.getByRole("link", { name: "Review" }).tap();
  await expect(page.getByRole("region", { name: "Review" })).toContainText(/You spent 2 min.* here/);
  await expect.poll(() => skills(app)).toContain('"box":0');
  await later(app, 0);
  await expect(offer(page)).toHaveCount(0);

  await later(app, 1);
  await offer(page).tap();
  await expect(page.locator(".exercise-task")).toBeVisible();
  expect(await filled(page)).toEqual(stalledAt);
  for (const [origin, onward] of [["From your Easy Sudoku on Tuesday", "Continue"], ["A new position", "Continue"], ["A new position", "Finish"]]) {
    await expect(page.locator(".refresher-title p")).toHaveText(origin);
    const found = await single(page);
    for (const part of [".diagram", ".exercise-task", ".exercise-actions"]) await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
    await answer(app, found);
    await app.button(onward).tap();
  }
  await expect(page.locator(".ending")).toContainText("You found 3 of 3 unaided.");
  await expect(page.locator(".refreshed li")).toHaveText([/Found unaided. It returns in 3 days, on 16 Jan.$/]);
  await page.getByRole("link", { name: "Back to Today" }).tap();
  await expect(page.locator(".play-cards")).toBeVisible();
  await expect(offer(page)).toHaveCount(0);
  await later(app, 4);
  await expect(offer(page)).toBeVisible();
});

test("a hinted variant comes back with its rules, and what is shown again returns tomorrow", async ({ app, page }) => {
  await takeHint(app, "#/variant/easy");
  await later(app, 1);
  await offer(page).tap();
  await expect(page.locator(".refresher-title p")).toHaveText("From your Easy variant on Tuesday");
  await app.button("Rules").tap();
  await expect(page.getByRole("dialog").getByRole("listitem").first()).toBeVisible();
  await page.keyboard.press("Escape");
  for (const onward of ["Continue", "Continue", "Finish"]) {
    await app.button("Hint").tap();
    await app.button("Show me").tap();
    while (await app.button("Next").count()) await app.button("Next").tap();
    await app.button(onward).tap();
  }
  await expect(page.locator(".refreshed li")).toContainText("Still shaky. It returns tomorrow.");
  await expect(page.getByRole("link", { name: /^Lesson: / })).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await page.reload();
  await expect(page.locator(".ending")).toContainText("Your next refresher is on Thursday 14 Jan.");
});

test("Show me is not noted, and with refreshers off nothing is noted, offered or lost", async ({ app, page }) => {
  await app.play("#/sudoku/4/easy");
  await app.more("Show me");
  await app.button("Pause the steps").tap();
  expect(await skills(app)).toBeUndefined();
  await takeHint(app, "#/queens/easy");
  const noted = await skills(app);
  await later(app, 1);
  const flip = async () => {
    await app.settings();
    await page.getByRole("switch", { name: /^Refreshers/ }).tap();
    await page.keyboard.press("Escape");
  };
  await flip();
  await expect(offer(page)).toHaveCount(0);
  await takeHint(app, "#/link/easy");
  await app.open("#/learn/refresher");
  await expect(page.getByRole("heading", { name: "Refreshers are off" })).toBeVisible();
  expect(await skills(app)).toBe(noted);
  await app.open("#/today");
  await flip();
  await offer(page).tap();
  await expect(page.locator(".refresher-title p")).toHaveText("From your Easy Queens on Tuesday");
});
