// The teacher's view: every board in the room, and the start for new games.

import * as address from "./address.js";
import { button, byId, complain, make, onPress, reveal } from "./dom.js";
import { askForRoom, begin, options } from "./engine.js";
import { qrCode } from "./invite.js";
import { showConnection } from "./live.js";
import { Refused } from "./refused.js";
import { Line } from "./room.js";
import { report } from "./session.js";
import { setUp } from "./setup.js";
import { pieces, word } from "./words.js";
/** @import { Card, FromRoom, Settings } from "./types.js" */

/** @type {Line | null} */
let line = null;
let secret = "";
/** @type {Map<string, { drawn: string, card: HTMLElement }>} A card that has not changed keeps the focus. */
let cards = new Map();

export function leave() {
  line?.end();
  line = null;
}

/** @param {{ key: string }} keys */
export async function enter({ key }) {
  const room = await askForRoom(begin());
  if (room === null) throw new Refused(word("page_no_room"), null);
  leave();
  // The view may be on a projector, so the secret leaves the address. The tab still has it.
  secret = key || secret || String(history.state?.key ?? "");
  history.replaceState({ key: secret }, "", "#teacher");
  line = new Line({ teach: { key: secret } }, { hear, connected: showConnection });
}

/** @param {FromRoom} message */
function hear(message) {
  if ("closed" in message) {
    reveal(null, "");
    complain(message.closed);
    history.replaceState(null, "", "#friends");
  }
  if ("invitation" in message) {
    byId("room-picture").replaceChildren(qrCode(message.invitation.picture));
    const address = make("strong", {}, message.invitation.link.split("#")[0]);
    byId("room-address").replaceChildren(...pieces("page_how_to_join", { address }));
  }
  if (!("boards" in message)) return;
  const { start, title, boards } = message.boards;
  reveal("teacher", "teacher");
  byId("set-start-text").textContent = start ?? word("page_players_choose_their_own");
  byId("clear-start").hidden = !start;
  byId("boards-title").textContent = title;
  cards = new Map(
    boards.map((glance) => {
      const [drawn, known] = [JSON.stringify(glance), cards.get(glance.code)];
      return [glance.code, known?.drawn === drawn ? known : { drawn, card: card(glance) }];
    }),
  );
  const list = byId("boards");
  [...cards.values()].forEach(({ card }, index) => {
    const there = list.children[index];
    if (!there) list.append(card);
    else if (there !== card) there.replaceWith(card);
  });
  while (list.children.length > cards.size) list.lastChild?.remove();
}

/** @param {Card} card */
function card({ code, names, is_here, rows, spoken, rule, status }) {
  const player = (/** @type {string | null} */ name, /** @type {number} */ side) =>
    make(
      "p",
      { class: is_here[side] ? "" : "quiet" },
      `${side + 1}: `,
      make("bdi", {}, name === null ? word("page_free_word") : name || word("page_no_name")),
      name === null || is_here[side] ? "" : ` ${word("page_away")}`,
    );
  const row = (/** @type {[number, string]} */ [drawn, counted]) =>
    make("div", {}, counted, ...Array.from({ length: drawn }, () => make("i")));
  const remove = () =>
    confirm(word("page_remove_the_game", { code })) && line?.ask({ remove: { code } }).catch(report);
  return make(
    "li",
    { class: "card" },
    make("div", {}, ...names.map(player)),
    make("div", { class: "glance felt", role: "img", "aria-label": spoken }, ...rows.map(row).reverse()),
    make("div", {}, make("p", {}, status), make("p", { class: "quiet" }, rule)),
    make(
      "div",
      { class: "links" },
      make("a", { href: address.link("live", { code }), target: "_blank" }, word("page_watch", { code })),
      button(remove, word("page_remove")),
    ),
  );
}

/** @param {Settings} settings */
const setStart = async (settings) => line?.ask({ set_start: settings });
onPress("set-start", () =>
  options()
    .then(({ friends }) => setUp(friends, setStart, "room"))
    .catch(report),
);
onPress("clear-start", () => line?.ask({ set_start: null }).catch(report));
