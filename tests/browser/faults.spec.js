// Whatever goes wrong, nothing that the player did is lost.
import { App, expect, test } from "./support/app.js";

const GAME = "#/sudoku/easy/2026-02-03";
const KEY = "gridlings:game:sudoku/easy/2026-02-03";
const filled = (app) => app.page.locator(".cell.filled:not(.given)");
const build = (page) => page.locator("meta[name=build]").getAttribute("content");
const checkForUpdate = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

async function enter(app, count = 1) {
  const before = await filled(app).count();
  for (let move = 1; move <= count; move++) {
    await app.page.locator(".cell:not(.filled)").first().tap();
    await app.page.keyboard.press("Digit5");
    await expect(filled(app)).toHaveCount(before + move);
  }
}

const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1; ) {
      try {
        localStorage.setItem(`${key++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });

// The renderer panics when the browser will not make an element.
async function panic(app) {
  await app.page.evaluate(() => {
    const create = Document.prototype.createElement;
    Document.prototype.createElement = function (tag) {
      if (tag === "dialog") throw new Error("refused");
      return create.call(this, tag);
    };
  });
  await app.button("More").tap();
  await expect(app.page.getByRole("heading", { name: "Something went wrong" })).toBeVisible();
}

test.use({ serviceWorkers: "allow" });

test("full storage is reported, play goes on, and saving resumes", async ({ app, page }) => {
  await app.play(GAME);
  await enter(app);
  await fillStorage(page);
  await enter(app, 3);
  await expect(page.getByText("not being saved")).toBeVisible();
  await app.pick("Medium", "9×9");
  await expect(filled(app)).toHaveCount(0);
  await page.goBack();
  await expect(filled(app)).toHaveCount(4);

  await page.evaluate(() => localStorage.removeItem("0"));
  await enter(app);
  await expect(page.getByText("not being saved")).toHaveCount(0);
  await app.reload();
  await expect(filled(app)).toHaveCount(5);
});

test("blocked storage is reported, and play goes on", async ({ app, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  });
  await app.play(GAME);
  await enter(app, 2);
  await expect(page.getByText("not being saved")).toBeVisible();
  await app.button("Undo").tap();
  await expect(filled(app)).toHaveCount(1);
  await app.button("Hint").tap();
  await expect(page.locator(".tutor")).toBeVisible();
  await expect(page.getByText("not being saved")).toBeVisible();
});

for (const [name, damage] of [
  ["cut short", (text) => text.slice(0, 90)],
  ["with an impossible move", (text) => text.replace('"moves":["V', '"moves":["V99')],
]) {
  test(`a save ${name} is kept aside and reported`, async ({ app, page }) => {
    await app.play(GAME);
    await enter(app);
    await app.open("#/help");
    const damaged = damage((await app.stored())[KEY]);
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, damaged]);
    await app.play(GAME);
    await expect(page.getByText("It has been kept aside.")).toBeVisible();
    await enter(app);
    await app.reload();
    await expect(filled(app)).toHaveCount(1);
    expect(Object.values(await app.stored())).toContain(damaged);
  });
}

test("a save from a newer version is left untouched", async ({ app, page }) => {
  const newer = '{"version":99,"shape":"unknown"}';
  await app.open("#/help");
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, newer]);
  await app.play(GAME);
  await enter(app);
  await expect(page.getByText("newer version")).toBeVisible();
  await app.reload();
  expect((await app.stored())[KEY]).toBe(newer);
});

test("two tabs on one game keep each other's moves", async ({ app, page, context }) => {
  await app.play(GAME);
  const other = new App(await context.newPage(), app.server);
  await other.play(GAME);
  for (const [turn, tab] of [app, other, app, other].entries()) {
    await expect(filled(tab)).toHaveCount(turn);
    await enter(tab);
  }
  await expect(filled(app)).toHaveCount(4);
  await enter(app);
  await expect(filled(other)).toHaveCount(5);
  await other.page.close({ runBeforeUnload: true });
  await page.reload();
  await expect(filled(app)).toHaveCount(5);
});

test("moves that could not be saved survive another tab's moves in the same game", async ({ app, page, context }) => {
  await app.play(GAME);
  await fillStorage(page);
  await enter(app, 3);
  const other = new App(await context.newPage(), app.server);
  await other.play(GAME);
  await other.page.locator(".cell:not(.filled)").last().tap();
  await other.page.evaluate(() => localStorage.removeItem("0"));
  await other.page.keyboard.press("Digit7");
  await expect(page.getByRole("dialog")).toContainText("They are kept on Today");
  await expect(filled(app)).toHaveCount(1);
  await other.page.close();
  await app.open("#/today");
  await page.getByRole("link", { name: /second copy/ }).tap();
  await expect(filled(app)).toHaveCount(3);
});

test("an update asks first when a newer save keeps moves from being stored", async ({ app, page }) => {
  await app.open("#/help");
  await page.evaluate((key) => localStorage.setItem(key, '{"version":99}'), KEY);
  await app.play(GAME);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await enter(app);
  app.server.deployNextBuild();
  await checkForUpdate(page);
  await app.button("Update").tap();
  await expect(page.getByText("Back up first to keep them.")).toBeVisible();
  await app.button("Cancel").tap();
  await expect(filled(app)).toHaveCount(1);
  await page.setViewportSize({ width: 1280, height: 800 });
  await expect(page.locator(".notice:visible")).toHaveText([/not being saved/, /newer version/, /new version is ready/, /new daily/]);
});

test("an abandoned practice game stays if its successor never comes", async ({ app, page }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (!sessionStorage.withhold || !`${message}`.includes("Number")) post.call(this, message);
    };
  });
  await app.play("#/sudoku/easy/practice");
  await enter(app, 2);
  await page.evaluate(() => (sessionStorage.withhold = "yes"));
  await app.play(GAME);
  await app.reload();
  await app.more("New practice puzzle");
  await app.button("Abandon it").tap();
  await expect(page.getByText("Preparing your puzzle")).toBeVisible();
  await app.button("Cancel").tap();
  await expect(filled(app)).toHaveCount(2);
});

for (const [name, fault] of [
  ["killed", () => self.close()],
  ["crashing", () => setTimeout(() => null.crash)],
]) {
  test(`a worker ${name} in mid-job is reported, and the job can be tried again`, async ({ app, page }) => {
    await app.play(GAME);
    await enter(app);
    // The next job to be posted is withheld, so that its worker is surely still busy when it dies.
    await page.evaluate(() => {
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (message) {
        if (typeof message !== "string" || !message.includes("Steps")) return post.call(this, message);
        Worker.prototype.postMessage = post;
        window.withheld = true;
      };
    });
    await app.button("Undo").tap();
    await app.button("Hint").tap();
    await page.waitForFunction(() => window.withheld);
    await Promise.allSettled(page.workers().map((worker) => worker.evaluate(fault)));
    await expect(page.locator(".tutor")).toContainText("stopped unexpectedly");
    await app.button("Try again").tap();
    await expect(page.getByText("Where to look")).toBeVisible();
    await page.keyboard.press("Control+y");
    await expect(filled(app)).toHaveCount(1);
    app.faults = app.faults.filter((message) => !message.includes("crash"));
  });
}

test("an update is offered in mid-game, and applied with the game intact", async ({ app, page, context }) => {
  await app.play(GAME);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await enter(app, 3);
  const [before, old] = [await app.labels(), await build(page)];
  app.server.deployNextBuild();
  await checkForUpdate(page);
  await expect(page.getByText("A new version is ready.")).toBeVisible();
  expect(await build(page)).toBe(old);
  await Promise.all([page.waitForEvent("load"), app.button("Update").tap()]);
  await app.board();
  expect(await build(page)).not.toBe(old);
  expect(await app.labels()).toEqual(before);

  await context.setOffline(true);
  app.server.failRequests();
  await app.reload();
  await app.button("Undo").tap();
  await expect(filled(app)).toHaveCount(2);
  await app.more("New practice puzzle");
  await expect.poll(async () => Object.keys(await app.stored())).toContain("gridlings:game:sudoku/easy/practice");
});

test("losing the network half way through an update leaves the old version whole", async ({ app, page }) => {
  await app.play(GAME);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await enter(app, 2);
  const old = await build(page);
  app.server.deployNextBuild();
  app.server.failRequests((path) => path === "worker.js");
  const outcome = await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((resolve) => registration.addEventListener("updatefound", () => resolve(registration.installing)));
    await registration.update();
    const worker = await found;
    if (worker.state === "installing") await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    return worker.state;
  });
  expect(outcome).toBe("redundant");
  app.server.failRequests();
  await app.reload();
  expect(await build(page)).toBe(old);
  await expect(filled(app)).toHaveCount(2);
  await app.more("Show me");
  await expect(page.locator(".tutor")).toContainText(/wrong value|1\. /);

  app.server.restore();
  await checkForUpdate(page);
  await expect(page.getByText("A new version is ready.")).toBeVisible();
});

test("a panic shows a way back to the game", async ({ app, page }) => {
  await app.play(GAME);
  await enter(app, 2);
  await panic(app);
  await expect(page.getByText("Every move up to now is saved.")).toBeVisible();
  await page.getByText("Technical details").tap();
  await expect(page.getByText("panicked at"), "names no folder of the builder's").toContainText(/^panicked at cargo\//);
  await page.getByRole("link", { name: "Reload" }).tap();
  await expect(filled(app)).toHaveCount(2);
  app.faults = [];
});

test("a panic with unsaved moves offers them as a backup", async ({ app, page }) => {
  await app.play(GAME);
  await fillStorage(page);
  await enter(app, 2);
  await panic(app);
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: "Save a backup" }).tap()]);
  await page.evaluate(() => localStorage.clear());
  await page.getByRole("link", { name: "Go to Today instead" }).tap();
  await app.go("You");
  await page.getByRole("link", { name: "Backup" }).tap();
  await page.locator("input[type=file]").setInputFiles(await download.path());
  await expect(page.getByText("1 unfinished game added")).toBeVisible();
  await app.play(GAME);
  await expect(filled(app)).toHaveCount(2);
  app.faults = [];
});
