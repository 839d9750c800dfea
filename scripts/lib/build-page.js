// Trunk's build hook: compiles the page's module, and splits off the part that src/ui/deferred.rs names.
// Trunk cannot do this itself, as the split comes between Cargo and wasm-bindgen.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { listFiles } from "./files.js";

const TARGET = "wasm32-unknown-unknown";
const OPTIMISE = `-Oz --enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext --enable-mutable-globals
  --enable-reference-types --enable-multivalue --low-memory-unused --zero-filled-memory
  --one-caller-inline-max-function-size 30 --reorder-functions-by-name --strip-debug --strip-producers`.split(/\s+/);

/**
 * @param {string} command
 * @param {string[]} parameters
 */
const run = (command, ...parameters) => execFileSync(command, parameters, { stdio: "inherit" });

const site = process.env.TRUNK_STAGING_DIR;
if (!site) throw new Error("TRUNK_STAGING_DIR must name the site to build the page into");
const isRelease = process.env.TRUNK_PROFILE === "release";
const targets = process.env.CARGO_TARGET_DIR ?? "target";
const folder = join(site, "app");

// The relocations tell the splitter which function needs which.
const build = ["--bin=app", "--features=page", `--target=${TARGET}`, `--target-dir=${targets}`, `--profile=${isRelease ? "page" : "dev"}`];
run("cargo", "rustc", ...build, "--", "-Clink-arg=--emit-relocs");
run("wasm-split-cli", "--out-name=app", join(targets, TARGET, isRelease ? "page" : "debug", "app.wasm"), folder);
run("wasm-bindgen", "--target=web", "--no-typescript", "--keep-lld-exports", `--out-dir=${folder}`, join(folder, "app.wasm"));
rmSync(join(folder, "app.wasm"));

const files = listFiles(folder).map((path) => join(folder, path));
for (const file of files.filter((file) => isRelease && file.endsWith(".wasm"))) run("wasm-opt", ...OPTIMISE, file, "-o", file);

// The files find each other by relative addresses, so one hash in the folder's name keeps two builds from being mixed.
const hash = files.reduce((hash, file) => hash.update(readFileSync(file)), createHash("sha256"));
renameSync(folder, `${folder}-${hash.digest("hex").slice(0, 16)}`);
