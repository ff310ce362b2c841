// The small boards of the teacher's view.

import * as address from "../address.js";
import { button, byId, make, measure } from "../dom.js";
import { act, follow, report } from "../session.js";
import { word } from "../words.js";
import { keepInStep } from "./list.js";
/** @import { Card, FromRoom, GameLink, Picture, Side, ToRoom } from "../types.js" */

/** @typedef {(request: ToRoom) => Promise<void>} Ask */

/** @type {Side[]} */
const SIDES = ["first", "second"];
/** @type {Map<string, Card>} */
const cards = new Map();

/**
 * @param {Extract<FromRoom, { boards: unknown }>["boards"]} news
 * @param {Ask} ask
 */
export function showBoards({ is_the_first, title, changed, gone }, ask) {
  if (is_the_first) cards.clear();
  for (const code of gone) cards.delete(code);
  for (const card of changed) cards.set(card.code, card);
  byId("boards-title").textContent = title;

  const ofTheRound = [...cards.values()].filter((card) => card.is_of_the_round);
  ofTheRound.sort((one, other) => Number(one.code) - Number(other.code));
  keepInStep(byId("round-boards"), ofTheRound, (card) => board(card, []));
  const across = Math.max(3, Math.ceil(ofTheRound.length / 3));
  measure(byId("round-boards"), { across, down: Math.ceil(ofTheRound.length / across) });

  // Those with someone at the table first, and then by code, so that a board keeps its place.
  const rank = (/** @type {Card} */ { seats, code }) =>
    `${seats.some((seat) => seat?.is_here) ? 0 : 1}${code}`;
  const others = [...cards.values()].filter((card) => !card.is_of_the_round);
  others.sort((one, other) => (rank(one) < rank(other) ? -1 : 1));
  byId("friends-games").classList.toggle("empty", !others.length);
  keepInStep(byId("boards"), others, (card) => board(card, handlesOfFriends(card, ask)));
}

/** @param {Picture} picture */
export function picture({ rows, more, spoken }) {
  const row = (/** @type {[number, string]} */ [drawn, counted]) =>
    make("div", {}, ...Array.from({ length: drawn }, () => make("i")), make("span", {}, counted));
  const lines = [...rows.map(row), ...(more ? [make("div", {}, more)] : [])].reverse();
  const felt = make("div", { class: "glance felt", role: "img", "aria-label": spoken }, ...lines);
  return measure(felt, { lines: lines.length });
}

/**
 * @param {Card} card
 * @param {HTMLElement[]} handles
 */
function board({ seats, picture: rows, status, review }, handles) {
  const player = (/** @type {Card["seats"][0]} */ seat, /** @type {number} */ side) =>
    make(
      "p",
      { class: `seat ${SIDES[side]}${seat?.has_won ? " won" : ""}${seat?.is_here ? "" : " quiet"}` },
      make("bdi", {}, seat?.name ?? word("page_free_word")),
      make("small", {}, !seat || seat.is_here ? "" : word("page_away")),
    );
  const parts = review
    ? [make("div", { class: "outcome" }, make("strong", {}, status), reviewLink(review))]
    : [picture(rows), make("p", { class: "turn" }, status)];
  return make("li", { class: "card" }, make("div", {}, ...seats.map(player)), ...parts, ...handles);
}

let wantsAReview = false;

/** @param {GameLink} game */
function reviewLink(game) {
  const link = make("a", { href: address.link("play", game) }, word("page_review"));
  link.onclick = ({ ctrlKey, metaKey, shiftKey }) => void (wantsAReview = !(ctrlKey || metaKey || shiftKey));
  return link;
}

// A review opens at the first move, with verdicts even if the game was given up.
follow(async ({ link }) => {
  if (!wantsAReview || link.view !== "play") return;
  wantsAReview = false;
  await act({ judge: true });
  await act({ look: 0 });
});

/**
 * @param {Card} card
 * @param {Ask} ask
 */
function handlesOfFriends({ code, seats, rule }, ask) {
  const remove = () =>
    confirm(word("page_remove_the_game", { code })) && ask({ remove: { code } }).catch(report);
  const claims = SIDES.flatMap((side, index) => {
    const answer = (/** @type {boolean} */ agrees, /** @type {string} */ label) =>
      button(() => ask({ answer_the_claim: { code, side, agrees } }).catch(report), label);
    const seat = seats[index];
    if (!seat?.is_claimed) return [];
    return [
      make("p", { class: "error" }, word("page_seat_is_claimed", { name: seat.name })),
      make(
        "div",
        { class: "links" },
        answer(true, word("page_hand_it_over")),
        answer(false, word("page_no")),
      ),
    ];
  });
  const watch = make(
    "a",
    { href: address.link("live", { code }), target: "_blank" },
    word("page_watch", { code }),
  );
  return [
    make("p", { class: "quiet" }, rule),
    ...claims,
    make("div", { class: "links" }, watch, button(remove, word("page_remove"))),
  ];
}
