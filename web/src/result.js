// The card that ends a game, a stage or a puzzle. What is said and offered moves onto it.

import { byId, make, measure } from "./dom.js";
import { starsOf } from "./stars.js";
/** @import { GamePart, Screen } from "./types.js" */

const CONFETTI = 40;

/** @param {Screen} screen */
export function showResult({ finish, is_why_open, game, stars }) {
  const [card, isShown] = [byId("result"), finish !== null && !is_why_open];
  if (card.hidden === isShown) {
    card.hidden = !isShown;
    byId(isShown ? "result-words" : "talk").prepend(byId("status"));
    byId(isShown ? "result-offers" : "actions").prepend(byId("offers"));
    byId("confetti").replaceChildren(...(isShown && finish?.[0] === "triumph" ? confetti() : []));
  }
  if (!finish) return;
  card.dataset.kind = finish[0];
  card.classList.toggle("with-stars", stars !== null);
  byId("result-remark").textContent = finish[1];
  byId("result-score").replaceChildren(...(stars ? [starsOf(stars)] : game ? score(game) : []));
}

/** @param {GamePart} game */
function score({ names, wins }) {
  const side = (/** @type {number} */ won, /** @type {number} */ place) =>
    make(
      "span",
      { class: `side side-${place}` },
      make("b", {}, String(won)),
      " ",
      make("span", {}, names[place]),
      " ",
    );
  return wins?.map(side) ?? [];
}

function confetti() {
  return Array.from({ length: CONFETTI }, (_, piece) =>
    measure(make("i"), {
      x: `${(piece * 37) % 100}%`,
      hue: (piece * 67) % 360,
      delay: `${(piece % 10) * 0.12}s`,
    }),
  );
}
