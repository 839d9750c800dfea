import { App, expect, test } from "./support/app.js";

async function paste(app, text) {
  await app.page.getByLabel("Puzzle text or link").fill(text);
  await app.button("Import").tap();
}

/** The text of some dailies. */
async function puzzles(app, ...routes) {
  const texts = [];
  for (const route of routes) {
    await app.open("#/help");
    await app.play(route);
    texts.push((await app.save()).deal.puzzle);
  }
  await app.open("#/import");
  return texts;
}

test("a spreadsheet saved as UTF-16 is imported, graded and tutored", async ({ app, page }) => {
  const [puzzle] = await puzzles(app, "#/sudoku/hard");
  const rows = puzzle.match(/.{9}/g).map((row) => [...row].join("\t").replaceAll(".", ""));
  const buffer = Buffer.from(`\ufeffFrom the paper\r\n${rows.join("\r\n")}\r\n`, "utf16le");
  await page.getByLabel("Open a file").setInputFiles({ name: "puzzle.txt", mimeType: "text/plain", buffer });
  await expect(page.getByText(/One solution\. Hard · rating 3\.\d/)).toBeVisible();
  await app.button("Play").tap();
  await app.board();
  expect((await app.save()).deal.puzzle).toBe(puzzle);
  await app.button("Hint").tap();
  await expect(page.getByText("Where to look")).toBeVisible();
});

test("choosing other rules reads an opened file again", async ({ app, page }) => {
  await app.open("#/import");
  // The two 1s see each other only along the diagonal.
  const buffer = Buffer.from(`1${".".repeat(79)}1`);
  await page.getByLabel("Open a file").setInputFiles({ name: "puzzle.sdk", mimeType: "text/plain", buffer });
  await expect(page.locator(".import-result .alarm")).toHaveText(/more than one solution/);
  await page.getByRole("combobox", { name: "Rules for a bare grid" }).selectOption("diagonals=main");
  await expect(page.locator(".import-result .alarm")).toHaveText(/r1c1 and r9c9 clash/);
});

test("a grid with no empty cell is not opened as a game", async ({ app, page }) => {
  await app.open("#/import");
  await paste(app, "1423231441323241");
  await expect(page.locator(".import-result .alarm")).toHaveText(/already complete/);
  await expect(app.button("Play")).toHaveCount(0);
  expect(Object.keys(await app.stored()).filter((key) => key.includes("game:"))).toEqual([]);
});

test("a collection lets the player choose", async ({ app, page }) => {
  const texts = await puzzles(app, "#/sudoku/easy", "#/sudoku/medium");
  await paste(app, texts.join("\n"));
  const previewed = async () => (await page.getByRole("gridcell").allTextContents()).map((digit) => digit || ".").join("");
  await expect(page.getByText("of 2 puzzles")).toBeVisible();
  expect(await previewed()).toBe(texts[0]);
  await app.button("Next puzzle").tap();
  await expect(page.getByText(/One solution\. Medium/)).toBeVisible();
  expect(await previewed()).toBe(texts[1]);
  await app.button("Play").tap();
  await app.board();
  expect((await app.save()).deal.puzzle).toBe(texts[1]);
});

test("the page never offers a puzzle that the box no longer holds, and Back returns to the collection", async ({ app, page }) => {
  const texts = await puzzles(app, "#/sudoku/easy", "#/sudoku/medium");
  const box = page.getByLabel("Puzzle text or link");
  await paste(app, texts.join("\n"));
  await app.button("Next puzzle").tap();
  await expect(page.getByText(/One solution\. Medium/)).toBeVisible();
  await app.button("Play").tap();
  await app.board();
  await page.goBack();
  await expect(page.getByLabel("Puzzle number")).toHaveValue("2");
  await expect(box).toHaveValue(texts.join("\n"));
  await expect(app.button("Play")).toBeVisible();
  await box.fill(texts[0]);
  await expect(app.button("Play")).toHaveCount(0);
  const rules = await page.getByRole("combobox", { name: "Rules for a bare grid" }).locator("option").allTextContents();
  expect(rules.filter((name) => /Killer|Jigsaw|KenKen|Futoshiki|Even|Windoku/.test(name))).toEqual(["Windoku"]);
});

