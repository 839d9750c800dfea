// The static file server behind scripts/run and the browser tests.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createHash } from "node:crypto";
import { extname, join, resolve, sep } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".woff2": "font/woff2",
};

/**
 * Compressed bodies by ETag, so that the wasm is compressed once, not at every request.
 * @type {Map<string, Promise<Buffer>>}
 */
const compressed = new Map();

/**
 * The file that a URL names, relative to the site, or undefined if it lies outside `base`.
 * @param {string} url
 * @param {string} base The site's path on the server, with a slash at each end.
 */
export function sitePath(url, base) {
  const [pathname] = url.split("?");
  if (!pathname.startsWith(base)) return undefined;
  try {
    return decodeURIComponent(pathname.slice(base.length)) || "index.html";
  } catch {
    return undefined;
  }
}

/**
 * @param {import("node:http").IncomingMessage} request
 * @param {import("node:http").ServerResponse} response
 * @param {string} site The directory to serve.
 * @param {string | undefined} path From `sitePath`.
 */
export async function sendFile(request, response, site, path) {
  const root = resolve(site);
  const file = join(root, path ?? "");
  const content = file.startsWith(root + sep) ? await readFile(file).catch(() => undefined) : undefined;
  if (!content) {
    response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found\n");
    return;
  }
  const tag = `W/"${createHash("sha256").update(content).digest("base64url")}"`;
  response.setHeader("Content-Type", TYPES[extname(file)] ?? "application/octet-stream");
  // As docs/hosting.md advises any host.
  response.setHeader("Cache-Control", /^app-/.test(path ?? "") ? "max-age=31536000, immutable" : "no-cache");
  response.setHeader("Vary", "Accept-Encoding");
  response.setHeader("ETag", tag);
  if (request.headers["if-none-match"] === tag) {
    response.writeHead(304).end();
  } else if (/\bgzip\b/.test(String(request.headers["accept-encoding"]))) {
    if (!compressed.has(tag)) compressed.set(tag, promisify(gzip)(content));
    response.setHeader("Content-Encoding", "gzip").end(await compressed.get(tag));
  } else {
    response.end(content);
  }
}

/**
 * Listens on loopback only, and returns the origin.
 * @param {import("node:http").Server} server
 * @param {number} port 0 for any free port.
 */
export async function listen(server, port) {
  await once(server.listen(port, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}`;
}
