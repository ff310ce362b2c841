// The teacher's view: every board in the room, and the start for new games.

import * as address from "./address.js";
import { button, byId, complain, make, onPress, reveal } from "./dom.js";
import { askForRoom, begin } from "./engine.js";
import { qrCode } from "./invite.js";
import { showConnection } from "./live.js";
import { Refused } from "./refused.js";
import { Line } from "./room.js";
import { report } from "./session.js";
import { FRIENDS_START, setUp } from "./setup.js";
/** @import { FromRoom, Glance } from "./types.js" */

const LONGEST_DRAWN = 15;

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
  if (room === null) throw new Refused("This page is not shared, so it has no room.", null);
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
    byId("room-address").textContent = message.invitation.link.split("#")[0];
  }
  if (!("boards" in message)) return;
  const { start, boards } = message.boards;
  reveal("teacher", "teacher");
  byId("set-start-text").textContent = start ?? "Players choose their own.";
  byId("clear-start").hidden = !start;
  byId("boards-title").textContent = `${boards.length || "No"} game${boards.length === 1 ? "" : "s"}`;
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

/** @param {Glance} glance */
function card({ code, names, is_here, rows, rule, status }) {
  const player = (/** @type {string | null} */ name, /** @type {number} */ side) =>
    make(
      "p",
      { class: is_here[side] ? "" : "quiet" },
      `${side + 1}: `,
      make("bdi", {}, name === null ? "free" : name || "no name"),
      name === null || is_here[side] ? "" : " (away)",
    );
  const row = (/** @type {string} */ sticks) =>
    Number(sticks) > LONGEST_DRAWN
      ? make("div", {}, `${sticks} sticks`)
      : make("div", {}, ...Array.from({ length: Number(sticks) }, () => make("i")));
  const remove = () => confirm(`Remove the game ${code}?`) && line?.ask({ remove: { code } }).catch(report);
  return make(
    "li",
    { class: "card" },
    make("div", {}, ...names.map(player)),
    make(
      "div",
      { class: "glance felt", role: "img", "aria-label": `Rows: ${rows.join(", ")}` },
      ...rows.map(row).reverse(),
    ),
    make("div", {}, make("p", {}, status), make("p", { class: "quiet" }, rule)),
    make(
      "div",
      { class: "links" },
      make("a", { href: address.link("live", { code }), target: "_blank" }, `Watch ${code}`),
      button(remove, "Remove"),
    ),
  );
}

onPress("set-start", () =>
  setUp(FRIENDS_START, async (settings) => line?.ask({ set_start: settings }), "room").catch(report),
);
onPress("clear-start", () => line?.ask({ set_start: null }).catch(report));
