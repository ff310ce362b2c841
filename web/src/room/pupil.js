// A pupil in a lesson. Their line stays open in every view, so that the teacher can call them.

import * as address from "../address.js";
import { byId, complain, onSubmit, reveal, typed } from "../dom.js";
import { askForRoom, begin, cause } from "../engine.js";
import { Refused } from "../refused.js";
import * as session from "../session.js";
import { guest } from "../storage.js";
import { findRoom, headers } from "../transport.js";
import { word } from "../words.js";
import { Line } from "./line.js";
import { reportOn } from "./reports.js";
import { Seat } from "./seat.js";
/** @import { FromRoom, Place } from "../types.js" */
/** @import { Game } from "./seat.js" */

/** @typedef {Extract<Place, object>["on_the_roll"]} Pupil */

/** @type {Line | null} */
let line = null;
/** @type {Place | null} */
let place = null;
/** @type {Game | null} It may come while another view is open. */
let game = null;
/** @type {Seat | null} */
let seat = null;
let isInView = false;

const name = typed("pupil-name", HTMLInputElement);
const onTheRoll = () => (place && typeof place === "object" ? place.on_the_roll : null);
const isTheTeachers = () => location.hash.startsWith("#teacher") || Object.keys(headers).length > 0;

export function leave() {
  [isInView, seat] = [false, null];
  // A round keeps its pupils at their tables.
  const isKept = onTheRoll()?.is_class_playing && !location.hash.startsWith("#teacher");
  if (isKept) history.replaceState(null, "", "#lesson");
  else if (location.hash !== "#lesson" && (!onTheRoll() || isTheTeachers())) hangUp();
}

export async function enter() {
  const room = line ? undefined : await askForRoom(begin());
  if (room === null) throw new Refused(word("page_live_needs_sharing"), null);
  isInView = true;
  name.value = guest().name;
  reveal(null, "lesson");
  attend();
  show();
}

function attend() {
  line ??= new Line({ attend: { secret: guest().secret } }, hear);
}

function hangUp() {
  line?.end();
  [line, place, game] = [null, null, null];
  reportOn(null);
  document.body.classList.remove("in-a-round");
}

/** @param {FromRoom} message */
function hear(message) {
  if ("closed" in message) {
    hangUp();
    complain(message.closed);
  }
  if ("game" in message) {
    game = message.game;
    if (isInView) showTheGame();
  }
  if (!("place" in message)) return;
  const before = onTheRoll();
  place = message.place;
  const now = onTheRoll();
  if (now?.call !== before?.call) [game, seat] = [null, null];
  reportOn(line && now && "stage" in now.duty ? { line, stage: now.duty.stage } : null);
  document.body.classList.toggle("in-a-round", Boolean(now?.is_class_playing));
  if (!isTheTeachers()) byId("to-lesson").hidden = place === "no_lesson";
  if (isInView) show();
  else if (now && isCalled(now, before)) comeToTheLesson();
  else if (!now && location.hash !== "#lesson") hangUp();
}

/**
 * A page that has just been loaded may have missed the call.
 * @param {Pupil} now
 * @param {Pupil | null} before
 */
function isCalled({ is_class_playing, call, duty }, before) {
  if (is_class_playing) return true;
  if (before) return before.call !== call;
  return "stage" in duty && !location.hash.startsWith(address.link("learn", { stage: duty.stage }));
}

function comeToTheLesson() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  location.hash = "#lesson";
}

function show() {
  const pupil = onTheRoll();
  if (pupil && "stage" in pupil.duty) {
    return location.replace(address.link("learn", { stage: pupil.duty.stage }));
  }
  if (pupil && "play" in pupil.duty) return seat || showTheGame();
  if (!place) return;
  session.leave();
  const waiting = pupil && "wait" in pupil.duty ? pupil.duty.wait : "";
  byId("pupil-title").textContent = pupil
    ? word("page_hello", { name: pupil.name })
    : place === "outside"
      ? word("page_join_the_lesson")
      : word("page_no_lesson");
  byId("pupil-text").textContent = place === "no_lesson" ? word("page_wait_for_a_lesson") : waiting;
  byId("enrol").hidden = place !== "outside";
  reveal("pupil", "lesson");
}

function showTheGame() {
  const pupil = onTheRoll();
  if (!game || !line || !pupil) return;
  if (seat) return seat.show(game);
  seat = new Seat(line, pupil.call);
  // The board before its last move is not on the table.
  seat.show({ ...game, screen: { ...game.screen, moved: null, is_new: true } });
}

name.oninput = () => (byId("enrol-error").textContent = "");
onSubmit("enrol", () =>
  line
    ?.ask({ join: { name: name.value } })
    .catch((error) => (byId("enrol-error").textContent = cause(error))),
);

// During a lesson, the room's plain address leads to it.
const isPlainAddress = !location.hash;
findRoom().then((room) => {
  if (!room?.has_a_lesson || isTheTeachers()) return;
  byId("to-lesson").hidden = false;
  if (isPlainAddress) location.hash = "#lesson";
  else attend();
});
