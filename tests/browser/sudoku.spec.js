import { expect, test } from "./support/app.js";
import { press, pressAtOnce } from "./support/games.js";

const CREATURES = ["Fox", "Frog", "Whale", "Bee", "Bunny", "Snail", "Octopus", "Crab", "Owl"];
const another = (symbol) => (symbol + 1) % 9;

/** The cells whose middles lie within a ring of one kind. */
const ringed = (page, kind = ".same-value") =>
  page.locator(`${kind} path`).evaluate((path) =>
    [...document.querySelectorAll("[role=gridcell]")].flatMap((cell, at) => {
      const { x, y, width, height } = cell.getBoundingClientRect();
      const middle = new DOMPoint(x + width / 2, y + height / 2).matrixTransform(path.getScreenCTM().inverse());
      return path.isPointInFill(middle) ? [at] : [];
    }),
  );

test("each cell shows the portrait of its own creature, and an empty one none", async ({ app, page }) => {
  await app.play("#/sudoku/easy/2026-01-01");
  const shown = await page.getByRole("gridcell").evaluateAll(async (cells) => {
    const style = (cell) => getComputedStyle(cell.querySelector(".portrait"));
    const strip = new Image();
    strip.src = JSON.parse(style(cells[0]).backgroundImage.slice(4, -1));
    await strip.decode();
    const source = decodeURIComponent(strip.src.replace(/^.*?,/, ""));
    const root = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
    const outline = (art) => art.firstElementChild.getAttribute("d");
    const creatures = [...document.querySelectorAll("symbol[id^=creature]")].map(outline);
    return cells.map((cell) => {
      // The part of the strip that the cell shows, in the strip's own units.
      const whole = root.viewBox.baseVal.width;
      const width = (whole * 100) / parseFloat(style(cell).backgroundSize);
      const left = ((whole - width) * parseFloat(style(cell).backgroundPositionX)) / 100;
      const frames = [...root.children].map((frame) => [frame, Number(frame.getAttribute("x")) - left]);
      const seen = frames.filter(([, offset]) => Math.abs(offset) < width);
      return [cell.ariaLabel.split(", ")[2], seen.map(([frame, offset]) => [creatures.indexOf(outline(frame)), offset])];
    });
  });
  expect(new Set(shown.map(([name]) => name)).size).toBe(10);
  for (const [name, seen] of shown) expect(seen).toEqual(name === "empty" ? [] : [[CREATURES.indexOf(name), 0]]);
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("today's daily is solved by dial, through an offline reload, and shared", async ({ app, page, context }) => {
    await page.clock.setFixedTime(new Date(2026, 2, 14, 12));
    await app.play();
    await expect(app.title()).toHaveText("Sudoku · Easy Daily · 14 Mar");
    const blanks = await app.blanks();
    for (const { cell, symbol } of blanks.slice(0, 10)) await app.dial(cell, symbol);
    await app.dial(blanks[10].cell, 4, "outer");
    const before = await app.labels();

    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    app.server.failRequests();
    await app.reload();
    expect(await app.labels()).toEqual(before);
    await expect(app.cell(blanks[10].cell)).toHaveAccessibleName(/notes Bunny$/);

    for (const { cell, symbol } of blanks.slice(10)) await app.dial(cell, symbol);
    await app.solved();
    const [title, result, ...rest] = (await app.share()).split("\n");
    expect(title).toBe("Gridlings Sudoku · Easy #73 · 14 Mar 2026");
    expect(result).toMatch(/^✅ \d\d:\d\d · no hints$/);
    expect(rest.at(-1).split("?vs=")[0]).toBe(`${app.server.url}#/sudoku/easy/2026-03-14`);

    await app.button("New practice puzzle").tap();
    await expect(app.title()).toHaveText("Sudoku · Easy Practice");
    await expect(page.locator(".given")).not.toHaveCount(0);
    await expect((await app.details()).locator(".tally")).toHaveText("1 puzzle solved");
  });
});

