// The fixtures that every browser test uses: a host for the build, and a player's hands on the page.
import { test as base, expect } from "@playwright/test";
import { startServer } from "./server.js";

export { expect };

/** The app, once its second module has come or has failed to. */
const LOADED = ".app:not([data-loading])";

export class App {
  constructor(page, server) {
    this.page = page;
    this.server = server;
  }

  async open(hash = "") {
    await this.page.goto(this.server.url + hash);
    await this.loaded();
  }

  async loaded() {
    await this.page.locator(LOADED).waitFor();
  }

  /** Opens a game and waits for its board. */
  async play(hash = "#/sudoku") {
    await this.open(hash);
    await this.board();
  }

  async board() {
    await this.page.locator(`${LOADED} .play .toolbar`).waitFor({ state: "attached", timeout: 60_000 });
  }

  async reload() {
    await this.page.reload();
    await this.board();
  }

  /** Stores settings before the app first starts. */
  async prefer(settings) {
    await this.page.addInitScript((text) => {
      localStorage["gridlings:settings"] ??= text;
    }, JSON.stringify({ version: 1, ...settings }));
  }

  button(name, options = { exact: true }) {
    return this.page.getByRole("button", { name, ...options });
  }

  cell(index) {
    return this.page.locator(`[role=gridcell][data-cell="${index}"]`);
  }

  /** What a screen reader hears of every cell, which is all that a board holds. */
  labels() {
    return this.page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.getAttribute("aria-label")));
  }

  /** Chooses a button from the More sheet. */
  async more(name) {
    await this.button("More").tap();
    await this.page.getByRole("dialog").getByRole("button", { name, exact: true }).tap();
  }

  /** Turns Show me's pages, from within the page as there are many, until the heading starts with `heading`. */
  async showMeUntil(heading) {
    await this.page.locator(".tutor h2").waitFor();
    await this.page.evaluate(async (heading) => {
      const words = () => document.querySelector(".tutor-body").textContent;
      while (!document.querySelector(".tutor h2").textContent.startsWith(heading)) {
        const before = words();
        document.querySelector(".tutor .primary").click();
        while (words() === before) await new Promise((resolve) => setTimeout(resolve, 5));
      }
    }, heading);
  }

  /** The title of the game on show: its name and level, then "Daily · 14 Mar" or "Practice". */
  title() {
    return this.page.locator(".game-title");
  }

  /** Follows a link in the sheet that a game's title opens. Where the game has sizes, a level needs one, as in "6×6". */
  async pick(name, size) {
    await this.title().tap();
    const sheet = this.page.getByRole("dialog");
    await (size ? sheet.getByRole("group", { name: size }) : sheet).getByRole("link", { name, exact: true }).tap();
  }

  /** Opens Settings, from a page or from a game. */
  async settings() {
    if (await this.page.locator(".playing").count()) await this.title().tap();
    await this.button("Settings").tap();
  }

  /** Opens the game's sheet, and gives back its line of details: the grade and the count of puzzles solved. */
  async details() {
    await this.title().tap();
    return this.page.getByRole("dialog").locator(".facts");
  }

  /** Goes to one of the five destinations. */
  async go(name) {
    await this.page.getByRole("navigation", { name: "Main" }).getByRole("link", { name }).tap();
  }

  /** On Today, opens the sheet with all of a game's dailies. */
  async levels(game) {
    await this.button(new RegExp(`: more ${game}$`)).tap();
    return this.page.getByRole("dialog");
  }

  /** Everything in localStorage. */
  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  /** The save of the game last opened. */
  async save() {
    const stored = await this.stored();
    return JSON.parse(stored[`gridlings:${JSON.parse(stored["gridlings:settings"]).recent[0]}`]);
  }

  /** For a digit grid: `{cell, symbol}` for each empty cell in view, symbols counting from 0. */
  async blanks() {
    const solution = (await this.save()).deal.solution.slice(1);
    const empty = this.page.locator("[role=gridcell]:not(.filled)");
    const cells = await empty.evaluateAll((cells) => cells.map((cell) => Number(cell.dataset.cell)));
    return cells.map((cell) => ({ cell, symbol: solution.charCodeAt(cell) - "a".charCodeAt(0) }));
  }

  async centre(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Sends a real touch event: "touchStart", "touchMove", "touchEnd" or "touchCancel". */
  async touch(type, ...touchPoints) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** One finger down at the first point, through the others, and up. */
  async drag(first, ...others) {
    await this.touch("touchStart", first);
    for (const point of others) await this.touch("touchMove", point);
    await this.touch("touchEnd");
  }

  /** Presses a cell and drags to a symbol on the dial's "inner" or "outer" ring, leaving the finger down. */
  async aimDial(cell, symbol, ring = "inner") {
    await this.touch("touchStart", await this.centre(this.cell(cell)));
    const { hub, face } = await this.page.locator(".dial").evaluate((dial, selector) => {
      dial.getAnimations().forEach((animation) => animation.finish());
      const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
      return { hub: middle(dial.getBoundingClientRect()), face: middle(dial.querySelector(selector).getBoundingClientRect()) };
    }, `.faces .${ring}[data-symbol="${symbol}"]`);
    // Near an edge the finger may start on the very segment it wants, so it passes through the hub.
    await this.touch("touchMove", hub);
    await this.touch("touchMove", face);
    return hub;
  }

  async dial(cell, symbol, ring = "inner") {
    await this.aimDial(cell, symbol, ring);
    await this.touch("touchEnd");
  }

  /** Taps a cell and types a symbol's digit. */
  async type(cell, symbol, modifier = "") {
    await this.cell(cell).tap();
    await this.page.keyboard.press(`${modifier}Digit${symbol + 1}`);
  }

  /** Taps a share button, and gives back what reached the clipboard. */
  async share(name = "Share") {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.button(name).tap();
    await expect(this.page.locator(".toast")).toHaveText("Copied to the clipboard");
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async solved() {
    await expect(this.page.getByRole("heading", { name: "Solved!" })).toBeVisible();
  }
}

export const test = base.extend({
  sitePath: ["/games/gridlings/", { option: true }],

  server: async ({ sitePath }, use) => {
    const server = await startServer(sitePath);
    await use(server);
    await server.close();
  },

  /** Any uncaught error, broken security policy or request to another origin fails the test. */
  app: async ({ page, context, server }, use) => {
    const app = new App(page, server);
    app.faults = [];
    context.on("weberror", (error) => app.faults.push(error.error().message));
    context.on("console", (line) => /Content.Security.Policy/.test(line.text()) && app.faults.push(line.text()));
    context.on("request", (request) => {
      if (request.url().startsWith("http") && !request.url().startsWith(server.url)) app.faults.push(request.url());
    });
    await use(app);
    expect(app.faults).toEqual([]);
  },
});
