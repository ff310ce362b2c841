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
import { word } from "./words.js";
/** @import { Keys } from "./address.js" */
/** @import { Action, FromRoom, LiveAction } from "./types.js" */

/** @type {Line | null} */
let line = null;
let code = "";
/** @type {number | null} Of the last screen that came. */
let turn = null;
let invitation = { link: "", picture: "" };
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
  byId("offline").textContent = isConnected ? "" : word("page_no_connection");
}

/** @param {Keys} keys */
export async function enter(keys) {
  const room = await askForRoom(begin());
  if (room === null) throw new Refused(word("page_live_needs_sharing"), null);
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
  const { memo } = screen.snapshot;
  if (!("live" in memo)) return;
  const { seat } = memo.live;
  code = seat.code;
  session.receive(screen, isSameBoard).catch(session.report);
  if (seat.proposed && !seat.proposed.is_declined && screen.offers.length) openSide(false);
  if (!seat.names.includes(null)) closeInvitation();
  else if (isFirst && seat.side) invite();
}

function invite() {
  const text = word("page_how_to_invite");
  showInvitation({ title: word("page_invite_a_friend"), text, code, ...invitation });
}

function join() {
  line?.ask({ join: { name: guest().name } }).catch((error) => remark(error.message));
}

/**
 * It is kept until the server has it, so that a reload does not lose it.
 * @param {LiveAction} action
 * @param {number} seen
 */
async function tell(action, seen) {
  keepGuest({ unsent: { code, turn: seen, deed: action } });
  try {
    await line?.ask({ tell: { turn: seen, action } });
  } catch (error) {
    session.carryOn();
    if (error instanceof Refused) remark(error.message);
  }
  keepGuest({ unsent: null });
}

/** @param {Action} action */
function carryOut(action) {
  if (turn === null) return null;
  if (action === "undo") return tell({ ask: "take_back" }, turn);
  if (typeof action !== "object") return null;
  if ("play" in action) {
    say(word("page_sending_your_move"), "");
    return tell(action, turn);
  }
  if (!("delegate" in action)) return null;
  if (typeof action.delegate === "object") return tell(action.delegate.tell_the_room, turn);
  if (action.delegate === "show_invitation") invite();
  if (action.delegate === "join") {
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
onPress(
  "resign",
  () => confirm(word("page_confirm_resigning")) && session.act({ delegate: { tell_the_room: "resign" } }),
);
onPress("show-invitation", () => {
  openSide(false);
  invite();
});
