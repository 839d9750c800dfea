// Serves one whole build from a cache, so that the app works offline and never mixes two versions.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/**
 * Filled in by scripts/lib/stamp.js. `files` maps each path to its integrity hash.
 * @type {{id: string, files: Record<string, string>}}
 */
const BUILD = { id: "unstamped-build", files: {} };

const SCOPE = worker.registration.scope;
// Other apps, and other copies of this one, may share the origin's caches.
const PREFIX = `gridlings ${new URL(SCOPE).pathname} `;
const CACHE = PREFIX + BUILD.id;
const HASHED_NAME = /^app-[0-9a-f]{16}\//;
/** A day of the almanac. The file of its month holds the same lines, so only that is cached. */
const DAY = /^days\/(\d{4}-\d\d)-\d\d\.txt$/;

/**
 * Some hosts add to the HTML that they serve, so the page is known by its build id, not by a hash.
 * It is fetched as "./" because some hosts redirect index.html.
 */
async function downloadPage() {
  const response = await fetch(SCOPE, { cache: "no-cache" });
  if (!response.ok || !(await response.clone().text()).includes(BUILD.id)) {
    throw new Error("The page on the server is not from this build");
  }
  return response;
}

/**
 * Rejects unless the bytes are this build's, as when a deploy lands in mid-install.
 * @param {string} path
 */
function downloadFile(path) {
  /** @param {RequestCache} cache */
  const get = (cache) => fetch(SCOPE + path, { cache, integrity: BUILD.files[path] });
  // On a first visit the page has just downloaded the large, hashed files.
  return HASHED_NAME.test(path) ? get("force-cache").catch(() => get("reload")) : get("reload");
}

/**
 * A file is cached under its hash, so an update finds the unchanged ones, such as the almanac, without a download.
 * @param {string} path
 */
const cacheKey = (path) => (path === "" ? SCOPE : `${SCOPE}${path}?${encodeURIComponent(BUILD.files[path])}`);

/** @param {string} path */
const prepareFile = async (path) => (await caches.match(cacheKey(path), { ignoreVary: true })) ?? downloadFile(path);

/** Stores nothing until every file has arrived. */
async function precache() {
  const paths = Object.keys(BUILD.files);
  const [page, ...files] = await Promise.all([downloadPage(), ...paths.map(prepareFile)]);
  const cache = await caches.open(CACHE);
  await Promise.all(paths.map((path, index) => cache.put(cacheKey(path), files[index])));
  await cache.put(SCOPE, page);
}

async function deleteOtherBuilds() {
  const names = await caches.keys();
  // A still newer build owns one of these caches, and will tidy up in its turn.
  if (worker.registration.installing || worker.registration.waiting) return;
  const stale = names.filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
}

/**
 * @param {FetchEvent} event
 * @param {string} path
 */
async function respond(event, path) {
  const cached = await caches.match(cacheKey(path), { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
  if (!cached) {
    // Something else on the origin emptied the cache. If refilling fails, the next visit tries again.
    if (path === "") event.waitUntil(precache().catch(() => {}));
    return fetch(event.request);
  }
  // A copy has no address of its own: it keeps the request's query, and is never "redirected".
  return cached.redirected || cached.url !== event.request.url ? new Response(cached.body, cached) : cached;
}

worker.addEventListener("install", (event) => event.waitUntil(precache()));

worker.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([deleteOtherBuilds(), worker.clients.claim()]));
});

worker.addEventListener("message", (event) => {
  if (event.data === "skip-waiting") event.waitUntil(worker.skipWaiting());
});

worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(SCOPE)) return;
  const path = url.slice(SCOPE.length).replace(/[?#].*/, "").replace(/^index\.html$/, "").replace(DAY, "almanac/$1.txt");
  if (path === "" || Object.hasOwn(BUILD.files, path)) event.respondWith(respond(event, path));
});
