// The teacher's view: the lesson, if there is one, and the games between friends.

import { byId, complain, make, onPress, reveal } from "../dom.js";
import { askForRoom, begin, options } from "../engine.js";
import { qrCode } from "../invite.js";
import { Refused } from "../refused.js";
import { report } from "../session.js";
import { setUp } from "../setup.js";
import { headers } from "../transport.js";
import { pieces, word } from "../words.js";
import { showBoards } from "./boards.js";
import { listTheStages, setInvitation, showLesson } from "./lesson.js";
import { Line } from "./line.js";
/** @import { FromRoom, Settings, ToRoom } from "../types.js" */

/** @type {Line | null} */
let line = null;
let secret = "";
/** @type {Settings | null} */
let start = null;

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
  line = new Line({ teach: { key: secret } }, hear);
}

/** @param {ToRoom} request */
const ask = async (request) => line?.ask(request);

/** @param {FromRoom} message */
function hear(message) {
  if ("closed" in message) {
    reveal(null, "");
    complain(message.closed);
    history.replaceState(null, "", "#friends");
  }
  if ("invitation" in message) {
    // The key is right, so this tab is the teacher's in every view.
    headers["marienbad-teacher"] = secret;
    Object.assign(byId("to-lesson"), { hidden: false, href: "#teacher" });
    showInvitation(message.invitation);
  }
  if ("start" in message) {
    start = message.start?.[0] ?? null;
    byId("set-start-text").textContent = message.start?.[1] ?? word("page_players_choose_their_own");
    byId("clear-start").hidden = !start;
  }
  if ("stages" in message) listTheStages(message.stages);
  if ("lesson" in message) showLesson(message.lesson, ask, () => start);
  if ("boards" in message) {
    showBoards(message.boards, ask);
    reveal("teacher", "teacher");
  }
}

/** @param {{ link: string, picture: string }} invitation */
function showInvitation(invitation) {
  const address = () => make("strong", {}, invitation.link.split("#")[0]);
  for (const id of ["room-picture", "lesson-picture"]) byId(id).replaceChildren(qrCode(invitation.picture));
  byId("room-address").replaceChildren(...pieces("page_how_to_join", { address: address() }));
  byId("lesson-address").replaceChildren(...pieces("page_how_to_attend", { address: address() }));
  setInvitation(invitation);
}

onPress("start-lesson", () => ask({ start_lesson: null }).catch(report));
onPress("set-start", () =>
  options()
    .then(({ friends }) => setUp(start ?? friends, (settings) => ask({ set_start: settings }), "room"))
    .catch(report),
);
onPress("clear-start", () => ask({ set_start: null }).catch(report));
