// Starts the app's own wasm module as a worker. The page sends the compiled module, so both run the same build.

/**
 * Holds a lock for as long as this worker lives, which lets the page see it die.
 * @param {string} name
 * @returns {Promise<void>}
 */
function holdLock(name) {
  return new Promise((held) => {
    if (!navigator.locks) return held();
    const forEver = () => {
      held();
      return new Promise(() => {});
    };
    navigator.locks.request(name, forEver).catch(() => held());
  });
}

/** @param {MessageEvent<{glue: string, module: WebAssembly.Module, lock: string}>} event */
async function start({ data: { glue, module, lock } }) {
  // A job may come before the module listens, and is then handed to it.
  /** @type {unknown[]} */
  const early = [];
  onmessage = ({ data }) => early.push(data);
  const [{ default: init }] = await Promise.all([import(glue), holdLock(lock)]);
  await init({ module_or_path: module });
  onmessage = null;
  for (const data of early) dispatchEvent(new MessageEvent("message", { data }));
}

addEventListener("message", (event) => start(event).catch(reportError), { once: true });
