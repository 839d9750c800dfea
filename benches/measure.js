// What the benchmarks share.
import { execFileSync } from "node:child_process";

export const GRIDLINGS = "target/release/gridlings";
export const THREE_LEVELS = ["easy", "medium", "hard"];
export const FIVE_LEVELS = [...THREE_LEVELS, "harder", "hardest"];

/**
 * Runs a command to its end.
 * @param {string} command
 * @param {string[]} args
 * @param {string} [input]
 */
export function timed(command, args, input) {
  const start = performance.now();
  const output = execFileSync(command, args, { input, maxBuffer: 1 << 30, stdio: ["pipe", "pipe", "inherit"] });
  return { millis: performance.now() - start, lines: output.toString().trim().split("\n") };
}

/**
 * @param {number[]} samples
 * @param {number} percent
 */
export function percentile(samples, percent) {
  return samples.toSorted((one, other) => one - other)[Math.ceil((samples.length * percent) / 100) - 1];
}

/** @param {number} value */
const rounded = (value) => Number(value.toPrecision(3)).toLocaleString("en-GB");

/**
 * Starts a Markdown table, ready for docs/performance.md, and gives back the function that prints a row.
 * @param {string} title
 * @param {string[]} headings
 */
export function table(title, headings) {
  /** @param {(string | number)[]} cells */
  const row = (...cells) => console.log(`| ${cells.map((cell) => (typeof cell === "number" ? rounded(cell) : cell)).join(" | ")} |`);
  console.log(`\n### ${title}\n`);
  row(...headings);
  row(...headings.map(() => "---"));
  return row;
}
