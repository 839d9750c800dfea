// Reads locales/.
import { readdirSync, readFileSync } from "node:fs";

export const languages = () =>
  readdirSync("locales", { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((folder) => folder.name);

/**
 * A language's files, joined.
 * @param {string} code
 */
export const catalogue = (code) =>
  readdirSync(`locales/${code}`)
    .filter((name) => name.endsWith(".ftl"))
    .map((name) => readFileSync(`locales/${code}/${name}`, "utf8"))
    .join("\n");
