import { test as base, expect } from "@playwright/test";

// No test may raise an error in the page, break its policy, or reach another host.
export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "console",
      (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
    );
    page.on(
      "request",
      (request) => request.url().includes(new URL(baseURL).origin) || faults.push(request.url()),
    );
    await use(page);
    expect(faults).toEqual([]);
  },
});

export const row = (page, number) => page.getByLabel(new RegExp(`^Row ${number},`));
export const stick = (page, number, place) =>
  row(page, number)
    .locator(".stick")
    .nth(place - 1);
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const status = (page) => page.locator(".status p");
export const rows = (page) =>
  page.locator(".row").evaluateAll((all) => all.map((one) => one.ariaLabel.split(" ")[2]).join(" "));
export const shows = (page, expected) => expect.poll(() => rows(page)).toBe(expected);

export const lead = (page) => page.locator("#lead");

/** Waits until the table wants a move, or offers what comes next. Returns whether it wants a move. */
export async function settled(page) {
  const ready = page.locator('#hint[aria-disabled="false"], #offers .primary:not([aria-disabled="true"])');
  await ready.first().waitFor({ state: "attached" });
  return page.locator("#chooser").isVisible();
}

/** Takes up an offer, and waits until it is gone: till then, `settled` would take it for the next one. */
export async function takeUp(offer, how = "click") {
  const button = await offer.elementHandle();
  await button[how]();
  await button.waitForElementState("hidden");
}

/** A move that wins, as [row, count], found by plain search. For rules that only take from a row's end. */
export function winningMove(sticks, most, isMisere, known = new Map()) {
  const isWon = (after) => {
    const key = after.toSorted().join();
    if (!known.has(key))
      known.set(key, after.some(Boolean) ? winningMove(after, most, isMisere, known) !== null : isMisere);
    return known.get(key);
  };
  for (const [index, size] of sticks.entries())
    for (let take = 1; take <= Math.min(size, most); take++)
      if (!isWon(sticks.with(index, size - take))) return [index + 1, take];
  return null;
}

/** Wins the position on the table by one move, with taps: on the sticks if they are wide, or else on the stepper. */
export async function tapTheWin(page) {
  const rules = await page.locator(".heading").innerText();
  const sticks = (await rows(page)).split(" ").map(Number);
  const [number, take] = winningMove(
    sticks,
    rules.includes("1 to 3") ? 3 : Infinity,
    rules.includes("stick loses"),
  );
  const size = sticks[number - 1];
  const isGrouped = (await page.locator("#board").getAttribute("data-marks")) === "groups";
  if (!isGrouped && (await stick(page, number, 1).boundingBox()).width >= 44)
    await stick(page, number, size - take + 1).tap();
  else {
    await stick(page, number, size).tap();
    const first = isGrouped ? size & -size : 1;
    const name = take > first ? "More sticks" : "Fewer sticks";
    for (let steps = Math.abs(take - first); steps > 0; steps--)
      await page.getByRole("button", { name }).tap();
  }
  await expect(page.locator("#confirm")).toHaveText(`Take ${take}`);
  await page.locator("#confirm").tap();
  await expect.poll(() => rows(page)).not.toBe(sticks.join(" "));
}

/** The sticks, what is said and every button lie within the window, uncovered, and nothing scrolls. */
export async function allInView(page) {
  const faults = await page.evaluate(() => {
    const parts = document.querySelectorAll(
      ".row .stick, #lead, #detail, #choice, #actions button, #tools button",
    );
    const outside = [...parts].filter((part) => {
      const { top, left, right, bottom, width, height } = part.getBoundingClientRect();
      if (!width || !height) return false;
      const frame = part.closest("#board, #status, #actions, #tools");
      const room = frame.getBoundingClientRect();
      const isWithin =
        top >= Math.max(0, room.top) - 1 &&
        bottom <= Math.min(innerHeight, room.bottom) + 1 &&
        left >= -1 &&
        right <= innerWidth + 1;
      const isSmall = part.matches("button") && Math.min(width, height) < 43.5;
      return (
        !isWithin ||
        isSmall ||
        !frame.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2))
      );
    });
    const scrolling = [document.documentElement, document.querySelector("main")].filter(
      (part) => part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1,
    );
    return [...outside, ...scrolling].map((part) => `${location.hash}: ${part.outerHTML.slice(0, 80)}`);
  });
  expect(faults).toEqual([]);
}
