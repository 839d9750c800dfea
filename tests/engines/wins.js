// Each game, played to a win in Firefox and in WebKit. Run it with scripts/test-engines.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { after, before, describe, it } from "node:test";
import { daily } from "../browser/support/almanac.js";
import { startServer } from "../browser/support/server.js";
import { launch } from "./webdriver.js";

const ENGINES = {
  Firefox: ["geckodriver", { "moz:firefoxOptions": { args: ["-headless"] } }],
  WebKit: ["WebKitWebDriver", {}],
};

const cell = (index) => `[role=gridcell][data-cell="${index}"]`;
const symbolAt = (solution, index) => solution.charCodeAt(index + 1) - "a".charCodeAt(0);
const blanks = (browser) => browser.run(() => [...document.querySelectorAll("[role=gridcell]:not(.filled)")].map((cell) => Number(cell.dataset.cell)));

async function stillness() {
  await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
  await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
}

async function byKeys(browser, { solution }) {
  for (const index of await blanks(browser)) {
    await browser.run((selector) => document.querySelector(selector).focus(), cell(index));
    await browser.press(`${symbolAt(solution, index) + 1}`);
  }
}

const GAMES = {
  async "sudoku/easy"(browser, { solution }) {
    for (const index of await blanks(browser)) await browser.drag(cell(index), ".hub", `.faces .inner[data-symbol="${symbolAt(solution, index)}"]`);
  },
  async "queens/easy"(browser, { solution }) {
    for (const index of solution.match(/\d+/g).flatMap((index) => [index, index])) await browser.drag(cell(index));
  },
  async "link/easy"(browser, { puzzle, solution }) {
    const strides = { u: -puzzle.indexOf("/"), d: puzzle.indexOf("/"), l: -1, r: 1 };
    for (const [pair, move] of solution.split(" ").entries()) {
      const path = [puzzle.replaceAll("/", "").indexOf(String.fromCharCode(65 + pair))];
      for (const way of move.split(":")[1]) path.push(path.at(-1) + strides[way]);
      await browser.drag(...path.map(cell));
    }
  },
  async countdown(browser, { solution }) {
    for (const [, sign, tile] of solution.matchAll(/([-+*/]?)T(\d)/g)) {
      if (sign) await browser.press(sign);
      await browser.drag(cell(tile));
    }
  },
  async "multiverse/easy"(browser, deal) {
    for (let universe = 0; universe < 9; universe++) {
      await browser.drag(`.universe-key:nth-child(${universe + 1})`);
      await browser.find(cell(universe * 81));
      await byKeys(browser, deal);
    }
  },
  "variant/easy": byKeys,
};

for (const [engine, [driver, capabilities]] of Object.entries(ENGINES)) {
  describe(engine, () => {
    let server, browser;
    before(async () => {
      [server, browser] = [await startServer(), await launch(driver, capabilities)];
      // A device with a mouse starts with the pad, and the Sudoku is played by dial.
      await browser.open(server.url);
      await browser.run(() => localStorage.setItem("gridlings:settings", JSON.stringify({ version: 1, input: "dial" })));
      await browser.open("about:blank");
    });
    after(() => Promise.all([browser?.close(), server.close()]));

    const save = async (path) => JSON.parse(await browser.run((key) => localStorage[key], `gridlings:game:${path}`));

    async function open(path) {
      await browser.open(`${server.url}#/${path}`);
      await browser.find(`.game-${path.split("/")[0]} [role=gridcell]`);
      return (await save(path)).deal;
    }

    async function photograph(name) {
      // WebKit leaves whatever is animating out of a screenshot.
      await browser.run(stillness);
      mkdirSync("test-results", { recursive: true });
      writeFileSync(`test-results/${engine}-${name}.png`, await browser.screenshot(), "base64");
    }

    for (const [series, play] of Object.entries(GAMES)) {
      it(`wins ${series}`, async () => {
        const path = `${series}/2026-01-01`;
        await play(browser, await open(path));
        await browser.find(".finish");
        await photograph(series.split("/")[0]);
        assert.match((await save(path)).result, new RegExp(`^2026-01-01\\|${series}\\|\\d+\\|\\|late`));
      });
    }

    it("deals a modern variant in the worker, and wins it with a hint", async () => {
      const path = "variant/easy/practice/size=6,clues=thermo,clues=arrow";
      await browser.open("about:blank");
      const deal = await open(path);
      assert.match(deal.puzzle, /\.thermo_/);
      assert.match(deal.puzzle, /\.arrow_/);
      await browser.click("Hint");
      await browser.click("Which technique?");
      await browser.click("Show why");
      await photograph("hint");
      while ((await browser.click("Next", "Apply")) === "Next");
      assert.equal((await save(path)).played, 1);
      await byKeys(browser, deal);
      await browser.find(".finish");
      assert.match((await save(path)).result, /\|variant\/easy\|\d+\|1\|/);
    });

    it("starts again with the host gone, and deals a puzzle", async () => {
      await browser.run(() => navigator.serviceWorker.ready.then(() => true));
      server.failRequests();
      await browser.open("about:blank");
      const { puzzle } = await open("sudoku/medium/2026-01-01");
      assert.equal(puzzle, daily("sudoku/medium", "2026-01-01"));
      await browser.open("about:blank");
      assert.equal((await open("queens/medium/practice")).grade.level, "medium");
      await browser.open(`${server.url}#/today`);
      await browser.find(".play-cards");
      await photograph("today");
    });
  });
}
