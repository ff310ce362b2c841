// Playing a friend by link.

import { expect } from "@playwright/test";
import { allInView, lead, press, shows, status, stick, test } from "./helpers.js";

async function sent(page, label = "Send the link") {
  await expect(page.getByRole("button", { name: label })).not.toHaveAttribute("aria-disabled", "true");
  await press(page, label);
  const link = await page.getByLabel("The link", { exact: true }).inputValue();
  await press(page, "Close");
  return link;
}

test("a whole game goes back and forth as links, and an older one is known", async ({ page, browser }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("./");
  await page.getByRole("link", { name: "Friend", exact: true }).click();
  await expect(page.getByRole("button", { name: "Make a game" })).toBeHidden();
  await page.getByRole("link", { name: "Play by link" }).click();
  await stick(page, 3, 1).click();
  await expect(lead(page)).toHaveText("Your friend's move.");
  await allInView(page);
  const first = await sent(page);
  await page.reload();
  await expect(lead(page)).toHaveText("Your friend's move.");

  const friend = await browser.newPage();
  await friend.goto(first);
  await expect(status(friend)).toContainText("Your move. Your friend takes 5 from row 3.");
  await expect(friend.locator(".heading")).toContainText("you go second");
  await expect(friend.locator("#why")).toBeDisabled();
  await stick(friend, 2, 1).click();
  await page.goto(await sent(friend));
  await shows(page, "3 0 0");

  await friend.goto(first);
  await expect(status(friend)).toContainText("A later move of this game is known here.");
  await press(friend, "Go to the latest move");
  await shows(friend, "3 0 0");

  await stick(page, 1, 1).click();
  await expect(lead(page)).toHaveText("You win.");
  await friend.goto(await sent(page, "Send the result"));
  await expect(lead(friend)).toHaveText("Your friend wins.");
  await expect(friend.locator("#summary")).toContainText("You could have won there");
});

test("a link and a record of version 1 open, and a changed move is pointed out", async ({ page }) => {
  const game = [["7/7 3/kayles/wins", { side: "first", moves: "1 2 1,2 1" }]];
  const record = JSON.stringify({ version: 1, secret: "", name: "", unsent: null, games: game });
  await page.addInitScript((text) => localStorage.setItem("marienbad.friends", text), record);
  await page.goto("./#friend?rows=7+3&rule=kayles&last_stick=wins&seed=7&moves=1+2+1,2+2&v=1");
  await expect(status(page)).toContainText("This link differs at move 2");
  await press(page, "Go on from this link");
  await expect(lead(page)).toHaveText("Your move.");
  await shows(page, "5 1");
});

test("the share sheet gets the link, where there is one", async ({ page }) => {
  await page.addInitScript(() => (navigator.share = async ({ url }) => void (window.shared = url)));
  await page.goto("./#friend?rows=3&seed=5");
  await stick(page, 1, 3).click();
  await expect(page.getByRole("button", { name: "Send the link" })).toBeEnabled();
  await press(page, "Send the link");
  await expect.poll(() => page.evaluate(() => window.shared)).toContain("seed=5&moves=1+1");
});

test("a link opens as messages mangle it, and one that is cut short says so", async ({ page }) => {
  const whole = "friend?rows=3+4+5&rule=nim&last_stick=wins&seed=81&moves=3+2,1+1&v=1";
  const mangled = [`${whole}.`, `${whole}),`, whole.replaceAll("&", "&amp;"), whole.replaceAll("+", "%2B")];
  for (const link of [
    ...mangled,
    encodeURIComponent(whole),
    "play?rows=3+4+5&opponent=human&moves=3+2,1+1.",
  ]) {
    await page.goto("about:blank");
    await page.goto(`./#${link}`);
    await shows(page, "2 4 3");
  }
  for (const link of [`./#${whole}`, page.url()]) {
    await page.goto("about:blank");
    await page.goto(link.slice(0, link.indexOf(",")));
    await expect(page.locator("#problem")).toContainText("Its end is missing.");
  }
});

test("the other side is taken from the menu, and can be given back", async ({ page }) => {
  await page.goto("./#friend?rows=3+4&seed=5");
  await stick(page, 2, 4).click();
  await expect(page.locator("#offers button")).toHaveText(["Send the link"]);
  for (const side of ["second", "first"]) {
    await press(page, "Play the other side");
    await expect(page.locator("#standing")).toContainText(side);
  }
});
