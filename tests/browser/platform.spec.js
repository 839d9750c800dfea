// Browsers that differ from the one that runs the tests, played by stand-ins.
import { readFile } from "node:fs/promises";
import { App, expect, test } from "./support/app.js";
import { seed, solve } from "./support/habit.js";

test.use({ serviceWorkers: "allow" });

test("after a hard reload, Update works at the first press", async ({ app, page, context }) => {
  const build = () => page.locator("meta[name=build]").getAttribute("content");
  await app.open("#/help");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  // The new version waits for as long as another tab uses the old one.
  await new App(await context.newPage(), app.server).open("#/help");
  const devtools = await context.newCDPSession(page);
  await Promise.all([page.waitForEvent("load"), devtools.send("Page.reload", { ignoreCache: true })]);
  expect(await page.evaluate(() => navigator.serviceWorker.controller)).toBe(null);
  const old = await build();
  app.server.deployNextBuild();
  await page.evaluate(async () => void (await (await navigator.serviceWorker.getRegistration()).update()));
  await app.button("Update").tap();
  await expect(page.locator("meta[name=build]")).not.toHaveAttribute("content", old);
});

test.describe(() => {
  test.use({ timezoneId: "UTC", serviceWorkers: "block" });

  test("a browser without WebAssembly is told so", async ({ page, server }) => {
    await page.addInitScript(() => delete window.WebAssembly);
    await Promise.all([page.waitForEvent("pageerror"), page.goto(server.url)]);
    await expect(page.getByRole("alert")).toContainText("needs WebAssembly");
    await expect(page.getByText(/connection|Loading/)).toHaveCount(0);
  });

  test("an old browser is told which versions work, and can still reach its backup", async ({ app, page }) => {
    await page.addInitScript(() => (CSS.supports = (feature) => !feature.includes(":has")));
    await app.open("#/today/backup");
    await expect(page.getByRole("alert")).toContainText("Chrome or Edge 111, Safari 16.2 or Firefox 121");
    await expect(app.button("Save a backup")).toBeVisible();
  });

  test("an iPhone is told how to install the app only until it has", async ({ app, page }) => {
    await page.addInitScript(() => Object.defineProperty(navigator, "userAgent", { value: "iPhone" }));
    await app.open("#/help");
    for (const standalone of [false, true]) {
      await page.evaluate((standalone) => (navigator.standalone = standalone), standalone);
      await app.button("Settings").tap();
      await expect(page.getByRole("heading", { name: "Your record" })).toBeVisible();
      await expect(page.getByText("Add to Home Screen")).toHaveCount(standalone ? 0 : 1);
      await app.button("Close").tap();
    }
  });

  test("persistent storage is asked for once a month, not at every win", async ({ app, page }) => {
    let asked = 0;
    await page.exposeFunction("ask", () => void asked++);
    await page.addInitScript(() => navigator.storage && (navigator.storage.persist = () => window.ask()));
    const counts = [];
    for (const day of ["2026-12-01", "2026-12-31", "2027-01-01"]) {
      await page.clock.setFixedTime(new Date(`${day}T12:00Z`));
      await page.goto("about:blank");
      await app.play(`#/sudoku/4/easy/${day}`);
      await solve(app);
      counts.push(asked);
    }
    expect(counts).toEqual([1, 1, 2]);
  });

  test("a tab notices when another clears all of storage", async ({ app, page, context }) => {
    await page.clock.setFixedTime(new Date("2027-01-14T12:00Z"));
    await seed(page, ["2027-01-14|countdown|60"]);
    const other = await context.newPage();
    await other.goto(`${app.server.url}manifest.json`);
    await app.open("#/today");
    await expect(page.getByText("1-day streak")).toBeVisible();
    await other.evaluate(() => localStorage.clear());
    await expect(page.getByText("No streak yet")).toBeVisible();
  });
});

test("the Pages workflow publishes only a site that has passed the tests", async () => {
  const workflow = await readFile(new URL("../../.github/workflows/pages.yml", import.meta.url), "utf8");
  expect(workflow).toMatch(/run: scripts\/test\n.*upload-pages-artifact.*needs: build.*deploy-pages/s);
  expect(workflow).not.toMatch(/continue-on-error|always\(\)/);
});
