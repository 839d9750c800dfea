// Trunk's pre_build hook: joins styles/*.css, and the creatures' portraits, into the one stylesheet that index.html links.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

const FIRST = ["tokens.css", "base.css"];
const STRING = /("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')/.source;

/**
 * Drops only comments and spare white space, so that no rule can change its meaning.
 * @param {string} css
 */
function minify(css) {
  return css
    .replace(new RegExp(`${STRING}|/\\*.*?\\*/`, "gs"), "$1")
    .replace(new RegExp(`${STRING}|\\s*([{};,])\\s*|\\s+`, "gs"), (_, string, mark) => string ?? mark ?? " ");
}

/** A rule for each creature of the sprite sheet, which shows it as an image in a cell of its hue. */
function portraits() {
  const symbols = readFileSync("assets/sprite.svg", "utf8").matchAll(/<symbol id="creature-(\d)"(.*?)<\/symbol>/gs);
  return [...symbols].map(([, hue, art]) => {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg"${art}</svg>`.replace(/\n\s*/g, "").replaceAll("#", "%23");
    return `.cell.hue-${hue} .portrait { background-image: url('data:image/svg+xml,${svg}'); }`;
  });
}

const names = (existsSync("styles") ? readdirSync("styles") : []).filter((name) => name.endsWith(".css")).sort();
const ordered = new Set([...FIRST.filter((name) => names.includes(name)), ...names]);
const css = [...[...ordered].map((name) => readFileSync(`styles/${name}`, "utf8")), ...portraits()].join("\n");
mkdirSync("target/site", { recursive: true });
writeFileSync("target/site/styles.css", process.env.TRUNK_PROFILE === "release" ? minify(css) : css);
