// Drawing a screen of the session.

import * as chooser from "./chooser.js";
import { announce, byId, enable, reveal } from "./dom.js";
import { showKeys } from "./keys.js";
import { showMarks } from "./marks.js";
import { showMoves } from "./moves.js";
import { say, showOffers, remark, notePress } from "./status.js";
import { draw, pointAt, rowElements } from "./sticks.js";
import { word } from "./words.js";
/** @import { Action, Screen } from "./types.js" */

/**
 * @param {Screen} screen
 * @param {(action: Action) => void} act
 * @param {chooser.Taker} taker
 */
export function render(screen, act, taker) {
  const { board, game, lead, text, waits_for, link } = screen;
  const isWanted = waits_for === "move";
  const focused = document.activeElement;
  const focusedRow = rowElements.findIndex((row) => row === focused);
  const wasAtTheTable =
    focusedRow >= 0 || Boolean(focused?.closest("#offers")) || (isWanted && screen.chosen !== null);

  reveal("stage", link.view);
  byId("title").textContent = screen.title;
  byId("subtitle").textContent = screen.subtitle;
  byId("standing").textContent = screen.standing;
  byId("why").ariaPressed = String(screen.is_why_open);
  byId("back").textContent = screen.has_why ? word("page_show_me_again") : word("page_back");
  byId("chooser").hidden = waits_for === "offer" || waits_for === "review";
  for (const id of ["hint", "none"]) enable(id, isWanted);
  enable("take-back", Boolean(game?.can_undo));
  enable("resign", Boolean(game?.can_resign));
  enable("why", screen.has_why);
  enable("back", screen.can_go_back);

  say(lead, text, screen.is_good);
  draw(board);
  chooser.offer(board, isWanted ? taker : null);
  chooser.choose(screen.chosen, isWanted);
  pointAt(screen.hinted_row);

  const look =
    game && waits_for === "offer" && (screen.has_why || game.viewed !== null) && game.turns.length
      ? lookAround(game.turns.length, game.viewed, act)
      : null;
  if (game) showMoves(screen, game, (index) => act({ look: index }));
  showKeys(screen, look);
  const offers = screen.offers.map(({ label, action }) => ({
    label,
    action() {
      notePress();
      act(action);
    },
  }));
  const arrows =
    look && game?.viewed !== null
      ? [
          { label: "←", name: word("page_earlier_move"), action: () => look(false) },
          { label: "→", name: word("page_later_move"), action: () => look(true) },
        ]
      : [];
  showOffers([...offers, ...arrows], waits_for === "offer");
  showMarks(board, screen.marks);
  if (wasAtTheTable && waits_for !== "offer") {
    const playable = rowElements.filter((row) => row.role === "slider");
    const row = rowElements[screen.chosen?.row ?? focusedRow];
    (playable.includes(row) ? row : playable.at(-1))?.focus({
      preventScroll: true,
    });
  }

  const heading = screen.is_new ? `${screen.title} ${screen.subtitle} ` : "";
  if (screen.notice && !screen.refused_field) remark(screen.notice);
  else if (waits_for !== "computer")
    announce(`${heading}${board.spoken} ${lead} ${screen.moved && isWanted ? "" : text}`);
}

/**
 * Past the last move comes the game as it stands.
 * @param {number} count
 * @param {number | null} viewed
 * @param {(action: Action) => void} act
 */
function lookAround(count, viewed, act) {
  return (/** @type {boolean} */ later) =>
    act({ look: later ? (viewed ?? -1) + 1 : Math.max((viewed ?? count) - 1, 0) });
}
