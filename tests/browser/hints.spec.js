import { expect, test } from "./support/app.js";

const tutor = (page) => page.getByRole("region", { name: "Tutor" });

test.use({ viewport: { width: 360, height: 640 } });

/** Reads hints from within the page, which is quick. Gives each page's words, overflow and labels. */
function readHints(page, most) {
  return page.evaluate(async (most) => {
    const find = (selector) => document.querySelector(selector);
    const until = async (look) => {
      while (!look()) await new Promise((resolve) => setTimeout(resolve, 5));
    };
    const pages = [];
    for (let hint = 0; hint < most && !find(".finish"); hint++) {
      [...document.querySelectorAll(".toolbar button")].find((button) => button.textContent.includes("Hint")).click();
      await until(() => find(".tutor .primary"));
      while (find(".tutor .primary")) {
        const body = find(".tutor-body");
        pages.push({
          title: body.querySelector("h2").textContent,
          words: body.querySelector("p").textContent,
          hidden: Math.max(body.scrollHeight - body.clientHeight, Math.floor(find(".tutor").getBoundingClientRect().bottom - innerHeight)),
          labels: [...document.querySelectorAll(".stage .cell-name")].map((label) => label.textContent),
        });
        find(".tutor .primary").click();
        await new Promise((resolve) => setTimeout(resolve));
      }
    }
    return pages;
  }, most);
}

for (const [address, title] of [
  ["sudoku/easy/2026-01-05", /Hidden single/],
  ["sudoku/medium/2026-01-05", /Pointing|Claiming/],
  ["sudoku/hard/2026-01-01", /pair|triple/],
  ["queens/medium/2026-01-01", /Blocking/],
  ["queens/hard/2026-01-05", /Locked/],
  ["link/easy/2026-01-05", /Only way/],
  ["link/hard/2026-01-05", /No doubling back/],
]) {
  test(`every page of the hints for ${address} fits a small phone, and labels the cells that it names`, async ({ app, page }) => {
    await app.play(`#/${address}`);
    const pages = await readHints(page, 45);
    expect(pages.some((shown) => title.test(shown.title))).toBe(true);
    expect(pages.filter(({ hidden }) => hidden > 1)).toEqual([]);
    for (const { words, labels } of pages) expect(new Set(labels), words).toEqual(new Set(words.match(/r\d+c\d+/g)));
    await expect(page.locator(".cell-name")).toHaveCount(0);
  });
}

test("a term in a hint opens its meaning", async ({ app, page }) => {
  await app.play("#/link/easy/2026-01-05");
  await app.button("Hint").tap();
  const term = tutor(page).getByRole("button", { name: /^r\dc\d$/ });
  await term.tap();
  await expect(page.locator(".meaning")).toContainText("row 4, column 6");
  await expect(page.locator(".meaning")).toBeInViewport({ ratio: 0.9 });
  await term.tap();
  await expect(page.locator(".meaning")).toHaveCount(0);
});

test("with Auto X off, a Queens hint still shows what the queens rule out", async ({ app, page }) => {
  await app.prefer({ queens_no_auto_marks: true });
  await app.play("#/queens/easy/2026-01-05");
  while (!(await page.locator(".plot .queen").count())) await readHints(page, 1);
  await expect(page.locator(".plot .is-faint")).toHaveCount(0);
  await app.button("Hint").tap();
  await expect(page.locator(".plot .is-faint").first()).toBeVisible();
});

test("Show me opens its log at the present step, and keeps its pace", async ({ app, page }) => {
  await app.play("#/sudoku/easy/2026-01-05");
  await app.more("Show me");
  await page.getByLabel("Seconds a page").selectOption("6 s");
  await app.showMeUntil("8. ");
  await app.button("Log").tap();
  await expect(tutor(page).getByRole("button", { name: /^8\. / })).toBeInViewport({ ratio: 0.9 });
  await app.reload();
  await app.more("Show me");
  await expect(page.getByLabel("Seconds a page")).toHaveValue("6");
});

