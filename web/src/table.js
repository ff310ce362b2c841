// The table: choosing a move by mouse, touch, keyboard or typing, and the line that says what is going on.

import { announce, button, byId, onPress, onSubmit, typed } from "./dom.js";
import { arrange, draw, light, pointed, rowElements } from "./sticks.js";
/** @import { Binary, Board, Choice } from "./types.js" */

const root = byId("board");
const typedMove = typed("typed-move", HTMLInputElement);

/** @type {Board | null} */
let board = null;
/** @type {((move: string) => void) | null} Takes a move, while one is wanted. */
let taker = null;
/** @type {Choice | null} */
let chosen = null;
/** Whether the choice stays until it is confirmed or cancelled. */
let isHeld = false;
/** @type {{ row: number, place: number } | null} Where a drag, or a run of taps, began. */
let anchor = null;
let detail = "";

/** @param {Board} shown */
export function show(shown) {
  const hadFocus = root.contains(document.activeElement);
  board = shown;
  draw(shown, undefined);
  typedMove.placeholder = shown.splits ? "row count at" : "row count";
  want(null);
  if (hadFocus && !rowElements.some((row) => row === document.activeElement && row.role === "slider"))
    focus();
}

/** @param {Binary | undefined} binary */
export function showGroups(binary) {
  if (board) arrange(board, binary);
}

/** @param {((move: string) => void) | null} take What to do with a move, or null if none is wanted. */
export function want(take) {
  taker = take;
  anchor = null;
  choose(null);
  pointAt(null);
}

/** @param {number | null} row */
export function pointAt(row) {
  rowElements.forEach((element, index) => element.classList.toggle("hinted", index === row));
}

/**
 * @param {string} lead
 * @param {string} text
 * @param {[string, () => void][]} offers Buttons for what can be done next, the likeliest first.
 */
export function say(lead, text, offers = []) {
  const hadFocus =
    byId("offers").contains(document.activeElement) || document.activeElement === document.body;
  const buttons = offers.map(([label, action]) => button(action, label));
  buttons[0]?.classList.add("primary");
  byId("lead").textContent = lead;
  byId("detail").textContent = detail = text;
  const leftOffers = byId("offers").contains(document.activeElement);
  byId("offers").replaceChildren(...buttons);
  if (buttons[0] && (hadFocus || root.contains(document.activeElement)))
    buttons[0].focus({ preventScroll: true });
  else if (leftOffers) focus();
}

/** @param {string} text A hint or a refusal. */
export function remark(text) {
  byId("detail").textContent = detail = text;
  announce(text);
}

/**
 * @param {Choice | null} choice
 * @param {boolean} hold
 */
export function choose(choice, hold = false) {
  [chosen, isHeld] = [choice, hold && choice !== null];
  light(choice);
  byId("detail").textContent = choice ? `${choice.text[0].toUpperCase()}${choice.text.slice(1)}.` : detail;
  byId("confirm").textContent = choice && choice.from === choice.to ? "Split" : "Take";
  byId("confirm").hidden = byId("cancel").hidden = !isHeld;
  board?.rows.forEach(({ name, choices }, index) => {
    const step = choices.findIndex((offered) => offered.move === choice?.move);
    const slider = {
      tabindex: "0",
      "aria-describedby": "keys",
      "aria-disabled": String(!taker),
      "aria-valuemax": String(choices.length),
      "aria-valuenow": String(step + 1),
      "aria-valuetext": choices[step]?.text ?? "nothing chosen",
    };
    const element = rowElements[index];
    for (const [attribute, value] of Object.entries(slider)) {
      if (choices.length) element.setAttribute(attribute, value);
      else element.removeAttribute(attribute);
    }
    Object.assign(element, { role: choices.length ? "slider" : "img", ariaLabel: name });
  });
}

function focus() {
  rowElements.findLast((row) => row.role === "slider")?.focus({ preventScroll: true });
}

function take() {
  if (chosen) taker?.(chosen.move);
}