test("a conflict is ringed and badged, and its entry pops in", async ({ app, page }) => {
  await app.play("#/sudoku/hard/2026-01-01");
  await page.evaluate(() => {
    window.popped = [];
    addEventListener("keyup", () => window.popped.push(...document.getAnimations().flatMap(({ effect }) => effect.target.parentElement.dataset.cell ?? [])));
    const { play } = Animation.prototype;
    Animation.prototype.play = function () {
      this.playbackRate = 0.001;
      play.call(this);
    };
  });
  // The Bee in r1c1 clashes with one in r1c2, and so does the one in r5c2.
  await app.type(1, 3);
  await expect.poll(() => ringed(page, ".conflicts")).toEqual([0, 37]);
  expect(await ringed(page, ".selection")).toEqual([1]);
  expect((await page.locator(".badges path").getAttribute("d")).match(/M\d+ \d+/g)).toEqual(["M0 0", "M100 0", "M100 400"]);
  expect(await page.evaluate(() => window.popped)).toEqual(["1"]);
  await page.keyboard.press("Backspace");
  await expect.poll(() => ringed(page, ".conflicts")).toEqual([]);
  await expect(page.locator(".badges path")).not.toHaveAttribute("d");
});

for (const [name, route, settings] of [
  ["creatures", "#/sudoku/hard/2026-01-01", { toddler: true }],
  ["digits", "#/sudoku/hard/2026-01-01", { numbers_only: true, check_as_you_go: true }],
  ["a killer", "#/variant/easy/practice/clues=killer", {}],
  ["the multiverse", "#/multiverse/easy/2026-01-01", {}],
]) {
  test(`what moves have changed by hand is what a fresh page draws: ${name}`, async ({ app, page }) => {
    const markup = () =>
      page.locator(".stage, .toolbar, .tray, .combinations").evaluateAll((parts) => {
        const outline = (node) => [
          node.nodeValue ?? [...node.attributes].map(({ name, value }) => `${name}=${value}`).sort().join(" "),
          ...[...node.childNodes].map(outline).sort(),
        ];
        return parts.map(outline);
      });
    await app.prefer(settings);
    await app.play(route);
    const keys = ["ArrowRight", "Digit4", "ArrowDown", "Shift+Digit2", "Shift+Digit7", "ArrowRight", "Digit2", "Digit7", "Control+z", "Backspace", "Digit5"];
    for (let round = 0; round < 4; round++) await press(app, ...keys);
    if (name === "the multiverse") for (const universe of [/^Gamma, \d+ of/, /^Alpha, \d+ of/]) await app.button(universe).tap();
    await app.cell(40).focus();
    await expect(app.cell(40)).toHaveAttribute("aria-selected", "true");
    const played = await markup();
    await app.reload();
    await app.cell(40).focus();
    await expect.poll(markup).toEqual(played);
  });
}

test("keys that come with no pause between them each land where they were meant", async ({ app }) => {
  await app.play("#/sudoku/hard/2026-01-01");
  const [first, ...others] = (await app.blanks()).filter(({ cell }) => cell < 9);
  await app.type(first.cell, first.symbol);
  let at = first.cell;
  for (const burst of [others.slice(0, 2), others.slice(2)]) {
    const keys = [];
    for (const { cell, symbol } of burst) {
      keys.push(...Array(cell - at).fill("ArrowRight"), `${symbol + 1}`);
      at = cell;
    }
    await pressAtOnce(app, ...keys, "ArrowDown", "ArrowDown");
    await expect(app.cell(at + 18)).toBeFocused();
    await expect(app.cell(at + 18)).toHaveAttribute("aria-selected", "true");
    await app.cell(at).focus();
  }
  for (const { cell, symbol } of others) await expect(app.cell(cell)).toHaveAccessibleName(new RegExp(`${CREATURES[symbol]}$`));
});

