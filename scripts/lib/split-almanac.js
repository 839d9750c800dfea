// Trunk's pre_build hook: copies each day's lines of the almanac into a file of their own, so that a first visit
// need not wait for a whole month. Once sw.js is installed, it answers for them with their month.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { listFiles } from "./files.js";

const OUT = "target/site/days";

/** @type {Map<string, string>} */
const days = new Map();
for (const month of listFiles("almanac")) {
  for (const [line, date] of readFileSync(`almanac/${month}`, "utf8").matchAll(/^[^\t]*\/([\d-]+)\t.*\n/gm)) {
    days.set(date, (days.get(date) ?? "") + line);
  }
}
rmSync(OUT, { recursive: true, force: true });
mkdirSync(OUT, { recursive: true });
for (const [date, lines] of days) writeFileSync(`${OUT}/${date}.txt`, lines);
