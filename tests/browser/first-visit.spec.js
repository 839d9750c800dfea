// The way in: a first visit, and where `#/` leads afterwards.
import { expect, test } from "./support/app.js";
import { fillOne, seed } from "./support/habit.js";

const welcome = (page) => page.getByRole("region", { name: "Welcome" });

/** Presses the lesson's empty cell, drags to a face of the dial, and lets go. */
async function dialTo(app, face) {
  await app.touch("touchStart", await app.centre(app.page.getByRole("img", { name: "The empty cell" })));
  await app.touch("touchMove", await app.centre(app.page.locator(".dial .hub")));
  await app.touch("touchMove", await app.centre(app.page.locator(`.dial .faces ${face}`)));
  await app.touch("touchEnd");
}

test("a newcomer picks digits, uses the dial once, and is playing", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open();
  for (const name of ["Creatures", "Digits"]) await expect(app.button(name)).toBeInViewport({ ratio: 1 });
  await app.button("Digits").tap();
  await expect(welcome(page)).toContainText("drag to the 3");
  await page.waitForFunction(() => !document.querySelector("[data-fresh]"));
  await dialTo(app, '.outer[data-symbol="2"]');
  await expect(welcome(page)).toContainText("The outer ring is for notes");
  await dialTo(app, '.inner[data-symbol="2"]');
  await expect(app.title()).toContainText("Sudoku · Easy Daily");
  await expect(page.locator(".given").first()).toHaveText(/^\d$/);
  expect(await app.save()).toMatchObject({ moves: [], hints: 0 });

  await app.settings();
  await app.button("Creatures").tap();
  await expect(page.locator(".board-frame")).toHaveClass(/skin-creatures/);
  await app.open();
  await expect(page.locator(".play-card")).toHaveCount(6);
  await expect(welcome(page)).toHaveCount(0);
});

test("a newcomer who would rather tap is playing with a pad in two taps", async ({ app, page }) => {
  await app.open();
  await app.button("Dark theme").tap();
  await page.reload();
  await app.button("Creatures").tap();
  await app.button("Use a keypad instead").tap();
  await app.board();
  await expect(page.locator(".board-frame")).toHaveClass(/skin-creatures/);
  expect(JSON.parse((await app.stored())["gridlings:settings"]).input).toBe("pad-below");
});

test.describe(() => {
  test.use({ hasTouch: false });

  test("a newcomer with a mouse is playing in one click", async ({ app, page }) => {
    await app.open();
    await app.button("Digits").click();
    await expect(page.locator(".given").first()).toHaveText(/^\d$/);
  });
});

test("the choice of digits stands if a card is tapped in place of the lesson", async ({ app, page }) => {
  await app.open();
  await app.button("Digits").tap();
  await page.getByRole("link", { name: "Sudoku · Easy: Play" }).tap();
  await expect(page.locator(".given").first()).toHaveText(/^\d$/);
});

test("a newcomer who came by a link is welcomed on Today, until they choose", async ({ app, page }) => {
  await app.play("#/sudoku/hard/2026-01-01");
  await app.open("#/today");
  await app.button("Digits").tap();
  await expect(welcome(page)).toContainText("drag to the 3");
  await page.reload();
  await expect(page.locator(".play-card")).toHaveCount(6);
  await expect(welcome(page)).toHaveCount(0);
});

test("a link opens its puzzle with nothing in the way", async ({ app, page }) => {
  await app.play("#/sudoku/hard/2026-01-01");
  await fillOne(app);
  expect((await app.save()).played).toBe(1);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a player with results is no newcomer, and home is the game left unfinished today", async ({ app, page }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 14, 12));
  await seed(page, ["2027-01-13|countdown|60"]);
  await app.open();
  await expect(page.getByText("1-day streak")).toBeVisible();
  await expect(welcome(page)).toHaveCount(0);
  await (await app.levels("Sudoku")).getByRole("link", { name: /^Sudoku · Hard:/ }).tap();
  await fillOne(app);
  await page.goBack();
  await expect(page.getByRole("link", { name: "Continue: Sudoku · Hard" })).toBeVisible();

  await app.open();
  await expect(app.title()).toHaveText("Sudoku · Hard Daily · 14 Jan");
  await page.clock.setFixedTime(new Date(2027, 0, 15, 12));
  await page.reload();
  await page.getByRole("link", { name: "Sudoku · Hard: Play" }).tap();
  await expect(app.title()).toHaveText("Sudoku · Hard Daily · 15 Jan");
});

test("a newcomer who starts in Learn is offered the pieces until they pick", async ({ app, page }) => {
  await app.open("#/learn");
  await app.button("Digits").tap();
  await expect(page.locator(".pieces-offer")).toHaveCount(0);
  await app.open("#/today");
  await expect(welcome(page)).toContainText("drag to the 3");
});
