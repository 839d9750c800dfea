// The almanac, read from the checkout.
import { readdirSync, readFileSync } from "node:fs";

const FOLDER = new URL("../../../almanac/", import.meta.url);

export const MONTHS = readdirSync(FOLDER).map((name) => name.replace(".txt", "")).sort();

/** The puzzle of a series such as "sudoku/6/easy" on a date. */
export function daily(series, date) {
  const lines = readFileSync(new URL(`${date.slice(0, 7)}.txt`, FOLDER), "utf8").split("\n");
  return lines.find((line) => line.startsWith(`${series}/${date}\t`)).split("\t")[1];
}
