// A shared server of a test's own, which it can kill, and devices on its network.

import { test as base, chromium, expect } from "@playwright/test";
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import puppeteer from "puppeteer-core";

export const test = base.extend({
  room: async ({ launchOptions }, use, { parallelIndex }) => {
    const [port, games] = [13573 + parallelIndex, mkdtempSync(join(tmpdir(), "marienbad-"))];
    const args = [...launchOptions.args, "--host-resolver-rules=MAP nim.test 127.0.0.1", "--no-proxy-server"];
    const browser = await chromium.launch({ ...launchOptions, args });
    const faults = [];
    let server;
    const room = {
      // Under a name, a browser withholds from the page all that it does on a school's network.
      page: `http://nim.test:${port}/`,
      local: `http://127.0.0.1:${port}/`,
      async start() {
        const options = ["--no-open", "--port", port, "--share", "127.0.0.1", "--public-url", room.page];
        server = spawn("../target/debug/marienbad", ["serve", ...options, "--games", games]);
        const [printed] = await once(server.stdout, "data");
        room.teacher = String(printed).match(/\S+#teacher\S+/)[0];
      },
      async kill() {
        if (server.kill("SIGKILL")) await once(server, "exit");
      },
      async device(viewport = { width: 360, height: 640 }, options = {}) {
        const context = await browser.newContext({ viewport, ...options });
        return (await context.newPage()).on("pageerror", (error) => faults.push(error.message));
      },
    };
    await room.start();
    await use(room);
    await Promise.all([room.kill(), browser.close()]);
    rmSync(games, { recursive: true });
    expect(faults).toEqual([]);
  },
});

export const launchFirefox = () =>
  puppeteer.launch({
    browser: "firefox",
    executablePath: execSync("command -v firefox-esr || command -v firefox").toString().trim(),
  });
