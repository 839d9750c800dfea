// The choice of language, and that every word follows it and has room.
import { parse, serialize, Visitor } from "@fluent/syntax";
import { catalogue } from "../../scripts/lib/catalogues.js";
import { expect, test } from "./support/app.js";
import { fillOne } from "./support/habit.js";
import { tour, withIcon } from "./support/tour.js";

const TOUR_MILLIS = 300_000;

/** A message of one line, with no arguments. */
const message = (code, id) => catalogue(code).match(new RegExp(`^${id} = (.*)$`, "m"))[1];

for (const [locale, code, lang] of [["de-AT", "de", "de-AT"], ["it-IT", "en", "en"]]) {
  test.describe(locale, () => {
    test.use({ locale });

    test(`the browser's language gives ${code}, and no other catalogue is fetched`, async ({ app, page }) => {
      await app.play("#/sudoku/4/easy");
      await expect(app.button(message(code, "screen-pause"))).toBeVisible();
      await expect(page.locator("html")).toHaveAttribute("lang", lang);
      const fetched = app.server.requests.map(({ path }) => path).filter((path) => path.startsWith("locales/"));
      expect(fetched).toEqual([`locales/${code}.txt`]);
    });
  });
}

test.describe("installed", () => {
  test.use({ serviceWorkers: "allow" });

  test("a choice takes effect at once and offline, keeps the game, and lasts", async ({ app, page }) => {
    await app.play("#/sudoku/4/easy");
    await fillOne(app);
    const [{ moves }, blanks] = [await app.save(), await app.blanks()];
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 });
    app.server.failRequests();

    await app.title().tap();
    await withIcon(page.getByRole("dialog"), "settings").tap();
    await page.getByRole("combobox", { name: message("en", "language-title") }).selectOption("ja");
    await expect(page.getByRole("dialog", { name: message("ja", "nav-settings") })).toBeVisible();
    await page.getByRole("dialog").getByRole("button", { name: message("ja", "close") }).tap();
    const expectTheGameInJapanese = async () => {
      await expect(app.button(message("ja", "screen-pause"))).toBeVisible();
      expect([(await app.save()).moves, await app.blanks()]).toEqual([moves, blanks]);
    };
    await expectTheGameInJapanese();
    await app.reload();
    await expectTheGameInJapanese();
  });
});

// 1 February 2026 is a Sunday.
for (const [locale, first, blanks, title] of [
  ["en-US", "Su", 0, "Sunday, February 1, 2026"],
  ["en-GB", "Mo", 6, "Sunday 1 February 2026"],
  ["de-DE", "Mo", 6, "Sonntag, 1. Februar 2026"],
]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("the calendar has the locale's dates and first day", async ({ app, page }) => {
      await app.open("#/today/archive/2026-02-01");
      await expect(page.locator(".calendar-days > b").first()).toHaveText(first);
      await expect(page.locator(".calendar-days > span")).toHaveCount(blanks);
      await expect(page.locator(".archive-day h2")).toHaveText(title);
    });
  });
}

/** English in full-width letters, which are not ASCII but can still be read in a failure. */
function pseudoCatalogue() {
  const widen = (letter) => (letter.length > 1 ? letter : String.fromCharCode(letter.charCodeAt(0) + 0xfee0));
  class Widener extends Visitor {
    visitTextElement(text) {
      text.value = text.value.replace(/[a-z]/gi, widen);
    }
    visitPlaceable({ expression }) {
      if (expression.type !== "StringLiteral") this.visit(expression);
      else expression.value = expression.value.replace(/\\u\w{4}|[a-z]/gi, widen);
    }
  }
  const resource = parse(catalogue("en"), {});
  new Widener().visit(resource);
  return serialize(resource, {});
}

/** The words that rightly come from no catalogue: the app's name, the languages' own names, and dates. */
function otherWords() {
  const dates = Array.from({ length: 12 }, (_, month) => new Date(2026, month, 1));
  const names = dates.flatMap((date) => [{ month: "long" }, { weekday: "long" }].map((part) => date.toLocaleDateString("en", part)));
  const ofDates = names.flatMap((name) => [name, name.slice(0, 3), name.slice(0, 2)]);
  return ["Gridlings", "English", "Español", "Deutsch", "Français", ...ofDates];
}

/** Runs in the page. A single letter is part of a name such as r4c6. */
function englishLeft(allowed) {
  const texts = [document.title];
  for (const element of document.querySelectorAll(".app, .app *:not(style, code, textarea)")) {
    texts.push(...["aria-label", "aria-valuetext", "title", "placeholder", "alt"].map((name) => element.getAttribute(name) ?? ""));
    texts.push(...[...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data));
    texts.push(...["::before", "::after"].flatMap((part) => getComputedStyle(element, part).content.match(/".*"/) ?? []));
  }
  return texts.filter((text) => text.match(/[a-zñç]{2,}/gi)?.some((word) => !allowed.includes(word)));
}

/** Runs in the page. It lists the words that pass the edge of the page, of their button, or of a box that hides them. */
function cutOff() {
  const isCut = (node) => {
    const range = document.createRange();
    range.selectNodeContents(node);
    const words = range.getBoundingClientRect();
    let [across, down, cut] = [true, true, false];
    for (let box = node.parentElement; box !== document.body; box = box.parentElement) {
      const [style, edge] = [getComputedStyle(box), box.getBoundingClientRect()];
      if (style.display === "contents") continue;
      const hides = (overflow) => /hidden|clip/.test(overflow);
      // It is only for a screen reader.
      if (hides(style.overflowX) && edge.width <= 1) return false;
      const isWalled = hides(style.overflowX) || box.matches("button, .button, .sheet-body, .tutor-body");
      cut ||= across && isWalled && (words.left < edge.left - 1 || words.right > edge.right + 1);
      // A line's box is a little taller than its letters.
      cut ||= down && hides(style.overflowY) && words.bottom > edge.bottom + parseFloat(style.fontSize) / 3;
      across &&= !/auto|scroll/.test(style.overflowX);
      down &&= !/auto|scroll/.test(style.overflowY);
      if (box.matches("dialog")) break;
    }
    return words.width > 0 && (cut || (across && (words.left < -1 || words.right > innerWidth + 1)));
  };
  const shown = [...document.querySelectorAll(".app *:not(svg *, option)")].filter((element) => element.checkVisibility());
  const nodes = shown.flatMap((element) => [...element.childNodes]);
  const faults = nodes.filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim() && isCut(node)).map((node) => node.data);
  const { scrollWidth, clientWidth } = document.documentElement;
  return scrollWidth > clientWidth ? [...faults, `${location.hash} is ${scrollWidth} px wide`] : faults;
}

test.describe("every screen", () => {
  test.use({ reducedMotion: "reduce" });
  test.describe.configure({ timeout: TOUR_MILLIS });

  test("has no words but the catalogue's", async ({ app, page }) => {
    const body = pseudoCatalogue();
    await page.route("**/locales/en.txt*", (route) => route.fulfill({ body, contentType: "text/plain; charset=utf-8" }));
    expect(await tour(app, englishLeft, otherWords())).toEqual([]);
  });

  test.describe("in German on a small phone", () => {
    test.use({ locale: "de-DE", viewport: { width: 360, height: 640 } });

    test("has room for its words", async ({ app }) => {
      expect(await tour(app, cutOff)).toEqual([]);
    });
  });
});
