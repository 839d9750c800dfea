// Proving puzzles unique, on the corpus.
import { readFileSync, writeFileSync } from "node:fs";
import { GRIDLINGS, table, timed } from "./measure.js";

const ROUNDS = 7;
const FILES = ["17-clue", "top1465", "hardest"];
const LARGE_FILE_LINES = { "17-clue": 190_000, top1465: 60_000, hardest: 6_000 };

/** @param {string[]} puzzles */
async function wasmRate(puzzles) {
  const bytes = readFileSync("target/wasm32-unknown-unknown/release/examples/uniqueness_wasm.wasm");
  // The solver calls none of the browser functions that the crate imports.
  const unused = new Proxy({}, { get: () => new Proxy({}, { get: () => () => {} }) });
  const { instance } = await WebAssembly.instantiate(bytes, unused);
  const { push, count_unique: countUnique } = /** @type {Record<string, Function>} */ (instance.exports);
  for (const byte of Buffer.from(puzzles.join("\n"))) push(byte);
  const rounds = Array.from({ length: ROUNDS }, () => {
    const start = performance.now();
    if (countUnique() !== puzzles.length) throw new Error("The wasm solver found a puzzle not unique.");
    return performance.now() - start;
  });
  return (puzzles.length * 1000) / Math.min(...rounds);
}

/**
 * The milliseconds from a file of puzzles to a file of answers, at best.
 * @param {string} puzzles
 */
function solveFile(puzzles) {
  const [input, output] = ["target/bench.sdm", "target/bench.jsonl"];
  writeFileSync(input, puzzles);
  const run = () => timed("sh", ["-c", `${GRIDLINGS} solve --json ${input} > ${output}`]).millis;
  return Math.min(...Array.from({ length: ROUNDS }, run));
}

/** @param {string} corpus */
export async function solving(corpus) {
  const row = table("9x9 uniqueness checks a second", ["File", "Gridlings", "`sudoku` 0.8", "`solve --json`", "Gridlings in wasm"]);
  for (const name of FILES) {
    const file = `${corpus}/classic/${name}.sdm`;
    const puzzles = readFileSync(file, "utf8").trim().split(/\s+/);
    const [race] = timed("cargo", ["bench", "--quiet", "--bench", "uniqueness", "--", file]).lines;
    const [, ours, peer] = race.match(/gridlings (\d+) and sudoku 0.8 (\d+)/) ?? [];
    const count = LARGE_FILE_LINES[/** @type {keyof typeof LARGE_FILE_LINES} */ (name)];
    const large = Array.from({ length: count }, (_, line) => puzzles[line % puzzles.length]).join("\n");
    row(name, Number(ours), Number(peer), (count * 1000) / solveFile(large), await wasmRate(puzzles));
  }

  const killers = readFileSync(`${corpus}/variants/killer_hard.jsonl`, "utf8").trim().split("\n").map((line) => JSON.parse(line));
  const { millis, lines } = timed(GRIDLINGS, ["solve", "--json"], killers.map(({ text }) => text).join("\n"));
  const unique = lines.filter((line) => JSON.parse(line).solutions === 1).length;
  const recorded = killers.reduce((sum, killer) => sum + killer.iss_cpu_ms, 0);
  table("Hard killers, seconds in all", ["Proved unique", "Gridlings", "Recorded in the corpus"])(`${unique} of ${killers.length}`, millis / 1000, recorded / 1000);
}
