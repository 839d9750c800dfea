// The pages around the games: that they fit, and that each has a way on.
import { expect, test } from "./support/app.js";
import { seed, solve } from "./support/habit.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const PAGES = ["variant", "variant/custom", "design", "learn", "import", "today/statistics", "today/backup", "help"];

test("on the narrowest phone nothing scrolls sideways, and every control is 44 px tall", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await seed(page, ["2026-05-01|sudoku/easy|300", "2026-05-02|sudoku/easy|200"]);
  for (const route of PAGES) {
    await app.open(`#/${route}`);
    await page.reload();
    await page.locator("main h1").waitFor();
    const faults = await page.evaluate(() => {
      const scrolls = (element) => /auto|scroll/.test(getComputedStyle(element).overflowX) || element === document.documentElement;
      const wide = [...document.querySelectorAll("html, body *")].filter((element) => element.scrollWidth > element.clientWidth && scrolls(element));
      const short = [...document.querySelectorAll("main :is(a, button, select, summary)")].filter(({ offsetHeight }) => offsetHeight > 0 && offsetHeight < 44);
      return [...wide, ...short].map((element) => element.outerHTML.slice(0, 80));
    });
    expect.soft(faults, route).toEqual([]);
  }
});

for (const [width, height] of [[320, 568], [360, 640], [390, 844], [844, 390]]) {
  test(`every game fits ${width}x${height}, with the solver's tools out`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await app.prefer({ solver_tools: true });
    for (const game of ["sudoku/hard", "queens/easy", "link/easy", "countdown", "multiverse/easy", "variant/easy"]) {
      await app.open(`#/${game}/2026-12-01`);
      await app.reload();
      const size = await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]);
      expect.soft(size, game).toEqual([width, height]);
      expect.soft((await page.locator(".stage").boundingBox()).y, game).toBeLessThan(130);
    }
  });
}

test("the app is lettered in its own typeface, which waits for the module", async ({ app, page }) => {
  await app.play();
  await expect.poll(() => page.evaluate(() => [...document.fonts].map(({ family, status }) => `${family} ${status}`))).toEqual(["Nunito loaded"]);
  const [module, typeface] = await page.evaluate(() => [/app_bg\.wasm$/, /\.woff2$/].map((file) => performance.getEntriesByType("resource").find(({ name }) => file.test(name)).toJSON()));
  expect(typeface.startTime).toBeGreaterThan(module.responseEnd);
});

test("refused rules lead to the form that holds them, and a win to the form and the gallery", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open("#/variant/medium/practice/size=4,anti=king");
  await expect(page.getByRole("alert")).toContainText("no solution");
  await expect(app.button("Try again")).toHaveCount(0);
  await expect(page.getByRole("link", { name: "All variants" })).toBeInViewport({ ratio: 1 });
  await page.getByRole("link", { name: "Change the rules" }).tap();
  const form = page.getByRole("dialog", { name: "Custom variant · Medium" });
  await expect(form.getByRole("combobox", { name: "Size" })).toHaveValue("4");
  await app.button("Reset Anti-chess").tap();
  await form.getByRole("link", { name: "Generate" }).tap();
  await solve(app);
  await expect(page.locator(".variant-bar").getByRole("link", { name: "All variants" })).toBeInViewport({ ratio: 1 });
  await page.getByRole("link", { name: "Custom", exact: true }).click();
  await form.getByRole("button", { name: "Close" }).click();
  await expect(page).toHaveURL(/#\/variant$/);
});

test("a cancelled variant can be tried again, changed or left", async ({ app, page, context }) => {
  await context.route(/engine.*\.wasm/, () => {});
  await app.open("#/variant/easy/practice/clues=killer");
  await app.button("Cancel").tap();
  await expect(page.locator(".waiting :is(a, button)")).toHaveText(["Try again", "Change the rules", "All variants"]);
});

test("a universe can be enlarged on a desktop, and is named beside a hint on a phone", async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await app.play("#/multiverse/easy/2026-02-03");
  await app.cell(2 * 81).click();
  await app.button("Enlarge Gamma").click();
  await expect(page.getByRole("grid")).toHaveAccessibleName("Gamma");
  expect((await app.cell(2 * 81).boundingBox()).width).toBeGreaterThan(60);
  await app.button("All nine").click();
  await expect(page.getByRole("grid")).toHaveCount(9);

  await page.setViewportSize({ width: 360, height: 640 });
  await app.button("Hint").tap();
  await expect(page.getByText("Where to look")).toBeVisible();
  await expect(page.locator(".strip-names")).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("grid")).toHaveAccessibleName(await page.locator(".strip-names .current").textContent());
});

test("Black & White marks a given by its weight, with no blossom", async ({ app, page }) => {
  await app.prefer({ numbers_only: true, black_and_white: true });
  await app.play("#/sudoku/4/easy/2026-02-03");
  await expect(page.locator(".given .digit").first()).toHaveCSS("font-weight", "750");
  await expect(page.locator(".board .blossom")).toHaveCount(0);
});
