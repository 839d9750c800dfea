import { expect, test } from "./support/app.js";

const PUZZLE = "...4...9..3672...88.91564.334...1..96.89725.45.2.6.7..261.9.3.7.5..4.8.6.8...3925";

/** Draws a puzzle as a PNG, in base64. A `smudged` cell has an X printed over it. */
function draw(page, { givens = PUZZLE, degrees = 0, dark = false, smudged = -1 } = {}) {
  return page.evaluate(
    ([givens, degrees, dark, smudged]) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 400, height: 400 });
      const pen = canvas.getContext("2d");
      pen.fillStyle = dark ? "#16181d" : "#e9e4d8";
      pen.fillRect(0, 0, 400, 400);
      pen.translate(200, 200);
      pen.rotate((degrees * Math.PI) / 180);
      pen.translate(-162, -162);
      Object.assign(pen, { fillStyle: dark ? "#eee" : "#222", font: "25px sans-serif", textAlign: "center" });
      for (let line = 0; givens && line < 10; line++) {
        const width = line % 3 ? 1 : 3;
        pen.fillRect(36 * line - width / 2, 0, width, 324);
        pen.fillRect(0, 36 * line - width / 2, 324, width);
      }
      [...givens].forEach((given, cell) => {
        const marks = given.replace(".", "") + (cell === smudged ? "X" : "");
        for (const mark of marks) pen.fillText(mark, 36 * (cell % 9) + 18, 36 * Math.floor(cell / 9) + 27);
      });
      return canvas.toDataURL().split(",")[1];
    },
    [givens, degrees, dark, smudged],
  );
}

async function choose(page, options, label = "Take or choose a picture") {
  const buffer = Buffer.from(await draw(page, options), "base64");
  await page.getByLabel(label).setInputFiles({ name: "photo.png", mimeType: "image/png", buffer });
}

/** Pastes or drops a file. */
function hand(page, how, base64, type) {
  return page.evaluate(
    ([how, base64, type]) => {
      const carried = new DataTransfer();
      carried.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], "puzzle", { type }));
      const options = { bubbles: true, cancelable: true, clipboardData: carried, dataTransfer: carried };
      document.body.dispatchEvent(how === "paste" ? new ClipboardEvent(how, options) : new DragEvent(how, options));
    },
    [how, base64, type],
  );
}

const shown = async (page) => (await page.getByRole("gridcell").allTextContents()).map((digit) => digit || ".").join("");
const picture = (page) => page.getByRole("img", { name: /your picture/ });
/** A development build reads slowly. */
const READING = { timeout: 40_000 };

test("a turned photo is read, shown beside its picture, corrected and played", async ({ app, page }) => {
  await app.open("#/import");
  await choose(page, { degrees: 97, smudged: 3 });
  await expect(picture(page)).toBeVisible(READING);
  await expect(page.locator(".cell.as-contrast")).toHaveAttribute("data-cell", "3");
  await app.button("Check r1c4").tap();
  await app.button("4").tap();
  await expect(page.locator(".cell.as-contrast")).toHaveCount(0);
  expect(await shown(page)).toBe(PUZZLE);
  await app.button("Play").tap();
  await app.board();
  expect((await app.save()).deal.puzzle).toBe(PUZZLE);
  await expect(page.locator(".cell.given .digit")).toHaveText([...PUZZLE.replaceAll(".", "")]);
  await page.goBack();
  await expect(picture(page)).toBeVisible();
});

test("a dark screenshot can be pasted, and a picture with no grid does not replace it", async ({ app, page }) => {
  await app.open("#/import");
  await hand(page, "paste", await draw(page, { dark: true }), "image/png");
  await expect(page.getByText("One solution.")).toBeVisible(READING);
  await hand(page, "drop", await draw(page, { givens: "" }), "image/png");
  await expect(page.getByText(/No 9x9 Sudoku grid was found/)).toBeVisible(READING);
  await app.button("Back to the last picture").tap();
  expect(await shown(page)).toBe(PUZZLE);
});

test("a file goes to the reader that suits it, however it came", async ({ app, page }) => {
  await app.open("#/import");
  await page.getByLabel("Open a file").setInputFiles({ name: "a.gif", mimeType: "image/gif", buffer: Buffer.from("GIF89a") });
  await expect(page.getByText(/Only JPEG and PNG/)).toBeVisible();
  await hand(page, "drop", btoa(PUZZLE), "text/plain");
  await expect(page.locator(".import-result").getByText("One solution.")).toBeVisible();
});

test("a puzzle is typed in with a live verdict, and outlasts Clear and a reload", async ({ app, page }) => {
  await app.open("#/import");
  await app.button("Type it in").tap();
  const verdict = page.locator(".givens").getByRole("status");
  await expect(verdict).toHaveText(/at least 17/);
  await app.button("7").tap();
  await app.button("7").tap();
  await expect(verdict).toHaveText(/twice/);
  await app.button("Erase").tap();
  await app.button("Erase").tap();
  await page.keyboard.type(PUZZLE.slice(0, 45).replaceAll(".", " "));
  await expect(verdict).toHaveText(/More than one solution/);
  await page.getByRole("gridcell").nth(54).tap();
  await page.keyboard.press("ArrowUp");
  await page.keyboard.type(PUZZLE.slice(45));
  await app.button("Clear").tap();
  await app.button("Undo clear").tap();
  await page.reload();
  await app.button("Play").tap();
  await app.board();
  expect((await app.save()).deal.puzzle).toBe(PUZZLE);
});
