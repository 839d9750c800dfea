import { readFile } from "node:fs/promises";
import { expect, test } from "./support/app.js";

const GAMES = ["sudoku/hard", "queens/medium", "link/medium", "countdown", "multiverse/easy", "variant/medium"];
const KEYS = ["1", "2", "5", "9", "Shift+Digit3", "+", "*", "Backspace", "Space", "Enter", "n", "]", "ArrowDown", "ArrowRight", "ArrowUp", "ArrowLeft"];
const GESTURES = 400;

function seeded(state) {
  return (bound) => Math.floor(((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * bound);
}

/** What the board holds. The cursor, the tutor's marks and the universe in view are not part of a save. */
async function shown(app) {
  for (const key of ["Escape", "Escape"]) await app.page.keyboard.press(key);
  const alpha = app.page.getByRole("button", { name: /^Alpha,/ }).first();
  if (await alpha.count()) await alpha.click();
  await app.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
  return app.labels();
}

for (const [seed, game] of GAMES.entries()) {
  test(`a random player loses nothing in ${game}`, async ({ app, page }) => {
    const [below, hash] = [seeded(seed + 1), `#/${game}/2026-01-01`];
    await app.play(hash);
    const { x, y, width, height } = await page.locator(".stage").boundingBox();
    const anywhere = () => [x + below(width), y + below(height)];
    let compared = 0;
    for (let gesture = 1; gesture <= GESTURES; gesture++) {
      const roll = below(100);
      if (roll < 15) {
        await page.mouse.move(...anywhere());
        await page.mouse.down();
        await page.mouse.move(...anywhere());
        await page.mouse.up();
      } else if (roll < 25) await page.mouse.click(...anywhere(), { clickCount: roll < 22 ? 1 : 2 });
      else if (roll < 37) await page.keyboard.press(roll % 3 ? "Control+z" : "Control+y");
      else if (roll < 40) await page.keyboard.press("?");
      else await page.keyboard.press(KEYS[below(KEYS.length)]);

      if (gesture % 80 === 0 && !(await page.locator(".finish").count())) {
        const before = await shown(app);
        if (below(2)) await app.open("#/help");
        else await page.reload();
        await app.play(hash);
        expect(await shown(app)).toEqual(before);
        compared++;
      }
    }
    expect(compared).toBeGreaterThan(0);
    await expect(page.locator(".crash, .notice.warning")).toHaveCount(0);
  });
}

/** A player of one 6x6 daily, who keeps a diary of the minutes played and the hints seen. */
function diarist(app, below, hash) {
  const { page } = app;
  const tutor = page.getByRole("region", { name: "Tutor" });
  const diary = { minutes: 0, hints: new Set(), backup: undefined };
  const onBackupPage = async (errand) => {
    await page.evaluate(() => (location.hash = "#/today/backup"));
    await app.button("Save a backup").waitFor();
    await errand();
    await page.goBack();
    await expect(page).toHaveURL(new RegExp(`${hash}$`));
    await app.board();
  };
  const deeds = {
    async pressTwice() {
      const blanks = await app.blanks();
      if (blanks.length < 2) return;
      const { cell, symbol } = blanks[below(blanks.length)];
      await app.cell(cell).focus();
      await page.keyboard.type(`${symbol + 1}`.repeat(2 + below(2)));
    },
    async think() {
      await page.clock.fastForward("05:00");
      diary.minutes += 5;
    },
    async askTwice() {
      for (let again = 0; again < 2; again++) {
        await page.keyboard.press("?");
        const main = tutor.locator(".primary");
        await main.waitFor();
        const look = await tutor.locator(".tutor-body").textContent();
        while ((await main.textContent()) !== "Apply") await main.tap();
        diary.hints.add(look + (await tutor.locator(".tutor-body").textContent()));
        await page.keyboard.press("Escape");
      }
    },
    async restart() {
      await app.more("Restart daily");
      await app.button("Restart").tap();
    },
    goAwayAndBack: () => onBackupPage(() => page.clock.fastForward("07:00")),
    backUp: () =>
      onBackupPage(async () => {
        const [download] = await Promise.all([page.waitForEvent("download"), app.button("Save a backup").tap()]);
        diary.backup = await readFile(await download.path());
      }),
    restore: () =>
      onBackupPage(async () => {
        await page.getByLabel("Restore a backup").setInputFiles({ name: "backup.json", mimeType: "application/json", buffer: diary.backup });
        const [outcome, keep] = [page.locator(".restore-outcome"), app.button("Keep this device's")];
        await outcome.or(keep).waitFor();
        if (await keep.count()) await keep.tap();
        await expect(outcome).toContainText("Restored");
      }),
  };
  return { diary, deeds };
}

test("a random player's stored result is what the player did", async ({ app, page }) => {
  const [below, hash, began] = [seeded(7), "#/sudoku/6/easy/2026-01-01", Date.now()];
  await page.clock.install({ time: new Date(2026, 0, 1, 9) });
  await app.play(hash);
  const { diary, deeds } = diarist(app, below, hash);
  await deeds.pressTwice();
  await deeds.backUp();
  // Each deed is done three times, in a random order.
  const left = Array(3).fill(Object.keys(deeds)).flat();
  while (left.length) {
    const [deed] = left.splice(below(left.length), 1);
    await deeds[deed]();
    expect((await app.save()).hints, `after ${deed}`).toBe(diary.hints.size);
  }
  for (const { cell, symbol } of await app.blanks()) await app.type(cell, symbol);
  await app.solved();

  const [, ...lines] = (await app.stored())["gridlings:results:2026-01"].split("\n");
  expect(lines).toEqual([expect.stringMatching(`^01\\|sudoku/6/easy\\|\\d+\\|${diary.hints.size}$`)]);
  const spare = Number(lines[0].split("|")[2]) - diary.minutes * 60;
  expect(spare).toBeGreaterThanOrEqual(0);
  expect(spare, "only the test's own running time is added").toBeLessThanOrEqual((Date.now() - began) / 1000);
  await app.open("#/today");
  await expect(page.locator(".streak b")).toHaveText("1-day streak");
  await expect(page.locator(".leftovers")).toHaveCount(0);
});

test("memory stays flat over 200 new puzzles", async ({ app, page, context }) => {
  test.slow();
  await app.play("#/sudoku/easy/practice");
  const devtools = await context.newCDPSession(page);
  const measure = async () => {
    await devtools.send("HeapProfiler.collectGarbage");
    const wasm = await page.evaluate(() => import(document.querySelector("link[rel=modulepreload]").href).then(async (glue) => (await glue.default()).memory.buffer.byteLength));
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    return { wasm, nodes, jsEventListeners, heap: (await devtools.send("Runtime.getHeapUsage")).usedSize };
  };
  const deal = (count) =>
    page.evaluate(async (count) => {
      const when = async (found) => {
        while (!found()) await new Promise((later) => setTimeout(later));
        return found();
      };
      const press = async (label) => (await when(() => [...document.querySelectorAll("button")].find((button) => button.textContent === label))).click();
      const puzzle = () => JSON.parse(localStorage["gridlings:game:sudoku/easy/practice"]).deal.puzzle;
      for (let dealt = 0; dealt < count; dealt++) {
        const old = puzzle();
        await press("More");
        await press("New practice puzzle");
        await when(() => puzzle() !== old && !document.querySelector("dialog"));
      }
    }, count);

  await deal(30);
  const warm = await measure();
  await deal(200);
  // The browser may hold the last board until it has drawn again. A leak would never go.
  await expect(async () => {
    const after = await measure();
    expect(after.wasm).toBeLessThanOrEqual(warm.wasm + 2 * 65536);
    for (const kind of ["nodes", "jsEventListeners", "heap"]) expect(after[kind], kind).toBeLessThan(warm[kind] * 1.5);
    expect(page.workers().length).toBeLessThanOrEqual(3);
  }).toPass({ timeout: 15_000 });
});
