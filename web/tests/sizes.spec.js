import { expect } from "@playwright/test";
import { allInView, press, rows, settled, shows, stick, test } from "./helpers.js";

/** Takes the first choice that the stepper offers, until the game is over. */
async function playOut(page) {
  while (await settled(page)) {
    const before = await rows(page);
    await page.locator("#step-more:visible, #step-left:visible").first().click();
    await expect(page.locator("#confirm")).toBeEnabled();
    await allInView(page);
    await page.locator("#confirm").click();
    await expect
      .poll(async () => (await rows(page)) !== before || !(await page.locator("#chooser").isVisible()))
      .toBe(true);
  }
  await allInView(page);
}

for (const [width, height] of [
  [360, 640],
  [390, 844],
  [740, 360],
  [1366, 650],
]) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({
      viewport: { width, height },
      hasTouch: width < 1000,
      contextOptions: { reducedMotion: "reduce" },
    });
    test.skip(({ baseURL }) => !baseURL.includes("site"), "the layout is the same when served");

    test("whole games stay in view", async ({ page }) => {
      for (const game of [
        "seed=1",
        "rows=1+3+5+7&rule=grundy&opponent=human",
        "rows=twenty-one&seed=1",
        "rows=5+4&rule=kayles&seed=1",
      ]) {
        await page.goto("about:blank");
        await page.goto(`./#play?${game}`);
        await playOut(page);
        await press(page, "Why?");
        await page.locator("#reason p").first().waitFor();
        await allInView(page);
      }
    });

    test("questions and analyses stay in view, with the reason open too", async ({ page }) => {
      for (const link of [
        "practice?seed=1&progress=2-0-6-6",
        "practice?seed=2&progress=15-0-40-40",
        "practice?seed=3&rule=kayles&last_stick=loses",
        "analyse?rows=25+25+100+3&rule=kayles",
        "play?rows=1+2+3+4+5+6+7+6+5+4",
      ]) {
        await page.goto("about:blank");
        await page.goto(`./#${link}`);
        await page.locator("#chooser").waitFor();
        await allInView(page);
        if (link.startsWith("practice")) await playOut(page);
        if (link.startsWith("play") || (link.startsWith("analyse") && width < 1000))
          await press(page, "Why?");
        await page.waitForTimeout(300);
        await allInView(page);
      }
    });
  });
}

test.describe("with a finger", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("the classic sticks are 44 px wide, and a stepper reaches what is too thin or not drawn", async ({
    page,
  }) => {
    await page.goto("./#play");
    const { width, height } = await stick(page, 4, 1).boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);

    await page.goto("./#play?rows=25+400&opponent=human");
    await shows(page, "25 400");
    await expect(page.locator("#board")).toContainText(/25[^]*400 sticks/);
    await stick(page, 2, 1).tap();
    for (const name of ["More sticks", "More sticks", "More sticks", "Fewer sticks"]) await press(page, name);
    await press(page, "Take");
    await shows(page, "25 397");
  });

  test("long rows are wrapped, and the sticks stay large with the reason open", async ({ page }) => {
    for (const [link, count, least] of [
      ["play?rows=twenty-one&opponent=human", 21, 38],
      ["play?rows=marbles&opponent=human", 100, 14],
      ["play?rows=1+3+5+7&opponent=human", 16, 35],
    ]) {
      await page.goto("about:blank");
      await page.goto(`./#${link}`);
      await expect(page.locator(".row .stick")).toHaveCount(count);
      await allInView(page);
      await press(page, "Why?");
      await page.locator("#reason p").first().waitFor();
      const [slot, drawn] = [
        await stick(page, 1, 1).boundingBox(),
        await stick(page, 1, 1).locator("i").boundingBox(),
      ];
      expect(Math.min(slot.width, drawn.height), link).toBeGreaterThanOrEqual(least);
      await allInView(page);
    }
  });

  test("a wrong answer in Kayles is explained beside a table that stays in one column", async ({ page }) => {
    await page.goto("./#practice?seed=3&rule=kayles");
    await press(page, "No move wins");
    await page.locator("#reason p").first().waitFor();
    const lefts = await page
      .locator("#board .lane")
      .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().left));
    expect([lefts.length > 2, new Set(lefts).size]).toEqual([true, 1]);
    await allInView(page);
  });

  test("with text half as large again, every button is still on the screen", async ({ page }) => {
    await page.goto("./#play?rows=5+4&rule=kayles");
    await shows(page, "5 4");
    await page.evaluate(() => (document.documentElement.style.fontSize = "150%"));
    for (const button of await page.locator("header a, #tools button:visible, #chooser button:visible").all())
      await expect(button).toBeInViewport({ ratio: 0.99 });
  });

  test("sideways, New game shows its games, its players and Start at once", async ({ page }) => {
    await page.setViewportSize({ width: 740, height: 360 });
    await page.goto("./#play?rows=3+4+5");
    await press(page, "New game");
    for (const part of ["#gallery label >> nth=3", "#setup-opponent", "#setup-first", "#setup-confirm"])
      await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
  });
});

test("nothing says that there is more once the reason is closed", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("./#play?rows=3+4+6&opponent=human");
  for (const count of [1, 0]) {
    await press(page, "Why?");
    await expect(page.locator("#stage .has-more:visible")).toHaveCount(count);
  }
});
