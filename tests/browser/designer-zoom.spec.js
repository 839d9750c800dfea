// The designer on a board that is too large to see whole.
import { expect, test } from "./support/app.js";

test("a given is not typed into a cell that is out of view", async ({ app, page }) => {
  await app.open(`#/design/new/${encodeURIComponent("size=16")}`);
  await expect(page).toHaveURL(/#\/design\/[0-9a-f]+$/);
  // The cursor starts in a corner, and zooming closes in on the middle.
  for (let step = 0; step < 3; step++) await app.button("Zoom in").click();
  await expect(app.cell(0)).not.toBeInViewport();
  await page.keyboard.press("5");
  await expect(page.locator(".design-problem")).toContainText("out of view");
  await expect(app.cell(0)).toHaveAccessibleName(/empty/);
  await expect(app.cell(0)).toBeInViewport();
  await page.keyboard.press("5");
  await expect(app.cell(0)).toHaveAccessibleName(/, 5/);
});
