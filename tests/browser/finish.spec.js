// The result panel: what it says, and that it fits a small phone.
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/app.js";
import { seed, solve } from "./support/habit.js";

test.use({ timezoneId: "UTC", viewport: { width: 360, height: 640 }, reducedMotion: "reduce" });

test("a result has the best and usual times, the streak, the hardest idea and a next step, under a board that stays put", async ({ app, page }) => {
  await page.clock.setFixedTime(new Date("2027-01-14T12:00Z"));
  await seed(page, ["2027-01-12|sudoku/4/easy|600", "2027-01-13|sudoku/4/easy|1200"]);
  await app.play("#/sudoku/4/easy");
  const board = await page.locator(".stage").boundingBox();
  await solve(app);
  const result = page.getByRole("region", { name: "Result" });
  await expect(result.locator(".figure-time")).toContainText(/Best by \d+ min.*Usual15:00/);
  await expect(result.locator(".figure-streak")).toContainText("3 days in a row+1");
  await expect(result.getByRole("link", { name: "Hardest idea: Last value" })).toHaveAttribute("href", "#/learn/last-value");
  await expect(result.locator(".primary")).toHaveText(["Next daily: Queens · Easy"]);
  await expect(result).toBeInViewport({ ratio: 1 });
  expect(await page.locator(".stage").boundingBox()).toEqual(board);
  expect((await new AxeBuilder({ page }).include(".finish").analyze()).violations).toEqual([]);
  expect(await app.share()).toMatch(/^Gridlings Sudoku 4x4 · Easy #379 · 14 Jan 2027\n✅ .*\n([🟩🟨⬜]{4}\n){3}🔥 3-day streak\nhttp/u);

  await app.button("New practice puzzle").tap();
  await expect(result).toHaveCount(0);
  await solve(app);
  await expect(result.locator(".primary")).toHaveText(["New practice puzzle"]);
  const { puzzle } = (await app.save()).deal;
  await expect(page.locator(".toast")).toHaveCount(0);
  const text = await app.share();
  expect(text).not.toContain("streak");
  expect(text.split("\n").at(-1)).toContain(`#/play/sudoku/${puzzle}`);
});
