// A live game. The server checks each move, and sends every screen; the review is made from here.

import { byId, complain, onPress, onSubmit, reveal, typed } from "./dom.js";
import { askForRoom, begin } from "./engine.js";
import { closeInvitation, showInvitation } from "./invite.js";
import { Refused } from "./refused.js";
import { Line } from "./room.js";
import * as session from "./session.js";
import { openSide } from "./side.js";
import { remark, say } from "./status.js";
import { guest, keepGuest, keepLink, lastLink } from "./storage.js";
/** @import { Action, Choice, Deed, FromRoom, Keys, Screen } from "./types.js" */

/** @type {Line | null} */
let line = null;
let code = "";
/** @type {number | null} Of the last screen that came. */
let turn = null;
let invitation = { link: "", picture: "" };
/** @type {Choice | null} The sticks of the move that is on its way, as the player saw them. */
let lit = null;
let joinsAtOnce = false;

/** The next game that is opened is joined without asking. */
export const joinAtOnce = () => (joinsAtOnce = true);

export function leave() {
  line?.end();
  [line, turn] = [null, null];
  showConnection(true);
}

/** @param {boolean} isConnected */
export function showConnection(isConnected) {
  byId("offline").textContent = isConnected ? "" : "No connection. Trying again…";
}

/** @param {Keys} keys */
export async function enter(keys) {
  const room = await askForRoom(begin());
  if (room === null)
    throw new Refused("Live games need `marienbad serve --share`, and this page is not shared.", null);
  leave();
  reveal(null, "live");
  code = keys.code;
  line = new Line({ open: { secret: guest().secret, code } }, { hear, connected: showConnection });
  session.handOver(carryOut);
  const { unsent } = guest();
  if (unsent?.code === code) tell(unsent.deed, unsent.turn).catch(session.report);
  if (joinsAtOnce) join();
  joinsAtOnce = false;
}

/** @param {FromRoom} message */
function hear(message) {
  if ("invitation" in message) invitation = message.invitation;
  if ("closed" in message) {
    session.leave();
    reveal(null, "");
    complain(message.closed);
    for (const view of ["play", "live"]) if (lastLink(view) === location.hash) keepLink(view, "");
    history.replaceState(null, "", "#friends");
  }
  if (!("game" in message)) return;
  const { screen } = message.game;
  const [isFirst, isSameBoard] = [turn === null, turn === message.game.turn];
  turn = message.game.turn;
  code = screen.link.code;
  const isWaiting = screen.memo.seat?.live?.names.includes(null);
  session.receive(screen, isSameBoard, screen.moved?.is_others ? null : lit).catch(session.report);
  const wish = screen.memo.seat?.live?.wish;
  if (wish && !wish.is_declined && screen.offers.length) openSide(false);
  if (!isWaiting) closeInvitation();
  else if (isFirst && screen.memo.seat?.side) invite();
}

function invite() {
  const text = "Your friend scans this, opens the link, or types the code under “Play a friend”.";
  showInvitation({ title: "Invite a friend", text, code, ...invitation });
}

function join() {
  line?.ask({ join: { name: guest().name } }).catch((error) => remark(error.message));
}

/**
 * It is kept until the server has it, so that a reload does not lose it.
 * @param {Deed} deed
 * @param {number} seen
 */
async function tell(deed, seen) {
  keepGuest({ unsent: { code, turn: seen, deed } });
  try {
    await line?.ask({ tell: { turn: seen, deed } });
  } catch (error) {
    session.carryOn();
    if (error instanceof Refused) remark(error.message);
  }
  keepGuest({ unsent: null });
}

/**
 * @param {Action} action
 * @param {Screen} _screen
 * @param {Choice | null} chosen
 */
function carryOut(action, _screen, chosen) {
  if (turn === null) return null;
  if (action === "undo") return tell({ ask: "take_back" }, turn);
  if (typeof action !== "object") return null;
  if ("play" in action) {
    lit = chosen;
    say("Sending your move…", "");
    return tell(action, turn);
  }
  if (!("friend" in action)) return null;
  if (typeof action.friend === "object") return tell(action.friend.tell, turn);
  if (action.friend === "invite") invite();
  if (action.friend === "join") {
    name.value = guest().name;
    joining.showModal();
  }
  return Promise.resolve();
}

const joining = typed("join", HTMLDialogElement);
const name = typed("join-name", HTMLInputElement);
onPress("join-cancel", () => joining.close());
onSubmit("join-form", () => {
  keepGuest({ name: name.value });
  joining.close();
  join();
});

onPress("take-back", () => session.act("undo"));
onPress("resign", () => confirm("Give this game up?") && session.act({ friend: { tell: "resign" } }));
onPress("show-invitation", () => {
  openSide(false);
  invite();
});
