// The last link that was followed is the one that is shown, however late the engine answers.

import { expect } from "@playwright/test";
import { shows, test } from "./helpers.js";

/** Follows these links of the header in one go, before the engine can answer anything. */
const follow = (page, ...ids) =>
  page.evaluate((ids) => ids.forEach((id) => document.getElementById(id).click()), ids);

test("a tab that is pressed just as another view's answer comes is opened", async ({ page }) => {
  // The answer rewrites the address after the press has changed it, and before the page hears of that.
  await page.addInitScript(() => {
    history.replaceState = (...entry) => {
      delete history.replaceState;
      document.getElementById("to-learn").click();
      history.replaceState(...entry);
    };
  });
  await page.goto("./#analyse");
  await expect(page.locator("#stages")).toBeVisible();
  await expect(page).toHaveURL(/#learn$/);
});

test("a tab that is pressed after Play wins, though Play first asks the engine", async ({ page }) => {
  await page.goto("./#analyse");
  await shows(page, "3 4 5");
  await follow(page, "to-play", "to-learn");
  await expect(page.locator("#stages")).toBeVisible();
  await expect(page).toHaveURL(/#learn$/);
});

test("a tab that is pressed while the last lesson is looked up is opened", async ({ page }) => {
  await page.goto("./#learn?stage=two-rows");
  await expect(page.locator(".heading")).toContainText("Stage 2");
  await page.goto("about:blank");
  await page.addInitScript(() =>
    addEventListener("DOMContentLoaded", () => document.getElementById("to-analyse").click()),
  );
  await page.goto("./");
  await expect(page.locator("#position-rows")).toHaveValue("3 4 5");
  await expect(page).toHaveURL(/#analyse/);
});

for (const link of ["live?code=ABCDE", "teacher", "lesson"]) {
  test(`${link} stays left when its room answers late`, async ({ page }, { project }) => {
    test.skip(project.name !== "served", "only a server is asked for its room");
    const held = [];
    await page.route("**/room", (route) => held.push(route));
    await page.goto(`./#${link}`);
    await expect.poll(() => held.length).toBeGreaterThan(0);
    const [room] = held;
    await follow(page, "to-analyse");
    await shows(page, "3 4 5");
    await Promise.all([
      page.waitForEvent("requestfinished", (request) => request === room.request()),
      room.continue(),
    ]);
    await page.locator("#position-rows").fill("2 7");
    await expect(page.locator("#problem")).toBeHidden();
    await expect(page.locator("#wins li")).toHaveText([/Take 5 from row 2/]);
  });
}
