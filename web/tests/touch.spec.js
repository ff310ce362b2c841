// What is touched is what is lit, and a game is felt to be one.

import { expect } from "@playwright/test";
import { goOnUntil, isAccessible, lead, press, shows, status, stick, test } from "./helpers.js";

test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

/** Taps each of these sticks of row 1, and returns which of them all are then lit. */
async function litAfter(page, ...places) {
  for (const place of places) await stick(page, 1, place).tap();
  return page
    .locator(".row .stick")
    .evaluateAll((all) => all.flatMap((stick, index) => (stick.matches(".chosen") ? [index + 1] : [])));
}

test("a tap lights one stick, a second puts it out, and one too many is refused", async ({ page }) => {
  await page.goto("./#play?rows=twenty-one&opponent=human");
  expect(await litAfter(page, 3)).toEqual([3]);
  expect(await litAfter(page, 3)).toEqual([]);
  expect(await litAfter(page, 1, 9, 21, 5)).toEqual([1, 9, 21]);
  await expect(status(page)).toContainText("You cannot take that many.");
  await press(page, "Fewer sticks");
  expect(await litAfter(page)).toEqual([1, 9]);
  await press(page, "Take");
  await shows(page, "19");
});

test("sticks that are no move yet cannot be taken", async ({ page }) => {
  await page.goto("./#play?rows=9&rule=squares&opponent=human");
  await litAfter(page, 1, 2);
  await expect(page.locator("#confirm")).toBeDisabled();
  await litAfter(page, 8, 9);
  await press(page, "Take");
  await shows(page, "5");
});

test("in Kayles a neighbour is added, and a stick elsewhere begins anew", async ({ page }) => {
  await page.goto("./#play?rows=9&rule=kayles&opponent=human");
  expect(await litAfter(page, 2, 3, 4)).toEqual([2, 3]);
  expect(await litAfter(page, 7, 6)).toEqual([6, 7]);
  await press(page, "Take");
  await shows(page, "5 2");
});

test("a finger sweeps over sticks, and a second tap undoes a split", async ({ page, context }) => {
  await page.goto("./#play?rows=7&opponent=human");
  const browser = await context.newCDPSession(page);
  for (const [type, place] of [
    ["touchStart", 2],
    ["touchMove", 3],
    ["touchMove", 5],
    ["touchEnd", 0],
  ]) {
    const box = place && (await stick(page, 1, place).boundingBox());
    const touchPoints = box ? [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }] : [];
    await browser.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  expect(await litAfter(page)).toEqual([2, 3, 4, 5]);

  await page.goto("./#play?rows=8&rule=grundy&opponent=human");
  await shows(page, "8");
  for (const count of [1, 0]) {
    await litAfter(page, 3);
    await expect(page.locator(".split")).toHaveCount(count);
  }
});

for (const [width, height, colorScheme] of [
  [360, 640, "dark"],
  [740, 360, "light"],
])
  test(`two named players play a series at ${width}×${height}, ${colorScheme}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.goto("./#play?rows=2&opponent=human");
    await press(page, "Names");
    await page.getByLabel("Yellow player").fill("Ann");
    await page.getByLabel("Blue player").fill("<i>Bo");
    await press(page, "Set");
    const mover = page.locator('.player[aria-current="true"]');
    await expect(mover).toHaveText("Ann");
    await litAfter(page, 1);
    await press(page, "Take");
    await expect(mover).toHaveText("<i>Bo");
    await goOnUntil(page, () => page.locator("#result").isVisible());
    await expect(page.locator("#result")).toContainText(/Bo wins[^]*Ann's mistake[^]*0 Ann 1 <i>Bo/);
    await isAccessible(page);
    await press(page, "Play again: <i>Bo starts");
    await expect(lead(page)).toHaveText("<i>Bo's move.");
    await expect(page.locator("#score")).toHaveText("0 : 1");
  });

test("moves are seen and heard, until the switch and reduced motion say otherwise", async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.felt = { tones: 0, motions: 0 };
    OscillatorNode.prototype.start = function (when) {
      window.felt.tones++;
      start.call(this, when);
    };
    for (const type of ["transitionrun", "animationstart"])
      addEventListener(type, () => window.felt.motions++);
  });
  const play = async () => {
    await page.evaluate(() => (window.felt = { tones: 0, motions: 0 }));
    await goOnUntil(page, () => page.locator("#result").isVisible());
    await expect(page.locator("#result")).toContainText("You beat the perfect player!");
    return Object.values(await page.evaluate(() => window.felt)).map(Boolean);
  };
  await page.goto("./#play?rows=4+5");
  expect(await play()).toEqual([true, true]);
  await press(page, "Sound");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("about:blank");
  await page.goto("./#play?rows=4+5");
  expect(await play()).toEqual([false, false]);
});
