// The Worksheets page, and what its PDF holds.
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/app.js";
import { readPages, scanPage } from "./support/pdf.js";

const choose = (page, group, name) => page.getByRole("group", { name: group, exact: true }).getByRole("button", { name, exact: true }).tap();
const result = (page) => page.getByRole("region", { name: "Your worksheet" });
const print = (page) => page.pdf({ preferCSSPageSize: true });

async function make(app, count) {
  await app.page.getByLabel("How many").fill(String(count));
  await app.button(/^Make (worksheet|new puzzles)$/).tap();
  await expect(result(app.page)).toContainText(`${count} puzzle`, { timeout: 60_000 });
}

/** The digits of each board on a page of two columns, in reading order. A board lies under its caption. */
function boards({ items, size: [width, height] }) {
  // The rules at the foot name puzzles too.
  const captions = items.filter(({ text, y }) => /^No\. \d+/.test(text) && y < height * 0.8).sort((one, other) => one.y - other.y || one.x - other.x);
  const isUnder = (item, caption) => item.x < width / 2 === caption.x < width / 2 && item.y > caption.y + 1;
  const digits = items.filter(({ text }) => /^\d[\d ]*$/.test(text)).sort((one, other) => Math.round(one.y - other.y) || one.x - other.x);
  const own = (caption) => digits.filter((digit) => captions.findLast((other) => isUnder(digit, other)) === caption);
  return captions.map((caption) => own(caption).map(({ text }) => text.replaceAll(" ", "")).join(""));
}

test("a worksheet has its puzzles, then their answers, and each code opens its puzzle with the tutor", async ({ app, page, server }) => {
  await app.open("#/make");
  await page.getByRole("link", { name: "Worksheets" }).tap();
  await choose(page, "Puzzles", "Sudoku 6×6");
  await choose(page, "Puzzles", "Sudoku 9×9");
  await choose(page, "Levels", "Medium");
  await page.getByLabel("Heading").fill("Class <b>4</b>");
  await make(app, 5);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  const pdf = await print(page);
  const pages = await readPages(pdf);
  expect(pages.map(({ size }) => size)).toEqual(Array(3).fill([210, 297]));
  expect(pages.map(({ words }) => words.includes("Answers"))).toEqual([false, false, true]);
  expect(pages[0].words).toContain("Class <b>4</b>");
  expect(pages[0].words).toContain("Every row, column and box holds 1 to 6 once each.");
  expect(pages[0].words.match(/Easy|Medium/g)).toEqual(["Easy", "Easy", "Easy", "Medium"]);

  const scans = [await scanPage(pdf, 0), await scanPage(pdf, 1)];
  const links = scans.flatMap(({ codes }) => codes.map(({ text }) => text));
  const [givens, answers] = [[...boards(pages[0]), ...boards(pages[1])], boards(pages[2])];
  expect([new Set(links).size, givens.length, answers.length]).toEqual([5, 5, 5]);
  expect(scans[0].coloured).toBe(false);
  expect(scans[0].ink).toBeLessThan(0.1);
  for (const [index, link] of links.entries()) {
    expect(link.startsWith(`${server.url}#/play/sudoku/`)).toBe(true);
    await page.goto("about:blank");
    await app.play(new URL(link).hash);
    const { puzzle, solution } = (await app.save()).deal;
    expect(givens[index]).toBe(puzzle.replace(/\D/g, ""));
    expect(answers[index]).toBe([...solution.slice(1)].map((letter) => letter.charCodeAt(0) - 96).join(""));
  }
  await app.button("Hint").tap();
  await expect(page.locator(".cell.as-area")).not.toHaveCount(0);
});

test("the paper and the count to a page change the pages, and keep the puzzles", async ({ app, page }) => {
  await app.open("#/worksheets");
  await make(app, 7);
  const first = (await scanPage(await print(page), 0)).codes[0].text;
  await choose(page, "Paper", "Letter");
  for (const [perPage, count] of [[1, 7], [2, 4], [4, 2], [6, 2]]) {
    await choose(page, "To a page", String(perPage));
    const pdf = await print(page);
    expect((await readPages(pdf)).map(({ size }) => size)).toEqual(Array(count + 2).fill([216, 279]));
    const { codes } = await scanPage(pdf, 0);
    expect([codes.length, codes[0].text]).toEqual([perPage, first]);
  }
  await page.getByRole("switch", { name: "Answers" }).tap();
  expect(await readPages(await print(page))).toHaveLength(2);
  await page.reload();
  await expect(app.button("Letter")).toHaveAttribute("aria-pressed", "true");
});

