// Starts the worker's module. The page gives it a name, and a query that names the build.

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

// Trunk puts no hash in a worker's file names, so the query keeps an older build in the HTTP cache from being used.
async function start() {
  const module = fetch(`engine_bg.wasm${location.search}`);
  const [{ default: init }] = await Promise.all([import(`./engine.js${location.search}`), holdLock(self.name)]);
  await init({ module_or_path: module });
}

start().catch(reportError);
