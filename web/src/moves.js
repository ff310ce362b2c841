// The list of a game's moves.

import * as address from "./address.js";
import { button, byId, enable, make, setAria } from "./dom.js";
import { word } from "./words.js";
/** @import { Entry, GamePart, Screen } from "./types.js" */

/** @type {Record<string, string>} */
const MARKS = { winning: "✓", mistake: "✗", lost: "–", unknown: "?" };

/**
 * @param {Screen} screen
 * @param {GamePart} game
 * @param {(index: number) => void} look
 */
export function showMoves({ board }, { turns, viewed, summary, is_judging, can_undo, can_redo }, look) {
  byId("analyse-position").setAttribute("href", address.link("analyse", board.settings));
  byId("play-position").setAttribute("href", address.link("play", board.settings));
  setAria(byId("review"), "pressed", is_judging);
  enable("undo", can_undo);
  enable("redo", can_redo);

  const list = byId("moves");
  const hadFocus = list.contains(document.activeElement);
  const buttons = turns.map((turn, index) => {
    const entry = button(
      () => look(index),
      make("span", {}, make("b", {}, word("page_move_of", { name: turn.name })), ` ${turn.move}`),
      ...mark(turn),
    );
    setAria(entry, "current", index === viewed && "step");
    return entry;
  });
  list.replaceChildren(...buttons.map((entry) => make("li", {}, entry)));
  const mistake = turns.map(({ verdict }) => verdict).lastIndexOf("mistake");
  const shown = buttons[viewed ?? mistake] ?? buttons.at(-1);
  if (shown) list.scrollBy(0, shown.getBoundingClientRect().top - list.getBoundingClientRect().top - 40);
  if (viewed !== null && hadFocus) shown.focus();
  byId("legend").hidden = !turns[0]?.verdict;
  byId("summary").textContent = turns.length ? (summary ?? "") : word("page_none_yet");
  byId("summary").className = turns.length ? "" : "quiet";
}

/** @param {Entry} entry */
function mark({ verdict, verdict_text: label }) {
  if (!verdict || !label) return [];
  return [
    make(
      "span",
      { class: `verdict ${verdict}`, role: "img", "aria-label": label, title: label },
      MARKS[verdict],
    ),
  ];
}