test("a worksheet comes back after a reload, with the same puzzles and answers", async ({ app, page }) => {
  await app.open("#/worksheets");
  await make(app, 3);
  const words = async () => (await readPages(await print(page))).map((sheet) => sheet.words);
  const before = await words();
  await page.reload();
  await expect(result(page)).toContainText("3 puzzles");
  expect(await words()).toEqual(before);
});

test("Queens' region numbers and a multiverse's answers are large enough to read", async ({ app, page }) => {
  await app.open("#/worksheets");
  for (const name of ["Sudoku 9×9", "Queens", "Multiverse"]) await choose(page, "Puzzles", name);
  await make(app, 2);
  await page.emulateMedia({ media: "print" });
  const millimetres = (locator, property) => locator.evaluate((element, name) => (parseFloat(getComputedStyle(element)[name]) * 25.4) / 96, property);
  expect(await millimetres(page.locator(".printout .printed-region").first(), "fontSize")).toBeGreaterThan(2.5);
  expect(await millimetres(page.locator(".printout .printed-universes .cell").last(), "width")).toBeGreaterThan(4.4);
});

test("Countdown's answers are true in school arithmetic", async ({ app, page }) => {
  await app.open("#/worksheets");
  for (const name of ["Sudoku 9×9", "Countdown"]) await choose(page, "Puzzles", name);
  await make(app, 12);
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  const answers = page.locator(".printed-sum");
  await expect(answers).toHaveCount(12);
  for (const [sum, target] of (await answers.allTextContents()).map((answer) => answer.split(" = "))) {
    expect(Function(`return ${sum.replaceAll("−", "-").replaceAll("×", "*").replaceAll("÷", "/")}`)(), sum).toBe(Number(target));
  }
});

test("every game prints in black and white with its answer, and a long link's code can be scanned", async ({ app, page }) => {
  await app.open("#/worksheets");
  for (const name of ["Sudoku 9×9", "Queens", "Shape Link", "Countdown"]) await choose(page, "Puzzles", name);
  for (const name of ["Killer", "Windoku", "Greater Than"]) await page.getByLabel("Add a variant").selectOption({ label: name });
  await choose(page, "To a page", "6");
  await make(app, 6);
  const pdf = await print(page);
  const pages = await readPages(pdf);
  const scans = [];
  for (const index of pages.keys()) scans.push(await scanPage(pdf, index));
  const codes = scans.flatMap((scan) => scan.codes);
  expect(codes.map(({ text }) => text.match(/#\/play\/(\w+)/)[1])).toEqual(["queens", "link", "countdown", "variant", "variant", "variant"]);
  expect(Math.max(...codes.map(({ text }) => text.length))).toBeGreaterThan(250);
  expect(Math.min(...codes.map(({ moduleMm }) => moduleMm))).toBeGreaterThan(0.39);
  expect(scans.some(({ coloured }) => coloured)).toBe(false);

  const answers = pages.at(-1);
  const [, regions] = decodeURIComponent(codes[0].text).match(/queens\/(.*)-/);
  expect(answers.items.filter(({ text }) => text === "Q")).toHaveLength(regions.split("/").length);
  const [, target] = decodeURIComponent(codes[2].text).match(/= (\d+)-/);
  expect(answers.words).toContain(`= ${target}`);
  expect(pages[0].words).not.toContain(`= ${target}`);
});

test("a wrong count is refused, and a run shows its progress and can be cancelled", async ({ app, page }) => {
  await app.open("#/worksheets");
  await page.getByLabel("How many").fill("101");
  await app.button("Make worksheet").tap();
  await expect(page.locator(".worksheet-form")).toContainText("from 1 to 100");
  await make(app, 2);
  await page.getByLabel("Add a variant").selectOption({ label: "Giant" });
  await page.getByLabel("How many").fill("100");
  await app.button("Make new puzzles").tap();
  await expect(page.getByRole("progressbar", { name: /Making puzzle ([2-9]|\d\d) of 100/ })).toBeVisible();
  await app.button("Cancel").tap();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await expect(result(page)).toContainText("2 puzzles on 1 page");
});
