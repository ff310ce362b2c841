// A live game, on a server of its own that is killed on the way.

import { chromium, expect, test } from "@playwright/test";
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { allInView, isAccessible, lead, press, shows, status, stick } from "./helpers.js";

const PORT = 13573;
// Under a name, a browser withholds from the page all that it does on a school's network.
const PAGE = `http://nim.test:${PORT}/`;
const NAME = "<b>Ann</b> & co";

async function serve(games) {
  const options = ["--no-open", "--port", PORT, "--share", "127.0.0.1", "--public-url", PAGE];
  const server = spawn("../target/debug/marienbad", ["serve", ...options, "--games", games]);
  const [printed] = await once(server.stdout, "data");
  return { server, teacher: String(printed).match(/\S+#teacher\S+/)[0] };
}

test("two browsers and a watcher play through a dropped connection and a killed server", async ({
  launchOptions,
}) => {
  test.setTimeout(300_000);
  const games = mkdtempSync(join(tmpdir(), "marienbad-"));
  let { server, teacher: teachersLink } = await serve(games);
  const args = [...launchOptions.args, "--host-resolver-rules=MAP nim.test 127.0.0.1", "--no-proxy-server"];
  const browser = await chromium.launch({ ...launchOptions, args });
  const firefox = await puppeteer.launch({
    browser: "firefox",
    executablePath: execSync("command -v firefox-esr || command -v firefox").toString().trim(),
  });
  try {
    const faults = [];
    const device = async () => {
      const context = await browser.newContext({ viewport: { width: 360, height: 640 } });
      return (await context.newPage()).on("pageerror", (error) => faults.push(error.message));
    };
    const [ann, watcher, teacher] = [await device(), await device(), await device()];
    await ann.goto(`${PAGE}#friends`);
    expect(await ann.evaluate(() => isSecureContext)).toBe(false);
    await ann.getByLabel("Your name, if you like").first().fill(NAME);
    await isAccessible(ann);
    await press(ann, "Make a game");
    await press(ann, "Start");
    await press(ann, "Copy");
    await expect(ann.getByRole("dialog")).toContainText("The link is copied.");
    await isAccessible(ann);
    const link = await ann.getByLabel("The link", { exact: true }).inputValue();

    const bob = await firefox.newPage();
    const bobSees = (text) =>
      expect.poll(() => bob.$eval("#stage", (stage) => stage.innerText.replace(/\s+/g, " "))).toContain(text);
    const bobPresses = (label) =>
      bob.locator(`#offers button:not([aria-disabled="true"])::-p-text(${label})`).click();
    const bobPlays = async (move) => {
      await bobSees("Your move.");
      await bob.type("#typed-move", `${move}\n`);
    };
    await bob.setViewport({ width: 1200, height: 700 });
    await bob.goto(`http://127.0.0.1:${PORT}/#friends`);
    await bob.locator("#code").fill((await ann.locator("#invite-code").innerText()).toLowerCase());
    await bob.click("#join-by-code button");
    await bobSees(`${NAME} is here`);
    await expect(ann.getByRole("dialog")).toBeHidden();
    await watcher.goto(link);
    await expect(status(watcher)).toContainText("you are watching");
    await teacher.goto(teachersLink);

    await expect(ann.locator("#why")).toBeDisabled();
    await stick(ann, 3, 5).click();
    await bobPlays("2 1");
    await shows(watcher, "3 3 4");
    await bob.click("#take-back");
    await expect(ann.getByRole("button", { name: "Allow it" })).toBeEnabled();
    await allInView(ann);
    await press(ann, "Allow it");
    await bobPlays("2 4");
    await shows(ann, "3 0 4");

    await ann.context().setOffline(true);
    await bobSees(`${NAME} is away`);
    await stick(ann, 3, 4).click();
    await expect(ann.locator("#offline")).toContainText("No connection");
    await ann.context().setOffline(false);
    await bobPlays("1 3");
    await shows(ann, "0 0 3");

    server.kill("SIGKILL");
    await once(server, "exit");
    await stick(ann, 3, 1).click();
    await ann.goto("about:blank");
    ({ server } = await serve(games));
    await ann.goto(PAGE);
    await expect(lead(ann)).toHaveText("You win.");
    await expect(lead(watcher)).toHaveText(`${NAME} wins.`);
    await bobSees("The deciding mistake was");
    await expect(teacher.getByRole("listitem")).toContainText([`1: ${NAME}2: no name`]);
    await expect(teacher.getByRole("listitem")).toContainText([`${NAME} wins.`]);
    await isAccessible(teacher);

    await expect(ann.locator("#summary")).toContainText("mistake");
    await press(ann, "More");
    const [download] = await Promise.all([ann.waitForEvent("download"), press(ann, "Download")]);
    const saved = readFileSync(await download.path(), "utf8");
    expect(saved).toMatch(/# The deciding mistake[^]*moves:\n3 1\n2 4\n3 1\n1 3\n3 3\n$/);
    await press(ann, "Back to the table");

    await press(ann, "Rematch, with sides swapped");
    await bobPresses("Play again");
    await expect(lead(ann)).toHaveText("Your friend's move.");
    ann.once("dialog", (dialog) => dialog.accept());
    await press(ann, "Resign");
    await bobSees("You win. Your friend resigned.");
    expect(faults).toEqual([]);
  } finally {
    server.kill();
    await Promise.all([browser.close(), firefox.close()]);
  }
});