test("a puzzle is solved by keyboard alone, and is then frozen", async ({ app, page }) => {
  await app.play("#/sudoku/medium");
  const answers = new Map((await app.blanks()).map(({ cell, symbol }) => [cell, symbol]));
  await page.keyboard.press("ArrowDown");
  for (let row = 0; row < 9; row++) {
    for (let step = 0; step < 9; step++) {
      const cell = row * 9 + (row % 2 ? 8 - step : step);
      if (answers.has(cell)) await page.keyboard.press(`Digit${answers.get(cell) + 1}`);
      await page.keyboard.press(step === 8 ? "ArrowDown" : row % 2 ? "ArrowLeft" : "ArrowRight");
    }
  }
  await app.solved();
  const [solved, save] = [await app.labels(), await app.save()];
  expect(save.moves).toEqual([]);
  for (const key of ["Control+z", "Backspace", "Digit1"]) await page.keyboard.press(key);
  expect(await app.labels()).toEqual(solved);
  await app.reload();
  await app.solved();
  expect((await app.save()).result).toBe(save.result);
});

test("a tap or a cancelled drag harms nothing, and the hub clears", async ({ app, page }) => {
  await app.play();
  const [{ cell, symbol }] = await app.blanks();
  await app.dial(cell, symbol, "outer");
  await app.dial(cell, symbol);
  await app.cell(cell).tap();
  await app.aimDial(cell, another(symbol));
  await expect(page.locator(".dial-preview")).toHaveText(CREATURES[another(symbol)]);
  await app.touch("touchCancel");
  await expect(app.cell(cell)).toHaveAccessibleName(new RegExp(`${CREATURES[symbol]}$`));

  await app.touch("touchMove", await app.aimDial(cell, symbol));
  await app.touch("touchEnd");
  await expect(app.cell(cell)).toHaveAccessibleName(/empty$/);
  expect((await app.save()).moves).toHaveLength(3);
});

test("the dial works with a mouse and stays on screen in a corner", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.play("#/sudoku/hard/2026-01-01");
  const { cell } = (await app.blanks()).find(({ cell }) => cell % 9 === 0);
  await app.cell(cell).hover();
  await page.mouse.down();
  await page.locator(".dial").evaluate((dial) => dial.getAnimations().forEach((animation) => animation.finish()));
  await expect(page.locator(".dial")).toBeInViewport({ ratio: 1 });
  const { x, y } = await app.centre(page.locator('.faces .inner[data-symbol="2"]'));
  await page.mouse.move(x, y, { steps: 4 });
  await expect(page.locator(".dial-preview")).toBeInViewport({ ratio: 1 });
  await page.mouse.up();
  await expect(app.cell(cell)).toHaveAccessibleName(/Whale/);
});

test("a drag may end over the toolbar, and the dial does not rebuild the board", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.play("#/sudoku/hard/2026-01-01");
  const { cell } = (await app.blanks()).at(-1);
  const pressed = await app.cell(cell).elementHandle();
  await app.dial(cell, 4, "outer");
  await expect(app.cell(cell)).toHaveAccessibleName(/notes Bunny$/);
  await expect(page.locator(".dial")).toHaveCount(0);
  expect(await pressed.evaluate((element) => element.isConnected)).toBe(true);
});

test("notes, erasing, jumps and redo by keyboard", async ({ app, page }) => {
  await app.play();
  const [{ cell, symbol }] = await app.blanks();
  await app.type(cell, symbol, "Shift+");
  await page.keyboard.press(`Digit${symbol + 1}`);
  await page.keyboard.press(`Digit${symbol + 1}`);
  expect((await app.save()).moves).toHaveLength(2);
  await page.keyboard.press("Space");
  await expect(app.cell(cell)).toHaveAccessibleName(new RegExp(`empty, notes ${CREATURES[symbol]}$`));
  await page.keyboard.press("Delete");
  await expect(app.cell(cell)).toHaveAccessibleName(/empty$/);
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Meta+z");
  await expect(app.cell(cell)).toHaveClass(/filled/);
  await page.keyboard.press("Control+Shift+z");
  await expect(app.cell(cell)).toHaveAccessibleName(/notes/);
  for (const [key, centre] of [["q", 10], ["S", 40], ["c", 70], ["E", 16]]) {
    await page.keyboard.press(key);
    await expect(app.cell(centre)).toBeFocused();
  }
});

