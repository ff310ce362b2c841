// The way into a live game: making one, or giving its code.

import * as address from "../address.js";
import { byId, onPress, onSubmit, oneAtATime, setAria, typed } from "../dom.js";
import { cause, newSeed, options } from "../engine.js";
import { Refused } from "../refused.js";
import { report } from "../session.js";
import { setUp } from "../setup.js";
import { guest, keepGuest, lastLink } from "../storage.js";
import { findRoom } from "../transport.js";
import { word } from "../words.js";
import { askOnce } from "./line.js";
import { joinAtOnce } from "./live.js";
/** @import { Settings } from "../types.js" */

/** In milliseconds. The server may come back, and the teacher may set a start or begin a lesson. */
const ASKED_EVERY = 4000;

const name = typed("own-name", HTMLInputElement);
const code = typed("code", HTMLInputElement);
let timer = 0;

export const leave = () => clearInterval(timer);

export async function show() {
  const link = lastLink("live");
  Object.assign(byId("back-to-live"), { hidden: !link, href: link });
  name.value = guest().name;
  showError("");
  leave();
  timer = setInterval(follow, ASKED_EVERY);
  await follow();
}

/** A server that does not answer may well have a room. */
async function follow() {
  const room = await findRoom();
  if (room === null) leave();
  byId("live-card").hidden = room === null;
  if (room !== undefined) byId("lesson-card").hidden = !room?.has_a_lesson;
  const start = room?.start ? word("page_teachers_start", { start: room.start }) : "";
  byId("room-start").textContent = room === undefined ? word("page_no_connection") : start;
}

/** @param {string} text */
function showError(text) {
  byId("code-error").textContent = text;
  setAria(code, "invalid", Boolean(text));
}

/** @param {Settings} settings */
async function make(settings) {
  const { secret, name } = guest();
  const answer = await askOnce({ make: { secret, name, settings: { ...settings, seed: newSeed() } } });
  if (!("made" in answer)) return;
  // Until the view has changed, another tap would make another game.
  byId("live-card").hidden = true;
  location.hash = address.link("live", { code: answer.made });
}

async function makeGame() {
  const [room, { friends }] = await Promise.all([findRoom(), options()]);
  await (room?.start ? make(friends) : setUp(friends, make, "live"));
}

/** @param {string} text A code, or a whole invitation. */
async function join(text) {
  const hash = text.match(/#\S+/)?.[0];
  const link = hash ? address.read(hash) : null;
  if (link?.view === "lesson") return location.assign("#lesson");
  if (link && !link.keys.code) throw new Refused(word("page_link_has_no_code"));
  const answer = await askOnce({ find: { secret: guest().secret, code: link?.keys.code ?? text } });
  if (!("made" in answer)) return;
  joinAtOnce();
  location.hash = address.link("live", { code: answer.made });
}

name.oninput = () => keepGuest({ name: name.value });
code.oninput = () => showError("");
onPress(
  "make-game",
  oneAtATime(() => makeGame().catch(report)),
);
onSubmit(
  "join-by-code",
  oneAtATime(() => join(code.value.trim()).catch((error) => showError(cause(error)))),
);
