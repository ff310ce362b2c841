import { expect } from "@playwright/test";
import {
  allInView,
  lead,
  press,
  rows,
  settled,
  shows,
  status,
  stick,
  takeUp,
  tapTheWin,
  test,
} from "./helpers.js";

test.use({
  hasTouch: true,
  isMobile: true,
  viewport: { width: 360, height: 640 },
  contextOptions: { reducedMotion: "reduce" },
});

/** Plays on until a title or a lead is shown. */
async function goOnUntil(page, words) {
  for (;;) {
    const wantsAMove = await settled(page);
    await allInView(page);
    if (words.test(await page.locator("#stage").innerText())) return;
    if (wantsAMove) await tapTheWin(page);
    else await takeUp(page.locator("#offers .primary"), "tap");
  }
}

test("the course is played by touch from its first stage to its last", async ({ page }, { project }) => {
  test.skip(project.name !== "static", "it is long, and the engine is the same");
  test.setTimeout(600_000);
  await page.goto("./");
  await page.getByRole("link", { name: "Learn the trick" }).tap();
  await goOnUntil(page, /Stage 5[^]*★☆☆/);

  // The tab is closed halfway, and the plain address opened again.
  await page.goto("about:blank");
  await page.goto("./");
  await expect(page.locator(".heading")).toContainText(/Stage 5[^]*★☆☆/);
  await expect(lead(page)).toHaveText("Your move.");

  await goOnUntil(page, /You learned: Perfect play/);
  await takeUp(page.getByRole("button", { name: "Play the classic: the last stick loses" }), "tap");
  await goOnUntil(page, /You win\./);
  await page.locator("#to-learn").tap();
  await expect(page.locator("#stages .done")).toHaveCount(10);
});

test("a newcomer is welcomed, wins a first game, and climbs a level", async ({ page }) => {
  await page.goto("./");
  await expect(page.locator("#welcome a")).toHaveText(["Play", "Learn the trick", "Play a friend"]);
  await page.locator("#way-play").tap();
  await expect(page.locator("#standing")).toHaveText("computer: easy");
  await goOnUntil(page, /You win\./);
  await page.goto("./#home");
  await expect(page.locator("#way-play")).toHaveAttribute("href", /opponent=medium/);
  await page.locator("#to-play").tap();
  await press(page, "Next level: medium");
  await expect(page.locator("#standing")).toHaveText("computer: medium");
  await expect(status(page)).toContainText("You start.");
});

test("progress outlasts the drills and a reload in another view", async ({ page }) => {
  await page.goto("./#learn?stage=single-sticks");
  await goOnUntil(page, /★☆☆/);
  await page.goto("./#practice?seed=1&progress=2-1-7-7");
  await expect(page.locator(".heading")).toContainText(/Drills, level 1[^]*1 of 3 in a row, 7 of 7 right/);
  await page.goto("./#analyse");
  await shows(page, "3 4 5");
  await page.reload();
  await page.locator("#to-practice").tap();
  await expect(page.locator("#standing")).toContainText("7 of 7 right");
  await page.locator("#to-learn").tap();
  await expect(page.locator("#stages .stars").nth(2)).toHaveText("★☆☆");
});

test("what version 1 stored is opened, and what a later one stored is left alone", async ({ page }) => {
  const store = (items) => page.evaluate((items) => Object.assign(localStorage, items) && null, items);
  await page.goto("./#home");
  await store({
    "marienbad.progress":
      '{"version":1,"finished":["twenty-one"],"begun":{"two-rows":{"stars":2,"tries":2}},"levels":0}',
    "marienbad.places": '{"version":1,"last":"learn","links":{"learn":"#learn?stage=two-rows"}}',
  });
  await page.goto("./");
  await expect(page.locator(".heading")).toContainText(/Stage 2[^]*★★☆/);
  await store({ "marienbad.progress": '{"version":2}' });
  await goOnUntil(page, /You learned/);
  expect(await page.evaluate(() => localStorage["marienbad.progress"])).toBe('{"version":2}');
});

for (const [state, spoil] of Object.entries({
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new DOMException("", "SecurityError");
      },
    }),
  full: () =>
    (Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    }),
})) {
  test(`the course works where storage is ${state}`, async ({ page }) => {
    await page.addInitScript(spoil);
    await page.goto("./");
    await page.locator("#to-learn").tap();
    await page.getByRole("link", { name: /Single sticks/ }).tap();
    await goOnUntil(page, /★☆☆/);
    await page.locator("#to-learn").tap();
    await expect(page.locator("#stages .stars").nth(2)).toHaveText("★☆☆");
  });
}

test("a double tap on Take does not skip the verdict", async ({ page }) => {
  await page.goto("./#practice?seed=1");
  await stick(page, 3, 5).tap();
  const { x, y, width, height } = await page.locator("#confirm").boundingBox();
  await page.locator("#confirm").tap();
  await page.locator("#offers button").waitFor();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await settled(page);
  await expect(lead(page)).toHaveText("Right.");
  expect(await rows(page)).toBe("5 1 6");
});
