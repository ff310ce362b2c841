// What moves on the table: sticks that are taken, and those that close up or gather into groups.

import { byId } from "./dom.js";
import { stopIf } from "./engine.js";
import { sound } from "./sound.js";

/** More sticks than this are not followed one by one. */
const MOST_FOLLOWED = 300;
const root = byId("board");

const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 */
async function pause(milliseconds, signal) {
  await new Promise((resume) => setTimeout(resume, milliseconds));
  stopIf(signal);
}

/**
 * Takes the lit sticks away. Another player's catch fire one by one first, and stand for a moment.
 * @param {boolean} isOthers
 * @param {AbortSignal} signal
 */
export async function burn(isOthers, signal) {
  const lit = [...root.querySelectorAll(".chosen")];
  if (isOthers) {
    const late = isStill() ? [] : lit.slice(0, 8).reverse();
    for (const stick of late) stick.classList.remove("chosen");
    for (const [place, stick] of late.entries()) {
      await pause(place ? 90 : 250, signal);
      stick.classList.add("chosen");
      sound("light", place);
    }
    await pause(late.length ? 450 : 800, signal);
  }
  sound("take");
  for (const stick of lit) stick.classList.add("going");
  if (!isStill()) await pause(300, signal);
}

/** The sticks that stay on each line, and where they are. */
function standing() {
  return [...root.querySelectorAll(".line")].map((line) =>
    [...line.querySelectorAll(".row .stick:not(.going)")].map((stick) => ({
      stick,
      box: stick.getBoundingClientRect(),
    })),
  );
}

/**
 * Redraws the table, and lets each stick glide from where it stood. Where a row has gained or lost
 * some unseen, those in new places grow there.
 * @param {() => void} redraw
 */
export function glide(redraw) {
  if (isStill() || root.querySelectorAll(".stick").length > MOST_FOLLOWED) return redraw();
  const before = standing();
  redraw();
  standing().forEach((sticks, line) => {
    const old = before[line] ?? [];
    sticks.forEach(({ stick, box }, place) => {
      const from = old.length === sticks.length ? old[place].box : null;
      const [x, y] = from ? [from.x - box.x, from.y - box.y] : [0, 0];
      const isThere = from ? Math.hypot(x, y) < 1 : old.some((it) => Math.abs(it.box.x - box.x) < 1);
      // The drawn stick moves, and its slot can be pressed meanwhile.
      const start = from ? `translate(${x}px, ${y}px)` : "scale(0)";
      if (!isThere)
        stick.firstElementChild?.animate(
          { transform: [start, "none"] },
          { duration: 350, easing: "ease-out" },
        );
    });
  });
}

/** Shakes the lit sticks, when a touch cannot add to them. */
export function shake() {
  sound("no");
  const transform = ["none", "translateX(-4px)", "translateX(4px)", "none"];
  for (const stick of isStill() ? [] : root.querySelectorAll(".chosen")) stick.animate({ transform }, 200);
}
