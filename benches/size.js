// How much a player downloads.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { listFiles } from "../scripts/lib/files.js";
import { table } from "./measure.js";

export function size() {
  const paths = listFiles("dist");
  /** @param {string[]} some */
  const kilobytes = (some) => some.reduce((sum, path) => sum + gzipSync(readFileSync(join("dist", path))).length / 1000, 0);
  const months = paths.filter((path) => path.startsWith("almanac"));
  const row = table("Size, KB gzip", ["Files", "Size"]);
  row("The app", kilobytes(paths) - kilobytes(months));
  row(`The almanac's ${months.length} months`, kilobytes(months));
}
