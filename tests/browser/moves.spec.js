// How much of the page a move has the browser lay out. How long that takes is for benches/moves.js.
import { expect, test } from "./support/app.js";

const MOVES = {
  entry: { key: "1", code: "Digit1" },
  undo: { key: "z", code: "KeyZ", ctrlKey: true },
  redo: { key: "y", code: "KeyY", ctrlKey: true },
  erasure: { key: "Backspace", code: "Backspace" },
  note: { key: "!", code: "Digit1", shiftKey: true },
  "entry over a note": { key: "2", code: "Digit2" },
};

/** The number of boxes in those parts of the page that a key has laid out again. */
async function boxesLaidOut(browser, page, key) {
  await browser.startTracing(page, { categories: ["devtools.timeline", "blink.user_timing"] });
  await page.evaluate((key) => {
    document.body.getBoundingClientRect();
    performance.mark("before");
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true }));
    document.body.getBoundingClientRect();
    performance.mark("after");
  }, key);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const [before, after] = ["before", "after"].map((mark) => traceEvents.find(({ name }) => name === mark).ts);
  const layouts = traceEvents.filter(({ name, ts }) => name === "Layout" && before <= ts && ts <= after);
  return layouts.reduce((boxes, { args }) => boxes + args.beginData.totalObjects, 0);
}

for (const game of ["sudoku/hard/2026-01-01", "variant/easy/practice/clues=killer"]) {
  test(`no move lays out the grid or the page: ${game}`, async ({ app, page, browser }) => {
    await app.play(`#/${game}`);
    await app.cell((await app.blanks())[0].cell).focus();
    for (const [move, key] of Object.entries(MOVES)) {
      const boxes = await boxesLaidOut(browser, page, key);
      expect(boxes, move).toBeGreaterThan(0);
      expect(boxes, move).toBeLessThan(81);
    }
  });
}
