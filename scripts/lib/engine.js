// Runs jobs in the built app's own worker, without its screens: for benchmarks, and for checking wasm against native.

/**
 * @typedef {{answer: any, millis: number}} Outcome
 * @typedef {(request: object) => Promise<Outcome>} Engine
 */

/**
 * @param {import("@playwright/test").Page} page A page that has the app open.
 * @returns {Promise<Engine>}
 */
export async function connect(page) {
  const worker = await page.evaluateHandle(async () => {
    const worker = new Worker("worker.js", { type: "module", name: `outside-${Math.random()}` });
    await new Promise((ready) => (worker.onmessage = ready));
    return worker;
  });
  return (request) =>
    worker.evaluate(
      (worker, text) =>
        new Promise((resolve, reject) => {
          const start = performance.now();
          worker.onerror = ({ message }) => reject(new Error(message));
          worker.onmessage = ({ data }) => {
            const { Done } = JSON.parse(data);
            if (Done?.Ok) resolve({ answer: Done.Ok, millis: performance.now() - start });
            else if (Done) reject(new Error(`${text}: ${Done.Err}`));
          };
          worker.postMessage(text);
        }),
      JSON.stringify(request),
    );
}

/**
 * The request for a puzzle.
 * @param {string} choice As in "sudoku/6/easy" or "countdown".
 * @param {number | string} seed A number, or a daily's date.
 * @param {string} [variant]
 */
export function dealing(choice, seed, variant) {
  const [game, ...rest] = choice.split("/");
  const size = rest.length > 1 ? Number(rest[0]) : game === "sudoku" ? 9 : null;
  const from = typeof seed === "number" ? { Number: seed } : { Daily: seed };
  return { Deal: { game, recipe: { seed: from, level: rest.at(-1) ?? "easy", size, variant, symmetric: false } } };
}
