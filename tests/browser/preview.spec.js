// The preview card that chat apps read, as the build's last step writes it.
import { spawnSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";

test("the preview card has a picture only when the build knows the site's address", () => {
  const site = test.info().outputPath("site");
  cpSync(process.env.GRIDLINGS_DIST || "dist", site, { recursive: true });
  const read = (path) => readFileSync(join(site, path));
  const stamp = (address) => spawnSync(process.execPath, ["scripts/lib/stamp.js"], { env: { ...process.env, TRUNK_STAGING_DIR: site, GRIDLINGS_URL: address } });
  const tag = (name) => [...read("index.html").toString().matchAll(new RegExp(`property="og:${name}" content="(.*?)"`, "g"))].map((match) => match[1]);

  for (const address of ["https://example.org/puzzles", " https://example.org/puzzles/ ", "https://example.org/puzzles/index.html#/today"]) {
    expect(stamp(address).status).toBe(0);
    expect([tag("url"), tag("image")]).toEqual([["https://example.org/puzzles/"], ["https://example.org/puzzles/preview.png"]]);
  }
  expect([16, 20].map((offset) => read("preview.png").readUInt32BE(offset))).toEqual([1200, 630]);
  expect(read("sw.js").toString()).toContain('"manifest.json"');
  expect(read("sw.js").toString()).not.toContain("preview.png");

  const refused = stamp("example.org");
  expect([refused.status, refused.stderr.toString()]).toEqual([1, expect.stringContaining("must be a whole address")]);

  expect(stamp("").status).toBe(0);
  expect([tag("url"), tag("image"), tag("title").length]).toEqual([[], [], 1]);
});
