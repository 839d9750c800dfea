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
  ["sudoku/medium/2026-01-05", /Pointing|Claiming/],
  ["sudoku/hard/2026-01-01", /pair|triple/],
  ["queens/hard/2026-01-05", /./],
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
  await page.getByLabel("Seconds a step").selectOption("6 s");
  for (let step = 2; step <= 8; step++) {
    await app.button("Next").tap();
    await expect(tutor(page).getByRole("heading")).toHaveText(new RegExp(`^${step}\\. `));
  }
  await app.button("Log").tap();
  await expect(tutor(page).getByRole("button", { name: /^8\. / })).toBeInViewport({ ratio: 0.9 });
  await app.reload();
  await app.more("Show me");
  await expect(page.getByLabel("Seconds a step")).toHaveValue("6");
});
