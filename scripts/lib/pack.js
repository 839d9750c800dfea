// Part of Trunk's post_build hook: replaces the wasm module of an optimised build with an xz of it, which the page
// unpacks as it arrives. That is a fifth smaller than gzip, the best that every static host offers.
import { execFileSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const TRUNK_LOADER = /<script type="module">\s*import init[^]*?<\/script>/;
const TRUNK_PRELOAD = /<link rel="preload" href="[^"]*_bg\.wasm"[^>]*>/;
const CHARSET = '<meta charset="utf-8">';
const DECODER = "node_modules/xz-decompress/dist/package/xz-decompress.min.js";

/**
 * In the page. The decoder is a classic script, so it is a global.
 * @param {(options: {module_or_path: Promise<WebAssembly.Module>}) => Promise<unknown>} init
 * @param {string} address
 */
async function start(init, address) {
  const page = /** @type {any} */ (window);
  const compile = async () => {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`Could not fetch ${address}`);
    if (response.headers.has("Gridlings-Unpacked")) return WebAssembly.compileStreaming(response);
    const bytes = address.endsWith(".xz") ? new page["xz-decompress"].XzReadableStream(response.body) : response.body;
    return WebAssembly.compileStreaming(new Response(bytes, { headers: { "Content-Type": "application/wasm" } }));
  };
  if (!navigator.serviceWorker?.controller) {
    // The first puzzle waits for a worker, so one starts during the download. The app takes it over.
    page.spareWorker = new Worker("worker.js", { type: "module" });
    page.spareWorker.onerror = () => delete page.spareWorker;
    document.querySelector(".parade")?.removeAttribute("hidden");
  }
  // scripts/lib/engine.js starts workers of its own from this.
  page.compiledApp = compile();
  await init({ module_or_path: page.compiledApp }).catch((error) => {
    document.querySelector(".boot p")?.replaceChildren("Gridlings could not be loaded. Check your connection, then reload.");
    throw error;
  });
}

/**
 * @param {string} site
 * @param {string} wasm
 */
function compress(site, wasm) {
  execFileSync("xz", ["--check=crc32", "--lzma2=preset=9e,lc=4,pb=0,dict=2M", join(site, wasm)]);
  copyFileSync(DECODER, join(site, "xz-decompress.js"));
}

const site = process.env.TRUNK_STAGING_DIR ?? "";
const wasm = readdirSync(site).find((name) => name.endsWith("_bg.wasm"));
const page = readFileSync(join(site, "index.html"), "utf8");
if (!wasm || !TRUNK_LOADER.test(page) || !TRUNK_PRELOAD.test(page) || !page.includes(CHARSET)) {
  throw new Error("Trunk's output has changed its shape");
}

const packed = process.env.TRUNK_PROFILE === "release";
if (packed) compress(site, wasm);
const suffix = packed ? ".xz" : "";
const decoder = packed ? '<script defer src="xz-decompress.js"></script>' : "";
const loader = `import init from "./${wasm.replace("_bg.wasm", ".js")}";\n(${start})(init, "./${wasm}${suffix}");`;
writeFileSync(
  join(site, "index.html"),
  page
    .replace(TRUNK_LOADER, () => `${decoder}<script type="module">${loader}</script>`)
    .replace(TRUNK_PRELOAD, "")
    // The download is most of a first visit, so it starts before anything else in the page is read.
    .replace(CHARSET, `$&<link rel="preload" href="./${wasm}${suffix}" as="fetch" crossorigin="anonymous">`),
);
