// A live game between two friends.

import { complain, onPress, onSubmit, reveal, typed } from "../dom.js";
import { askForRoom, begin } from "../engine.js";
import { closeInvitation, showInvitation } from "../invite.js";
import { Refused } from "../refused.js";
import * as session from "../session.js";
import { openSide } from "../side.js";
import { guest, keepGuest, keepLink, lastLink } from "../storage.js";
import { word } from "../words.js";
import { Line } from "./line.js";
import { Seat } from "./seat.js";
/** @import { Keys } from "../address.js" */
/** @import { Action, FromRoom } from "../types.js" */

/** @type {Line | null} */
let line = null;
/** @type {Seat | null} */
let seat = null;
let invitation = { link: "", picture: "" };
let joinsAtOnce = false;

/** The next game that is opened is joined without asking. */
export const joinAtOnce = () => (joinsAtOnce = true);

export function leave() {
  line?.end();
  [line, seat] = [null, null];
}

/** @param {Keys} keys */
export async function enter({ code }) {
  const room = await askForRoom(begin());
  if (room === null) throw new Refused(word("page_live_needs_sharing"), null);
  leave();
  reveal(null, "live");
  line = new Line({ open: { secret: guest().secret, code } }, hear);
  seat = new Seat(line, code, carryOut);
  if (joinsAtOnce) join();
  joinsAtOnce = false;
}

/** No tab or button leads back to this game any more. */
function forget() {
  for (const view of ["play", "live"]) if (lastLink(view) === location.hash) keepLink(view, "");
}

/** @param {FromRoom} message */
function hear(message) {
  if ("invitation" in message) invitation = message.invitation;
  if ("closed" in message) {
    session.leave();
    reveal(null, "");
    complain(message.closed);
    forget();
    history.replaceState(null, "", "#friends");
  }
  if (!("game" in message) || !seat) return;
  const { snapshot, offers } = message.game.screen;
  if (!("live" in snapshot.memo)) return;
  const { code, side, names, proposed, claims } = snapshot.memo.live.seat;
  const isFirst = !seat.hasAGame;
  seat.code = code;
  seat.show(message.game);
  const isAsked = (proposed && !proposed.is_declined) || claims.some(Boolean);
  if (isAsked && side && offers.length) openSide(false);
  if (!names.includes(null)) closeInvitation();
  else if (isFirst && side) invite();
}

function invite() {
  const text = word("page_how_to_invite");
  showInvitation({ title: word("page_invite_a_friend"), text, code: seat?.code, ...invitation });
}

const join = () => seat?.ask({ join: { name: guest().name } });

async function cancel() {
  if (!(await seat?.ask({ cancel: null }))) return;
  leave();
  forget();
  location.replace("#friends");
}

/** @param {Action} action */
function carryOut(action) {
  if (typeof action !== "object" || !("delegate" in action)) return null;
  if (action.delegate === "cancel") return cancel();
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

onPress("show-invitation", () => {
  openSide(false);
  invite();
});
