// The address at which the site will be published. Run as a script, this only checks it.
import { fileURLToPath } from "node:url";

/**
 * The address in GRIDLINGS_URL, ending in a slash, or undefined if there is none.
 * @returns {string | undefined}
 */
export function siteAddress() {
  const given = process.env.GRIDLINGS_URL?.trim();
  if (!given) return undefined;
  const url = URL.canParse(given) ? new URL(given) : undefined;
  if (!url || !["https:", "http:"].includes(url.protocol)) {
    console.error(`GRIDLINGS_URL must be a whole address, such as https://example.org/gridlings/, not "${given}".`);
    process.exit(1);
  }
  return url.origin + url.pathname.replace(/\/(index\.html)?$/, "") + "/";
}

if (process.argv[1] === fileURLToPath(import.meta.url)) siteAddress();
