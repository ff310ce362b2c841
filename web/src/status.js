// The line that says what is going on, and the buttons for what can be done next.

import { announce, button, byId, isEnabled, setAria } from "./dom.js";

/** For so many milliseconds after a press, a new button in its place ignores the second of a double tap. */
const GUARD = 700;
let pressed = -Infinity;

export function notePress() {
  pressed = performance.now();
}

/**
 * @param {string} lead
 * @param {string} text
 * @param {boolean | null} isGood
 */
export function say(lead, text, isGood = null) {
  byId("lead").textContent = lead;
  byId("lead").className = isGood === null ? "" : isGood ? "good" : "bad";
  Object.assign(byId("detail"), { textContent: text, className: "" });
}

/** @param {string} text A hint or a refusal. */
export function remark(text) {
  Object.assign(byId("detail"), { textContent: text, className: "remark" });
  announce(text);
}

/**
 * @param {{ label: string, action: () => void, name?: string }[]} offers The likeliest first.
 * @param {boolean} areAll Whether there is nothing else to do, so that the first gets the focus.
 */
export function showOffers(offers, areAll) {
  const wait = pressed + GUARD - performance.now();
  const buttons = offers.map(({ label, action, name }) => {
    const offer = button(() => isEnabled(offer) && action(), label);
    if (name) {
      offer.className = "icon";
      setAria(offer, "label", name);
    }
    if (wait > 0) {
      setAria(offer, "disabled", true);
      setTimeout(() => setAria(offer, "disabled", false), wait);
    }
    return offer;
  });
  byId("offers").replaceChildren(...buttons);
  if (!areAll || !buttons.length) return;
  buttons[0].classList.add("primary");
  // Optional: options_preventScroll_parameter.
  if (!document.activeElement?.closest("#side, #tools, #position, header, dialog"))
    buttons[0].focus({ preventScroll: true });
}
