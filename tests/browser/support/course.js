// A learner who reads a lesson's board, and answers its drills by last gaps and scanning.
import { expect } from "./app.js";

const keys = (page) => page.locator(".exercise .tray .key");

/** The symbol in each cell, counting from 0, or -1 where it is empty. */
async function values(page) {
  const names = await keys(page).evaluateAll((all) => all.map((key) => key.getAttribute("aria-label")));
  const held = await page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => (cell.matches(".filled") ? cell.getAttribute("aria-label") : "")));
  return held.map((label) => names.findIndex((name) => label.split(", ").slice(2).join(" ").split(" ").includes(name)));
}

/** A last gap if there is one, and else a hidden single, as `{cell, symbol}`. */
export async function single(page) {
  await keys(page).first().waitFor();
  const board = await values(page);
  const size = Math.sqrt(board.length);
  const [side, cells, symbols] = [Math.sqrt(size), [...board.keys()], [...Array(size).keys()]];
  const [row, column] = [(cell) => Math.floor(cell / size), (cell) => cell % size];
  const box = (cell) => Math.floor(row(cell) / side) * side + Math.floor(column(cell) / side);
  const fits = (cell, symbol) => !cells.some((other) => board[other] === symbol && [row, column, box].some((house) => house(other) === house(cell)));
  const gaps = [box, row, column].flatMap((house) => symbols.map((index) => cells.filter((cell) => house(cell) === index && board[cell] < 0)));
  const found = gaps.toSorted((one, other) => one.length - other.length).flatMap((house) => symbols.map((symbol) => ({ symbol, places: house.filter((cell) => fits(cell, symbol)) })));
  const { symbol, places } = found.find(({ places }) => places.length === 1);
  return { cell: places[0], symbol };
}

export async function answer(app, { cell, symbol }) {
  await app.cell(cell).tap();
  await keys(app.page).nth(symbol).tap();
  await app.button(/^Check/).tap();
}

/** Turns the pages of a lesson's idea and its example. */
async function readExample(app) {
  await app.button("Next").waitFor();
  while (await app.button("Next").count()) await app.button("Next").tap();
  await app.button("Your turn").tap();
}

/** From the Learn page, takes a new player through the first chapter. It ends on the last lesson's closing card. */
export async function takeFirstChapter(app) {
  for (let lesson = 0; lesson < 3; lesson += 1) {
    await app.page.getByRole("link", { name: /^(Start|Next lesson):/ }).tap();
    await readExample(app);
    for (const onward of ["Next drill", "Next drill", "Finish"]) {
      await answer(app, await single(app.page));
      await app.button(onward).tap();
    }
    await expect(app.page.getByRole("heading", { name: "Lesson done!" })).toBeVisible();
  }
}
