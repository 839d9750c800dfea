// A host for the built app that a test can redeploy and break.
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { listen, sendFile, sitePath } from "../../../scripts/lib/static-site.js";

const DIST = process.env.GRIDLINGS_DIST || fileURLToPath(new URL("../../../dist", import.meta.url));
const STAMP = fileURLToPath(new URL("../../../scripts/lib/stamp.js", import.meta.url));

/**
 * Serves the build on a free loopback port. Paths below are relative to the site, such as "sw.js";
 * the page is "index.html".
 * @param {string} base The sub-path, with a slash at each end.
 * @param {string} site The built site's folder.
 */
export async function startServer(base = "/games/gridlings/", site = DIST) {
  /** @type {(path: string) => boolean} */
  let fails = () => false;
  /** @type {string[]} */
  const copies = [];
  /** @type {{path: string, status: number}[]} */
  const requests = [];

  const server = createServer(async (request, response) => {
    const url = request.url ?? "";
    const path = sitePath(url, base);
    if (fails(path ?? url)) {
      request.socket.destroy();
      return;
    }
    await sendFile(request, response, site, path);
    requests.push({ path: path ?? url, status: response.statusCode });
  });

  return {
    /** The app's address, ending in a slash. */
    url: (await listen(server, 0)) + base,

    /** Every request answered so far. */
    requests,

    /**
     * Serves a copy of the current build with one file changed, stamped by the real hook.
     * The page's `meta[name=build]` tells the builds apart.
     */
    deployNextBuild() {
      const next = mkdtempSync(join(tmpdir(), "gridlings-build-"));
      copies.push(next);
      cpSync(site, next, { recursive: true });
      appendFileSync(join(next, "worker.js"), `\n// Build ${copies.length + 1}\n`);
      execFileSync(process.execPath, [STAMP], { env: { ...process.env, TRUNK_STAGING_DIR: next } });
      site = next;
    },

    /**
     * Drops the connection of every request that matches; of all of them by default.
     * @param {(path: string) => boolean} matches
     */
    failRequests(matches = () => true) {
      fails = matches;
    },

    /** Undoes `failRequests`. */
    restore() {
      fails = () => false;
    },

    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
      for (const copy of copies) rmSync(copy, { recursive: true });
    },
  };
}
