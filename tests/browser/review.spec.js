// The review of a solve: its moments, its timeline and its place among the statistics.
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/app.js";
import { fillOne, solve } from "./support/habit.js";

test.use({ timezoneId: "UTC", viewport: { width: 360, height: 640 }, reducedMotion: "reduce" });

test("a review names a stall and a mistake, replays by keyboard, and is listed", async ({ app, page }) => {
  await page.clock.install({ time: new Date("2027-01-14T12:00Z") });
  await app.play("#/sudoku/4/easy");
  const blanks = await app.blanks();
  await fillOne(app);
  await page.clock.fastForward(120_000);
  await fillOne(app);
  const { cell, symbol } = blanks.at(-1);
  await app.type(cell, (symbol + 1) % 4);
  await page.clock.fastForward(20_000);
  await app.button("Undo").tap();
  await solve(app);
  // The coach hears of the stall before the review is opened.
  await expect.poll(async () => (await app.stored())["gridlings:skills"]).toContain((await app.save()).deal.puzzle);
  await page.getByRole("link", { name: "Review" }).tap();

  const review = page.getByRole("region", { name: "Review" });
  await expect(review.locator(".moments button")).toHaveText(["Stall", "Mistake"]);
  await expect(review).toContainText(`Your move at r${Math.floor(cell / 4) + 1}c${(cell % 4) + 1} was wrong.`);
  await app.button("Stall").tap();
  await expect(review).toContainText(/You spent 2 min.* here/);
  await expect(review.getByRole("link", { name: "Lesson" })).toHaveAttribute("href", /^#\/learn\//);
  await expect(app.button("Show the step")).toBeInViewport({ ratio: 1 });
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await app.button("Show the step").tap();
  while (await app.button("Next").count()) await app.button("Next").tap();
  await expect(page.locator(".stage .as-placed").first()).toBeVisible();
  await app.button("Done").tap();
  await app.button("Mistake").tap();
  await expect(review).toContainText(/mistake on it for 2\d seconds/);
  await expect(app.cell(cell)).toHaveClass(/as-removed/);

  const timeline = review.getByRole("slider", { name: "Timeline" });
  const empty = page.locator("[role=gridcell]:not(.filled)");
  await timeline.press("Home");
  await expect(empty).toHaveCount(blanks.length);
  await app.button("Play the replay").tap();
  await expect(timeline).toHaveAttribute("aria-valuetext", /^Move · 1 of .* · Stall$/);
  await timeline.press("End");
  await expect(empty).toHaveCount(0);

  const address = new URL(page.url()).hash;
  await app.open("#/today/statistics");
  await expect(page.getByRole("link", { name: /Sudoku 4x4.*Stall.*Mistake/ })).toHaveAttribute("href", address);
  await app.open("#/review/2020-01-01-001-0");
  await expect(page.getByText("This review is not on this device.")).toBeVisible();
});
