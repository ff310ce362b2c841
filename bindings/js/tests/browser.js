// Loads the installed package in Chromium, with no bundler.

import assert from "node:assert/strict";
import { chromium } from "playwright-core";

const browser = await chromium.launch({
  executablePath: process.argv[2],
  args: ["--disable-background-networking"],
});
const page = await browser.newPage();
await page.route("**/*", (route) => {
  const path = new URL(route.request().url()).pathname;
  return route.fulfill(path === "/" ? { contentType: "text/html", body: "" } : { path: `.${path}` });
});
await page.goto("http://127.0.0.1/");
const solved = await page.evaluate(async () =>
  (await import("/node_modules/marienbad/lib/browser.js")).solve({ rows: [1, 3, 5] }),
);
await browser.close();
assert.deepEqual(solved.winningMoves, [{ row: 2, take: 3, leaves: [2] }]);
