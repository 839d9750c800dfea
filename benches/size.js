// How much a player downloads.
import { gzipSync } from "node:zlib";
import { table } from "./measure.js";
import { PHONE } from "./phone.js";

const KINDS = {
  "The page's first module": /^app-(?!.*split_deferred)/,
  "The page's second module": /split_deferred/,
  "The worker's module": /^engine/,
  "The almanac": /^almanac/,
};

/**
 * The kilobytes of every file that the page fetches before a daily's board is there.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 */
async function beforeDaily(browser, url) {
  const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
  /** @type {Promise<number>[]} */
  const sizes = [];
  page.on("response", (response) => sizes.push(response.body().then((body) => gzipSync(body).length)));
  // The worker and the page's second module are held back, which shows that the board waits for neither.
  await page.route(/\/worker\.js\?|\/split_deferred\.wasm$/, () => {});
  await page.goto(`${url}#/sudoku/easy`);
  await page.locator(".cell.given").first().waitFor();
  const bytes = (await Promise.all(sizes)).reduce((sum, size) => sum + size);
  await page.close();
  return bytes / 1000;
}

/**
 * The kilobytes of the files that the service worker keeps.
 * @param {string} url
 * @param {RegExp} kind
 */
async function cached(url, kind) {
  const [, build] = (await (await fetch(`${url}sw.js`)).text()).match(/^const BUILD = (.*);$/m) ?? [];
  let bytes = 0;
  for (const path of Object.keys(JSON.parse(build).files).filter((path) => kind.test(path))) {
    bytes += gzipSync(await (await fetch(url + path)).arrayBuffer()).length;
  }
  return bytes / 1000;
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string[]} urls This build's, and then perhaps the baseline's.
 */
export async function size(browser, ...urls) {
  const row = table("Size, KB gzip", ["Files", ...["This build", "Baseline"].slice(0, urls.length)]);
  row("Before a daily is playable", ...(await Promise.all(urls.map((url) => beforeDaily(browser, url)))));
  for (const [name, kind] of Object.entries(KINDS)) {
    row(name, ...(await Promise.all(urls.map((url) => cached(url, kind)))));
  }
}
