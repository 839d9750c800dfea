// Trunk's post_build hook: writes the inline scripts' hashes into the page's Content-Security-Policy,
// the site's address into its preview card, the module's folder, the words that show before the app starts,
// the list of files into sw.js, and the build's id into both.
// A stamped site can be stamped again.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { catalogue, languages } from "./catalogues.js";
import { listFiles } from "./files.js";
import { siteAddress } from "./site-address.js";

const SCRIPT_HASHES = /(?<='wasm-unsafe-eval' )[^;]+/;
const PAGE_BUILD = /unstamped-build|build-[0-9a-f]{16}/;
const WORKER_BUILD = /^const BUILD = .*;$/m;
const MODULE_FOLDER = /app-(unstamped|[0-9a-f]{16})\//g;
const PREVIEW_TAGS = /(?<=<!-- preview -->).*(?=<!-- \/preview -->)/s;
const BOOT_WORDS = /(?<=\/\* words \*\/).*(?=\/\* \/words \*\/)/;
/** Only chat apps fetch the picture, so it is not kept for offline play. */
const PREVIEW = "preview.png";
/** sw.js keeps the almanac by the month. */
const DAYS = "days/";

/** @param {string | Buffer} content */
const integrity = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;

/**
 * @param {string} text
 * @param {RegExp} slot
 * @param {string} value
 */
function fill(text, slot, value) {
  if (!slot.test(text)) throw new Error(`Cannot stamp the build: nothing matches ${slot}`);
  return text.replace(slot, () => value);
}

/** @param {string} page */
function allowInlineScripts(page) {
  const scripts = [...page.matchAll(/<script\b[^>]*>(.*?)<\/script>/gs)];
  // Browsers hash a script after normalising its line endings.
  const hashes = scripts.map(([, source]) => `'${integrity(source.replace(/\r\n?/g, "\n"))}'`);
  return fill(page, SCRIPT_HASHES, hashes.join(" "));
}

/**
 * Open Graph takes only whole addresses, so without the site's there is no picture.
 * @param {string} page
 */
function addPreview(page) {
  const address = siteAddress()?.replaceAll("&", "&amp;");
  const tags = [
    `<meta property="og:url" content="${address}">`,
    `<meta property="og:image" content="${address}${PREVIEW}">`,
    '<meta property="og:image:width" content="1200">',
    '<meta property="og:image:height" content="630">',
    '<meta property="og:image:alt" content="The Gridlings, nine small creatures, beside a Sudoku that is played with them">',
    '<meta name="twitter:card" content="summary_large_image">',
  ];
  return fill(page, PREVIEW_TAGS, address ? tags.join("") : "");
}

/** @param {string} page */
function addBootWords(page) {
  /** @param {string} code */
  const words = (code) => [...catalogue(code).matchAll(/^(boot-[\w-]+) = (.*)$/gm)].map((line) => line.slice(1));
  const table = Object.fromEntries(languages().map((code) => [code, Object.fromEntries(words(code))]));
  return fill(page, BOOT_WORDS, JSON.stringify(table).replaceAll("<", "\\u003c"));
}

/**
 * @param {string} page
 * @param {string} site
 */
function addModuleFolder(page, site) {
  const folder = readdirSync(site).find((name) => name.startsWith("app-"));
  if (!folder) throw new Error("Cannot stamp the build: the page's module is missing");
  return fill(page, MODULE_FOLDER, `${folder}/`);
}

/** @param {string} site */
function stamp(site) {
  /** @param {string} path */
  const read = (path) => readFileSync(join(site, path));
  const written = addModuleFolder(addBootWords(read("index.html").toString()), site);
  const page = fill(addPreview(allowInlineScripts(written)), PAGE_BUILD, "unstamped-build");
  const worker = fill(read("sw.js").toString(), WORKER_BUILD, "const BUILD = null;");
  const paths = listFiles(site).filter((path) => !["index.html", "sw.js", PREVIEW].includes(path) && !path.startsWith(DAYS));
  const files = Object.fromEntries(paths.map((path) => [path, integrity(read(path))]));
  const id = `build-${createHash("sha256").update(JSON.stringify([page, worker, files])).digest("hex").slice(0, 16)}`;
  writeFileSync(join(site, "index.html"), fill(page, PAGE_BUILD, id));
  writeFileSync(join(site, "sw.js"), fill(worker, WORKER_BUILD, `const BUILD = ${JSON.stringify({ id, files })};`));
}

const site = process.env.TRUNK_STAGING_DIR;
if (!site) throw new Error("TRUNK_STAGING_DIR must name the site to stamp");
stamp(site);