test("conflicts show at once, and a wrong guess costs no notes", async ({ app, page }) => {
  await app.play("#/sudoku/hard/2026-01-01");
  await app.more("Fill notes");
  const before = await app.labels();
  const { cell } = (await app.blanks())[0];
  const given = before.findIndex((label, at) => label.endsWith("given") && (at % 9 === cell % 9 || at - (at % 9) === cell - (cell % 9)));
  await app.type(cell, CREATURES.findIndex((name) => before[given].includes(name)));
  await expect(app.cell(cell)).toHaveAccessibleName(/conflict/);
  await expect(app.cell(given)).toHaveClass(/conflict/);
  await page.keyboard.press("Backspace");
  expect(await app.labels()).toEqual(before);
});

test("in Dial mode the tray fills only a cell that was just tapped", async ({ app, page }) => {
  await app.play();
  const [{ cell, symbol }] = await app.blanks();
  const key = (symbol) => page.locator(".tray .key").nth(symbol);
  await key(symbol).tap();
  const holders = (await app.labels()).flatMap((label, at) => (label.includes(CREATURES[symbol]) ? [at] : []));
  await expect.poll(() => ringed(page)).toEqual(holders);
  await app.cell(cell).tap();
  const left = parseInt(await key(symbol).locator("small").textContent());
  await key(symbol).tap();
  await expect(key(symbol)).toHaveAccessibleName(`${CREATURES[symbol]}, ${left - 1} left`);
  await expect(key(symbol)).toHaveClass(/holds/);
  await key(another(symbol)).tap();
  await expect(app.cell(cell)).toHaveAccessibleName(new RegExp(`${CREATURES[symbol]}$`));
});

for (const [input, keys] of [["pad-below", ".tray"], ["pad-above", ".tray"], ["popup", ".popup"]]) {
  test(`a 4x4 is solved with the ${input} input`, async ({ app, page }) => {
    await app.prefer({ input });
    await app.play("#/sudoku/4/medium");
    const [tray, board] = [await page.locator(".tray").boundingBox(), await page.getByRole("grid").boundingBox()];
    expect(tray.y < board.y).toBe(input === "pad-above");
    for (const { cell, symbol } of await app.blanks()) {
      await app.cell(cell).tap();
      await page.locator(`${keys} .key`).nth(symbol).tap();
    }
    await app.solved();
  });
}

test("Toddler Mode tints the selection's own row as it does the other cells that are ruled out", async ({ app, page }) => {
  await app.prefer({ toddler: true });
  await app.play("#/sudoku/hard/2026-01-01");
  await page.locator(".given").nth(3).tap();
  const tint = (selector) => page.locator(selector).first().evaluate((cell) => getComputedStyle(cell).backgroundImage);
  const elsewhere = await tint(".barred:not(.related, .filled)");
  expect(elsewhere).toContain("gradient");
  expect(await tint(".barred.related:not(.filled)")).toBe(elsewhere);
});

test("display modes combine, and are remembered", async ({ app, page }) => {
  await app.play();
  const flip = (name) => page.getByRole("switch", { name: new RegExp(`^${name}`) });
  await app.button("More").tap();
  await expect(flip("Black & White")).toBeDisabled();
  for (const name of ["Numbers Only", "Black & White", "Toddler Mode", "Coordinates"]) await flip(name).tap();
  await flip("Numbers Only").tap();
  await expect(flip("Black & White")).toBeDisabled();
  await expect(page.locator(".board-frame")).toHaveClass(/skin-creatures/);
  await flip("Numbers Only").tap();
  await app.reload();
  await expect(page.locator(".board-frame")).toHaveClass(/skin-plain/);
  await expect(page.locator(".given").first()).toHaveText(/^\d$/);
  await expect(page.locator(".row-labels")).toHaveText("123456789");
  await page.locator(".given").first().tap();
  expect(await page.locator(".barred").count()).toBeGreaterThanOrEqual(20);
});