/** @param {Event} event */
const rowOf = (event) => rowElements.findIndex((row) => event.composedPath().includes(row));

/**
 * The choice under a pointer: the run from the anchor if that is legal, or else what the stick alone means.
 * @param {number} row
 * @param {number} x
 */
function meant(row, x) {
  const [hit, offered] = [pointed(row, x), board?.rows[row]];
  if (!hit || !offered) return null;
  if (board?.splits && anchor?.row === row && anchor.place !== hit.place) {
    const [from, to] = [Math.min(anchor.place, hit.place), Math.max(anchor.place, hit.place) + 1];
    const run = offered.choices.find((choice) => choice.from === from && choice.to === to);
    if (run) return run;
  }
  const atGap = offered.choices[offered.at_gap[hit.gap ?? -1] ?? -1];
  return atGap && atGap.from === atGap.to
    ? atGap
    : (offered.choices[offered.on_stick[hit.place] ?? -1] ?? null);
}

/** @type {number | null} The row in which a button or a finger is down. */
let pressed = null;

root.addEventListener("pointerdown", (event) => {
  const row = rowOf(event);
  if (!taker || event.button !== 0) return;
  const [hit, isTouch] = [pointed(row, event.clientX), event.pointerType !== "mouse"];
  if (!isTouch) anchor = null;
  const choice = meant(row, event.clientX);
  const extended =
    choice && anchor?.row === row && anchor.place !== hit?.place && choice.to - choice.from > 1;
  if (!extended) anchor = hit && { row, place: hit.place };
  pressed = row;
  choose(choice, isTouch);
});

root.addEventListener("pointermove", (event) => {
  const [row, isTouch] = [rowOf(event), event.pointerType !== "mouse"];
  if (!taker || (isTouch && pressed === null)) return;
  const choice = meant(row, event.clientX);
  if (choice !== chosen && (choice || !isHeld)) choose(choice, isTouch);
});

root.addEventListener("pointerup", (event) => {
  if (event.pointerType === "mouse") {
    if (pressed === rowOf(event) && !isHeld) take();
    anchor = null;
  }
  pressed = null;
});

root.onpointerleave = root.onpointercancel = () => {
  pressed = null;
  if (isHeld || !taker) return;
  anchor = null;
  choose(null);
};

addEventListener("keydown", (event) => {
  const row = rowOf(event);
  if (event.altKey || event.ctrlKey || event.metaKey || !board) return;
  if (event.target === document.body && ["ArrowLeft", "ArrowRight"].includes(event.key)) return focus();
  if (row < 0) return;
  const { choices } = board.rows[row];
  const step = choices.findIndex((choice) => choice.move === chosen?.move);
  const go = (/** @type {number} */ to) =>
    taker && choose(choices[Math.max(0, Math.min(to, choices.length - 1))], true);
  const visit = (/** @type {HTMLElement[]} */ rows) => {
    const next = rows.find((element) => element.role === "slider") ?? rowElements[row];
    next.focus();
    if (taker) choose(board?.rows[rowElements.indexOf(next)].choices[0] ?? null, true);
  };
  /** @type {Record<string, () => unknown>} */
  const actions = {
    ArrowLeft: () => go(step + 1),
    ArrowRight: () => go(step - 1),
    Home: () => go(0),
    End: () => go(Infinity),
    ArrowUp: () => visit(rowElements.slice(row + 1)),
    ArrowDown: () => visit(rowElements.slice(0, row).reverse()),
    Enter: () => (chosen?.row === row ? take() : go(0)),
    Escape: () => taker && choose(null),
  };
  const action = actions[event.key === " " ? "Enter" : event.key];
  if (!action) return;
  event.preventDefault();
  action();
});

onPress("confirm", () => {
  take();
  focus();
});

onPress("cancel", () => {
  anchor = null;
  choose(null);
  focus();
});

onSubmit("typed", () => {
  if (!taker) return;
  taker(typedMove.value);
  typedMove.value = "";
});