test("Show me turns a step's pages one at a time, each with its own drawing", async ({ app, page }) => {
  await app.play("#/sudoku/hard/2026-01-01");
  await app.more("Show me");
  await app.button("Pause the steps").tap();
  const [count, placed] = [tutor(page).locator(".count"), page.locator(".cell.as-placed")];
  await expect(count).toHaveText("1 of 3");
  await expect(placed).toHaveCount(0);
  await app.button("Next").tap();
  await app.button("Next").tap();
  await expect(placed).toHaveCount(1);
  expect((await app.save()).hints).toBe(1);
  await app.button("Next").tap();
  await expect(tutor(page).getByRole("heading")).toHaveText(/^2\. /);
  await app.button("Back").tap();
  await expect(count).toHaveText("3 of 3");
});

test("Why follows the first wrong value to a broken rule, on a board without the later ones", async ({ app, page }) => {
  await app.prefer({ numbers_only: true });
  await app.play("#/sudoku/hard/2026-01-01");
  await app.type(8, 2);
  await app.type(1, 8);
  await app.more("Check my board");
  await expect(tutor(page)).toBeInViewport({ ratio: 1 });
  await app.button("Why?").tap();
  await expect(tutor(page)).toContainText("Suppose r1c9 is 3.");
  await expect(page.locator(".stage .cell-name")).toBeInViewport({ ratio: 1 });
  await expect(app.cell(1)).not.toHaveClass(/filled/);
  while (await app.button("Next").count()) await app.button("Next").tap();
  await expect(tutor(page)).toContainText(/But then .* So r1c9 is not 3\./);
  await expect(page.locator(".arrows .shaft").first()).toBeAttached();
  await app.button("Mend it").tap();
  await expect(page.locator(".cell.filled:not(.given)")).toHaveCount(0);
  expect((await app.save()).hints).toBe(2);
});

test("Why also answers for a true candidate that was rubbed out", async ({ app, page }) => {
  await app.prefer({ numbers_only: true });
  await app.play("#/sudoku/hard/2026-01-01");
  await app.more("Fill notes");
  await app.type(8, 8, "Shift+");
  await app.more("Check my board");
  await app.button("Why?").tap();
  await expect(tutor(page)).toContainText("Suppose r1c9 is not 9.");
});

for (const address of ["sudoku/hard/2026-01-01", "queens/easy/2026-01-05", "link/easy/2026-01-05"]) {
  test(`a hint for ${address} leads to its lesson, and is open at the same page on return`, async ({ app, page }) => {
    await app.play(`#/${address}`);
    await app.button("Hint").tap();
    const [lesson, words] = [tutor(page).getByRole("link", { name: /^Lesson/ }), page.locator(".tutor-body")];
    await expect(words).toContainText("Where to look");
    await expect(lesson).toHaveCount(0);
    await app.button("Which technique?").tap();
    await app.button("Show why").tap();
    const left = await words.textContent();
    await lesson.tap();
    await expect(tutor(page)).toHaveCount(0);
    await page.getByRole("link", { name: "Back to your game" }).tap();
    await expect(words).toHaveText(left);
    await expect(page.locator(".stage :is(.as-area, .is-area, .is-pattern)").first()).toBeVisible();
    expect((await app.save()).hints).toBe(1);

    await lesson.tap();
    await expect(tutor(page)).toHaveCount(0);
    await page.reload();
    await page.getByRole("link", { name: "Back to your game" }).tap();
    await expect(words).toHaveText(left);
    expect((await app.save()).hints).toBe(1);
    await app.reload();
    await expect(tutor(page)).toHaveCount(0);
  });
}

test("a hint says what its technique's name means", async ({ app, page }) => {
  await app.play("#/queens/easy/2026-12-31");
  await app.button("Hint").tap();
  await app.button("Which technique?").tap();
  await expect(tutor(page)).toContainText("Confinement. A region lies in one line, or the reverse.");
});
