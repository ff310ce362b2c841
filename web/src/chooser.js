// The move in hand: which sticks are lit, and the buttons that change them or take them.

import { byId, enable, onPress, onPressOrHold } from "./dom.js";
import { light, rowElements } from "./sticks.js";
import { word } from "./words.js";
/** @import { Board, Choice, Step } from "./types.js" */

/**
 * @typedef {object} Taker
 * @property {(move: string, lit: Choice | null) => void} take
 * @property {(from: string | null, step: Step) => Promise<Choice | null>} step
 */

/** @type {Board | null} */
let board = null;
/** @type {Taker | null} While a move is wanted. */
let taker = null;
/** @type {Choice | null} */
let chosen = null;
/** Whether the choice stays until it is confirmed or cancelled. */
let isHeld = false;
/** @type {(choice: Choice) => string} What else there is to say of a choice. */
let judge = () => "";
/** Steps are the engine's, and a key may come before the answer to the one before. */
let steps = Promise.resolve();

export const state = () => ({ board, chosen, isHeld, isWanted: taker !== null });

/**
 * @param {Board} shown
 * @param {Taker | null} wanting
 */
export function offer(shown, wanting) {
  [board, taker, judge] = [shown, wanting, () => ""];
  byId("step-left").hidden = byId("step-right").hidden = !shown.splits;
  byId("step-fewer").hidden = byId("step-more").hidden = shown.only_splits;
  byId("typed-move").setAttribute("placeholder", word("page_example_move", { example: shown.example }));
  choose(null);
}

/** No move is wanted for now. What is lit stays lit. */
export function pause() {
  taker = null;
  showButtons();
}

/** @param {typeof judge} verdictOn */
export function judgeWith(verdictOn) {
  judge = verdictOn;
  refresh();
}

/** Shows the choice anew, on a board that has changed its looks. */
export const refresh = () => choose(chosen, isHeld);

/**
 * @param {Choice | null} choice
 * @param {boolean} hold
 */
export function choose(choice, hold = false) {
  [chosen, isHeld] = [choice, hold && choice !== null];
  light(choice);
  byId("choice").textContent = taker
    ? choice
      ? `${choice.text} ${judge(choice)}`.trim()
      : invitation()
    : "";
  byId("choice").classList.toggle("invites", !choice);
  showButtons();
  board?.rows.forEach(({ choices }, index) => {
    if (!choices.length) return;
    const place = choices.findIndex((offered) => offered.move === choice?.move);
    Object.assign(rowElements[index], {
      role: "slider",
      tabIndex: 0,
      ariaDisabled: String(!taker),
      ariaValueMax: String(choices.length),
      ariaValueNow: String(place + 1),
      ariaValueText: choice?.row === index ? choice.text : word("page_nothing_chosen"),
    });
    rowElements[index].setAttribute("aria-describedby", "keys");
  });
}

function invitation() {
  const isTouch = matchMedia("(pointer: coarse)").matches;
  if (board?.only_splits) return isTouch ? word("page_tap_to_split") : word("page_click_to_split");
  if (board?.splits) return isTouch ? word("page_tap_a_stick") : word("page_click_a_stick");
  if (byId("board").dataset.marks === "groups")
    return isTouch ? word("page_tap_groups") : word("page_click_groups");
  return isTouch ? word("page_tap_sticks") : word("page_click_sticks");
}

function showButtons() {
  const verb = (chosen?.is_split ?? board?.only_splits) ? word("page_split") : word("page_take");
  Object.assign(byId("confirm"), { textContent: (taker && chosen?.label) || verb, ariaLabel: verb });
  for (const id of ["confirm", "cancel"]) enable(id, taker !== null && chosen !== null);
  for (const name of ["row", "left", "right", "fewer", "more"]) enable(`step-${name}`, taker !== null);
}

/**
 * @param {Step} way
 * @param {Choice | null} [first] Where to begin if nothing is chosen yet: in the row that has the focus.
 */
export function step(way, first) {
  const asked = taker;
  steps = steps.then(async () => {
    if (!asked || asked !== taker) return;
    const next =
      (!chosen && !way.startsWith("row") && first) || (await asked.step(chosen?.move ?? null, way));
    if (asked !== taker || !next) return;
    choose(next, true);
    rowElements[next.row]?.scrollIntoView({ block: "nearest" });
    if (byId("board").contains(document.activeElement)) rowElements[next.row]?.focus();
  });
}

/** Makes the move that is lit. */
export function take() {
  const asked = taker;
  steps = steps.then(() => {
    if (chosen && asked && asked === taker) asked.take(chosen.move, chosen);
  });
}

/** @param {string} move */
export const takeTyped = (move) => taker?.take(move, null);

// Tab to another row lets go of the choice, so that the next key chooses there.
byId("board").addEventListener("keyup", ({ key, target }) => {
  if (key === "Tab" && chosen && target !== rowElements[chosen.row]) choose(null);
});
onPress("confirm", take);
onPress("cancel", () => choose(null));
onPress("step-row", () => step("row_down"));
for (const way of /** @type {const} */ (["left", "right", "fewer", "more"]))
  onPressOrHold(`step-${way}`, () => step(way));