test("a plain Sudoku keeps its setter's words, however long, and is listed by its title", async ({ app, page }) => {
  await app.open("#/import");
  const grid = [".234", "341.", "21.3", "4..1"].map((row) => [...row].map((digit) => (digit === "." ? {} : { value: Number(digit), given: true })));
  await paste(app, JSON.stringify({ size: 4, grid, title: "long ".repeat(20_000), ruleset: "rule\n".repeat(5000) }));
  await expect(app.button("Play")).toBeVisible();
  expect((await page.locator(".import").boundingBox()).height).toBeLessThan(2000);
  await paste(app, JSON.stringify({ size: 4, grid, title: "Tea time", author: "Ada", ruleset: "Take it slowly." }));
  await app.button("Play").tap();
  await app.board();
  await app.button("Rules").tap();
  await expect(page.getByRole("dialog", { name: "Tea time" })).toContainText(/By Ada.*Take it slowly\./);
  await app.open("#/today");
  await expect(page.locator(".leftovers").getByRole("link", { name: /Tea time/ })).toBeVisible();
});

test("a faulty puzzle is left out of a collection, with its cause", async ({ app, page }) => {
  const [easy, medium] = await puzzles(app, "#/sudoku/easy", "#/sudoku/medium");
  await paste(app, [easy, easy.slice(1), medium].join("\n"));
  await expect(page.getByText("of 2 puzzles")).toBeVisible();
  await page.getByText("Left out: 1 part that could not be read").tap();
  await expect(page.getByText(/Line 2: .*80/)).toBeVisible();
  await paste(app, medium);
  await expect(page.getByText(/One solution\. Medium/)).toBeVisible();
  await expect(page.getByText(/Left out/)).toHaveCount(0);
});

test("bad input is refused with its cause, and no game is touched", async ({ app, page }) => {
  const [puzzle] = await puzzles(app, "#/sudoku/easy");
  const before = await app.stored();
  for (const [text, cause] of [
    [puzzle.slice(1), /80/],
    [`11${".".repeat(79)}`, /r1c1 and r1c2 clash/],
    [`12345678.........9${".".repeat(63)}`, /no solution/],
    [`1${".".repeat(80)}`, /more than one solution/],
    ["https://tinyurl.com/abc123xyz", /server/],
    [JSON.stringify({ size: 4, grid: Array(4).fill(Array(4).fill({})), wormhole: [{ cell: "R0C1", value: "5" }] }), /wormhole/],
  ]) {
    await paste(app, text);
    await expect(page.locator(".import-result .alarm")).toHaveText(cause);
  }
  const huge = { name: "huge.sdm", mimeType: "text/plain", buffer: Buffer.alloc(17_000_000, "1") };
  await page.getByLabel("Open a file").setInputFiles(huge);
  await expect(page.locator(".import-result .alarm")).toHaveText(/over 16 MB/);
  expect(await app.stored()).toEqual(before);
});

test("a setter's title is shown as text", async ({ app, page }) => {
  const [puzzle] = await puzzles(app, "#/sudoku/4/easy");
  const grid = puzzle.match(/.{4}/g).map((row) => [...row].map((digit) => (digit === "." ? {} : { value: Number(digit), given: true })));
  await paste(app, JSON.stringify({ size: 4, grid, title: "<img src=x> & co" }));
  await expect(page.getByRole("heading", { name: "<img src=x> & co" })).toBeVisible();
  await expect(page.locator("img")).toHaveCount(0);
});

for (const game of ["sudoku", "queens", "link", "countdown", "multiverse", "variant/easy"]) {
  test(`a ${game} link opens the same puzzle in a fresh profile`, async ({ app, browser }) => {
    await app.play(`#/${game}`);
    const { puzzle } = (await app.save()).deal;
    await app.button("More").tap();
    const link = await app.share("Share link");
    const friend = new App(await browser.newPage(), app.server);
    await friend.play(link.slice(link.indexOf("#")));
    expect((await friend.save()).deal.puzzle).toBe(puzzle);
    await friend.page.close();
  });
}

test("a form that cannot hold the rules says which", async ({ app, page }) => {
  await app.play("#/variant/easy/practice/size=4,clues=kenken");
  await app.more("Copy f-puzzles link");
  await expect(page.getByRole("dialog", { name: "That form cannot hold this puzzle" })).toContainText(/cages/);
});

test("a text that could be two things asks which", async ({ app, page }) => {
  await app.open("#/import");
  await paste(app, "1...\n..2.\n.1..\n...2");
  await expect(page.getByRole("heading", { name: "Which is it?" })).toBeVisible();
  await app.button("Shape Link").tap();
  await expect(page.locator(".import-result").getByRole("heading", { name: "Shape Link" })).toBeVisible();
  await expect(page.getByRole("heading", { name: "Which is it?" })).toHaveCount(0);
});
