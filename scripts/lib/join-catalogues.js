// Trunk's pre_build hook: joins each language's files in locales/ into the one that the page fetches.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { catalogue, languages } from "./catalogues.js";

const OUT = "target/site/locales";

rmSync(OUT, { recursive: true, force: true });
mkdirSync(OUT, { recursive: true });
for (const code of languages()) {
  // Comments are for translators. Hosts compress a .txt file, and may not know .ftl.
  writeFileSync(`${OUT}/${code}.txt`, catalogue(code).replace(/^#.*\n/gm, ""));
}
