import { expect } from "@playwright/test";
import { allInView, press, rows, settled, shows, stick, takeUp, test } from "./helpers.js";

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
      for (const game of ["seed=1", "rows=1+3+5+7&rule=grundy&opponent=human", "rows=twenty-one&seed=1"]) {
        await page.goto("about:blank");
        await page.goto(`./#play?${game}`);
        await playOut(page);
        await press(page, "Why?");
        await page.locator("#reason p").first().waitFor();
        await allInView(page);
      }
    });

    test("questions, lessons and analyses stay in view, with the reason open too", async ({ page }) => {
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
      for (const stage of ["twenty-one", "breaking", "binary", "misere", "values"]) {
        await page.goto("about:blank");
        await page.goto(`./#learn?stage=${stage}`);
        while (!(await settled(page))) {
          await allInView(page);
          await takeUp(page.locator("#offers .primary"));
        }
        await press(page, "Hint");
        await page.locator("#step-more").click();
        await expect(page.locator("#confirm")).toBeEnabled();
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

    await page.goto("./#play?rows=25+40&opponent=human");
    await shows(page, "25 40");
    await expect(page.locator("#board")).toContainText(/25[^]*40 sticks/);
    await stick(page, 2, 1).tap();
    for (const name of ["More sticks", "More sticks", "More sticks", "Fewer sticks"]) await press(page, name);
    await press(page, "Take");
    await shows(page, "25 6");
  });
});
