import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect, test } from "./support/app.js";

const SOLUTION = "1234341221434321";
const RULES = "Normal sudoku rules apply. A red line is a snake.";

/** SudokuPad's data for a 4x4 with the usual boxes. */
function puzzle(metadata, rest = {}, givens = "") {
  const places = [0, 1, 2, 3];
  const cells = places.map((row) => places.map((column) => (/\d/.test(givens[4 * row + column]) ? { value: givens[4 * row + column] } : {})));
  const regions = places.map((box) => places.map((at) => [(box & 2) + (at >> 1), 2 * (box & 1) + (at & 1)]));
  return JSON.stringify({ cells, regions, metadata: { title: "Snakes", author: "Ann", rules: RULES, ...metadata }, ...rest });
}

async function paste(app, text) {
  await app.open("#/import");
  await app.page.getByLabel("Puzzle text or link").fill(text);
  await app.button("Import").tap();
}

async function play(app, text) {
  await paste(app, text);
  await app.button("Play").tap();
  await app.board();
}

async function enter(app, digits) {
  for (const [cell, digit] of [...digits].entries()) if (digit !== ".") await app.type(cell, digit - 1);
}

test("a puzzle with unknown rules is drawn as data, has no tutor, and is won by its stored solution", async ({ app, page }) => {
  const lines = [{ wayPoints: [[0.5, 0.5], [1.5, 1.5]], color: "#ff0000", thickness: 10, onload: "alert(1)" }];
  const overlays = [{ center: [-0.5, 0.5], text: "<b>7</b>" }];
  await play(app, puzzle({ solution: SOLUTION, msgcorrect: "Hiss!" }, { lines, overlays }, "12343412"));
  await expect(page.getByRole("region", { name: "The setter's rules" })).toContainText(RULES);
  await expect(page.locator(".stage path.cosmetic")).toHaveCSS("stroke", "rgb(255, 0, 0)");
  await expect(page.locator(".stage text.cosmetic")).toHaveText("<b>7</b>");
  await expect(app.cell(5)).toHaveAccessibleName(/on a line in red/);
  await expect(app.button("Hint")).toHaveCount(0);
  await enter(app, "........43212143");
  await expect(page.locator(".toast")).toHaveText(/not the setter's solution/);
  await app.reload();
  await app.button("Check").tap();
  await expect(page.getByRole("region", { name: "Tutor" })).toContainText("wrong values in 8 cells");
  await app.button("Close the tutor").tap();
  await enter(app, "........21434321");
  await app.solved();
  await expect(page.getByRole("region", { name: "Result" })).toContainText("Hiss!");
});

test("with no stored solution the player finishes, and is told what was not checked", async ({ app, page }) => {
  await play(app, puzzle({}, {}, "12343412"));
  await enter(app, "........43212143");
  await expect(page.getByRole("region", { name: "Tutor" })).toContainText("other rules could not be checked");
  await app.button("I have finished").tap();
  await expect(page.getByRole("heading", { name: "Finished" })).toBeVisible();
  await app.reload();
  await expect(app.cell(8)).toHaveAccessibleName(/column 1, 4/);
});

test("a right value clears the fog around it, and uncovers a given", async ({ app }) => {
  await play(app, puzzle({ solution: SOLUTION }, { foglight: [[3, 3]] }, ".2"));
  const fogged = async () => (await app.labels()).filter((label) => label.endsWith("in fog")).length;
  await app.type(0, 2);
  expect(await fogged()).toBe(15);
  await expect(app.cell(1)).toHaveAccessibleName(/empty/);
  await app.type(0, 0);
  expect(await fogged()).toBe(11);
  await expect(app.cell(1)).toHaveAccessibleName(/2, given/);
});

test.describe("a short link", () => {
  const ADDRESS = "https://sudokupad.app/api/puzzle/ann/snakes";

  /** Sends every request for SudokuPad to a stand-in on loopback, which knows one puzzle if `isUp`. */
  async function withStandIn(app, isUp, steps) {
    const asked = [];
    const standIn = createServer((request, response) => {
      asked.push(request.url);
      response.writeHead(isUp ? 200 : 503, { "Access-Control-Allow-Origin": "*" }).end(puzzle({ solution: SOLUTION }));
    });
    await new Promise((listening) => standIn.listen(0, "127.0.0.1", listening));
    await app.page.context().route("https://sudokupad.app/**", async (route) => {
      const url = `http://127.0.0.1:${standIn.address().port}${new URL(route.request().url()).pathname}`;
      await route.fulfill({ response: await route.fetch({ url }) });
    });
    try {
      await paste(app, "https://sudokupad.app/ann/snakes?setting-nogrid=1");
      await expect(app.button("Fetch from SudokuPad")).toBeVisible();
      expect(asked).toEqual([]);
      await app.button("Fetch from SudokuPad").tap();
      await steps();
      expect(asked).toEqual(["/api/puzzle/ann/snakes"]);
      expect(app.faults.splice(0)).toEqual([ADDRESS]);
    } finally {
      standIn.closeAllConnections();
      standIn.close();
    }
  }

  test("is fetched only on a tap", async ({ app, page }) => {
    await withStandIn(app, true, async () => {
      await app.button("Play").tap();
      await expect(page.getByRole("region", { name: "The setter's rules" })).toContainText(RULES);
    });
  });

  test("that cannot be fetched shows how to paste its data", async ({ app, page }) => {
    await withStandIn(app, false, async () => {
      await expect(page.getByRole("link", { name: "Open the puzzle's data at SudokuPad." })).toHaveAttribute("href", ADDRESS);
      await paste(app, puzzle({ solution: SOLUTION }));
      await expect(app.button("Play")).toBeVisible();
    });
  });
});

test.describe("the designer", () => {
  async function tool(app, name) {
    await app.button("All tools").tap();
    await app.page.getByRole("dialog").getByRole("button", { name, exact: true }).tap();
  }

  async function select(app, ...cells) {
    for (const cell of cells) await app.cell(cell).tap();
  }

  test("makes a foggy puzzle with a drawing and rules of its own, which SudokuPad's link brings back", async ({ app, page }) => {
    await app.open("#/design/new/size%3D4");
    await tool(app, "Line");
    await page.getByRole("combobox", { name: "Colour" }).selectOption("Red");
    await select(app, 0, 5);
    await app.button("Draw line").tap();
    await tool(app, "Thermometer");
    await select(app, 1, 2);
    await app.button("Add thermometer").tap();
    await tool(app, "Fog");
    await select(app, 0, 1, 2, 5);
    await app.button("Clear at the start").tap();
    await tool(app, "Own rules");
    await page.getByRole("textbox", { name: "Solution" }).fill(SOLUTION);
    await app.button("Store solution").tap();
    await page.locator(".design-title").tap();
    await page.getByLabel("Note to the solver").fill("A red line is a snake.");
    await page.keyboard.press("Escape");
    await expect(page.locator(".design-verdict")).toContainText("checked against your solution");

    await app.button("Share").tap();
    const download = page.waitForEvent("download");
    await app.button("Save a picture").tap();
    expect(readFileSync(await (await download).path()).subarray(1, 4).toString()).toBe("PNG");
    await app.button("SudokuPad link").tap();
    const link = await app.share("Copy");
    expect(link).toMatch(/^https:\/\/sudokupad\.app\/scl/);

    await play(app, link);
    await expect(page.getByRole("region", { name: "The setter's rules" })).toContainText(/thermometer.*snake/s);
    await expect(app.cell(5)).toHaveAccessibleName(/on a line in red/);
    await expect(app.cell(2)).toHaveAccessibleName(/on a line in/);
    await expect(app.cell(15)).toHaveAccessibleName(/in fog/);
    await enter(app, SOLUTION);
    await app.solved();
  });
});
