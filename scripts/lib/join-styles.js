// Trunk's pre_build hook: joins styles/*.css, and the creatures' portraits, into the one stylesheet that index.html holds.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

const FIRST = ["tokens.css", "base.css"];

/**
 * The sprite sheet's creatures as one strip, which a cell's hue slides into place. A browser builds a whole document
 * for each SVG image, and nine of them would hold up the first board.
 */
function portraits() {
  const [side, pitch] = [64, 72];
  const symbols = readFileSync("assets/sprite.svg", "utf8").matchAll(/<symbol id="creature-\d"(.*?)<\/symbol>/gs);
  const frames = [...symbols].map(([, art], hue) => `<svg x="${hue * pitch}" width="${side}" height="${side}"${art}</svg>`);
  const last = frames.length - 1;
  const width = last * pitch + side;
  const strip = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${side}" preserveAspectRatio="none">${frames.join("")}</svg>`;
  const address = `data:image/svg+xml,${strip.replace(/\n\s*/g, "").replaceAll("#", "%23")}`;
  return [
    `.portrait { background-image: url('${address}'); background-size: ${(100 * width) / side}% 100%; }`,
    ...frames.map((_, hue) => `.cell.hue-${hue} .portrait { background-position-x: ${(100 * hue) / last}%; }`),
  ];
}

const names = (existsSync("styles") ? readdirSync("styles") : []).filter((name) => name.endsWith(".css")).sort();
const ordered = new Set([...FIRST.filter((name) => names.includes(name)), ...names]);
const css = [...[...ordered].map((name) => readFileSync(`styles/${name}`, "utf8")), ...portraits()].join("\n");
mkdirSync("target/site", { recursive: true });
writeFileSync("target/site/styles.css", css);
