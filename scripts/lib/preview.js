// Draws assets/preview.png, the picture on the site's preview card, from the sprite sheet and the app's own colours.
import { readFileSync, writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import UPNG from "upng-js";
import { launchOptions } from "./chromium.js";

const [WIDTH, HEIGHT] = [1200, 630];
const COLOURS = 256;

// A 4x4 Sudoku in mid-game: each cell's creature, or a gap.
const SUDOKU = "01.4.4.110.24.10".split("");
const SELECTED = 6;
// A solved 5x5 Queens: each cell's region, and the cells with a queen.
const REGIONS = "0002200422604426644266888".split("");
const QUEENS = [1, 9, 12, 15, 23];

/** @param {string} id */
const symbol = (id) => `<svg><use href="#${id}"/></svg>`;

const sudoku = SUDOKU.map((value, cell) =>
  value === "." ? `<i class="${cell === SELECTED ? "selected" : ""}"></i>` : `<i style="background: var(--pastel-${value})">${symbol(`creature-${value}`)}</i>`,
);
const queens = REGIONS.map((region, cell) => `<i style="background: var(--realm-${region})">${QUEENS.includes(cell) ? symbol("crown") : ""}</i>`);
const parade = [3, 5, 6, 7, 8].map((creature) => symbol(`creature-${creature}`));

const typeface = readFileSync("assets/fonts/nunito.woff2").toString("base64");

const page = `
  <style>
    ${readFileSync("styles/tokens.css", "utf8")}
    @font-face { font-family: Preview; font-weight: 200 900; src: url(data:font/woff2;base64,${typeface}); }
    body { width: ${WIDTH}px; height: ${HEIGHT}px; margin: 0; overflow: hidden; background: var(--paper); color: var(--ink); font-family: Preview; }
    body > * { position: absolute; margin: 0; }
    .hill { top: 540px; left: -300px; width: 1500px; height: 400px; border-radius: 50%; background: var(--pastel-1); }
    .sun { top: -90px; left: 660px; width: 820px; height: 820px; border-radius: 50%; background: var(--pastel-6); }
    h1 { display: flex; top: 92px; left: 68px; align-items: center; gap: 22px; font-size: 104px; font-weight: 800; letter-spacing: -0.02em; }
    h1 svg { width: 104px; height: 104px; }
    p { top: 240px; left: 72px; font-size: 56px; font-weight: 700; line-height: 1.15; }
    small { display: block; margin-top: 20px; color: var(--ink-soft); font-size: 28px; font-weight: 600; }
    .parade { display: flex; top: 478px; left: 66px; gap: 12px; }
    .parade svg { width: 96px; height: 96px; }
    .parade svg:nth-child(odd) { margin-top: 14px; }
    .board { display: grid; overflow: hidden; border: 5px solid var(--line-thick); border-radius: 26px; background: var(--card); box-shadow: 0 12px 0 var(--tint-grey); }
    .board i { display: grid; place-items: center; box-shadow: inset 0 0 0 1px var(--line-thin); }
    .board svg { width: 78%; height: 78%; }
    .sudoku { top: 58px; left: 738px; grid: repeat(4, 96px) / repeat(4, 96px); rotate: 5deg; }
    .sudoku::before, .sudoku::after { content: ""; position: absolute; inset: 0 calc(50% - 2px); background: var(--line-thick); }
    .sudoku::after { rotate: 90deg; }
    .sudoku .selected { background: var(--tint-selected); box-shadow: inset 0 0 0 7px var(--ring); }
    .queens { top: 388px; left: 650px; grid: repeat(5, 40px) / repeat(5, 40px); border-radius: 18px; rotate: -8deg; }
  </style>
  <div hidden>${readFileSync("assets/sprite.svg", "utf8")}</div>
  <div class="sun"></div>
  <div class="hill"></div>
  <h1>${symbol("logo")}Gridlings</h1>
  <p>Daily puzzles that<br>explain themselves<small>Sudoku, Queens, Shape Link and more</small></p>
  <div class="parade">${parade.join("")}</div>
  <div class="board sudoku">${sudoku.join("")}</div>
  <div class="board queens">${queens.join("")}</div>`;

const browser = await chromium.launch(launchOptions);
const tab = await browser.newPage({ viewport: { width: WIDTH, height: HEIGHT } });
await tab.setContent(`<!doctype html>${page}`);
await tab.evaluate(() => document.fonts.ready);
const screenshot = new Uint8Array(await tab.screenshot());
await browser.close();
const png = Buffer.from(UPNG.encode(UPNG.toRGBA8(UPNG.decode(screenshot.buffer)), WIDTH, HEIGHT, COLOURS));
writeFileSync("assets/preview.png", png);
console.log(`preview.png: ${png.length} bytes`);
