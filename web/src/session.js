// The session on the table: it sends each action to the engine, and shows the screen that comes back.

import * as address from "./address.js";
import * as chooser from "./chooser.js";
import { announce, complain, enable, onPress, onSubmit, typed } from "./dom.js";
import { ask, begin, cause, isCancelled } from "./engine.js";
import { showMarks } from "./marks.js";
import "./pointer.js";
import { Refused } from "./refused.js";
import { render } from "./screen.js";
import { openSide } from "./side.js";
import { notePress, say } from "./status.js";
import { burn } from "./sticks.js";
import { keepProgress } from "./storage.js";
import { showWhy } from "./why.js";
/** @import { Keys } from "./address.js" */
/** @import { Action, Choice, Screen } from "./types.js" */

/** @type {Screen | null} */
let now = null;
/** @type {Promise<unknown>} An action waits for the answer to the one before, whose snapshot it needs. */
let answered = Promise.resolve();
/** @type {((screen: Screen, signal: AbortSignal) => unknown)[]} */
const followers = [];

/** @type {((screen: Screen) => void)[]} */
const rememberers = [];
/** @typedef {(action: Action, screen: Screen, lit: Choice | null) => Promise<void> | null} Errands */
/** @type {Errands | null} */
let errands = null;

export const current = () => now;

/** @param {(typeof followers)[0]} follower Is told of each screen that is shown. */
export const follow = (follower) => followers.push(follower);

/** @param {(typeof rememberers)[0]} rememberer Is told of each screen as soon as it comes. */
export const remember = (rememberer) => rememberers.push(rememberer);

/** @param {Errands} carryOut Carries out the actions that are not the engine's, until the view is left. */
export const handOver = (carryOut) => (errands = carryOut);

export function leave() {
  begin();
  [now, errands] = [null, null];
  chooser.pause();
  openSide(false);
  showWhy(null);
}

/**
 * Shows the session of a link.
 * @param {"play" | "analyse" | "practice" | "learn"} view
 * @param {Keys} keys
 */
export async function enter(view, keys) {
  const signal = begin();
  await present(await ask("link", { view, keys }, signal), signal, false);
}

/** @param {string} text Of a saved game. */
export async function open(text) {
  const screen = await ask("file", text);
  await present(screen, begin(), true);
}

/**
 * Shows a screen that the room has sent. While the board is the same, so is what the player has in hand.
 * @param {Screen} screen
 * @param {boolean} isSameBoard
 * @param {Choice | null} lit
 */
export async function receive(screen, isSameBoard, lit) {
  const { chosen, isHeld, isWanted } = chooser.state();
  const signal = begin();
  const { memo } = screen.snapshot;
  if (isSameBoard && now && screen.waits_for === "review" && "live" in memo)
    [memo.live.viewed, screen.snapshot.is_why_open] = [now.game?.viewed ?? null, now.snapshot.is_why_open];
  if (!isSameBoard) chooser.pause();
  await present(screen, signal, false, lit);
  if (isSameBoard && isWanted && chooser.state().isWanted) chooser.choose(chosen, isHeld);
}

/** Shows the last screen again, after a request has failed. */
export const carryOn = () => now && show(now, begin());

/**
 * Does something, and says on the page what goes wrong.
 * @param {Action} action
 * @param {Choice | null} lit The sticks of a move, as the player saw them.
 */
export const act = (action, lit = null) => attempt(action, lit).catch(report);

/** @param {unknown} error */
export function report(error) {
  if (!isCancelled(error)) complain(cause(error));
}

/**
 * The same for a form, which shows a refusal beside its field.
 * @param {Action} action
 * @param {Choice | null} lit
 */
export async function attempt(action, lit = null) {
  await answered;
  if (!now) return;
  const errand = errands?.(action, now, lit);
  if (errand) return errand;
  chooser.pause();
  const signal = begin();
  const request = ask("act", [now.snapshot, action], signal);
  // The computer may think for seconds, and another action then takes the place of its move.
  if (action !== "advance") answered = request.catch(() => {});
  const screen = await request;
  await present(screen, signal, true, lit);
  if (screen.refused_field) throw new Refused(screen.notice ?? "", screen.refused_field);
}

/**
 * @param {Screen} screen
 * @param {AbortSignal} signal
 * @param {boolean} mayBeNewPage Whether Back returns to the game, or the view, that this replaces.
 * @param {Choice | null} lit
 */
export async function present(screen, signal, mayBeNewPage, lit = null) {
  const isAnother = screen.game !== null || screen.link.view !== now?.link.view;
  now = screen;
  complain("");
  for (const rememberer of rememberers) rememberer(screen);
  if (screen.progress) keepProgress(screen.progress);
  address.write(screen.link.view, screen.link.keys, mayBeNewPage && screen.is_new && isAnother);
  if (screen.moved) {
    const { choice, text, is_others } = screen.moved;
    enable("hint", false);
    announce(text);
    if (is_others) say("", text);
    await burn(lit ?? choice, is_others ? 800 : 0, signal);
  }
  show(screen, signal);
}

/**
 * @param {Screen} screen
 * @param {AbortSignal} signal
 */
function show(screen, signal) {
  const { snapshot, link, board } = screen;
  if (!screen.is_why_open) showWhy(null);
  render(screen, actAtTheTable, {
    take(move, lit) {
      notePress();
      chooser.pause();
      actAtTheTable({ play: move }, lit);
    },
    step: (from, step) => ask("step", [snapshot, from, step], signal).catch((error) => (report(error), null)),
  });
  for (const follower of followers) Promise.resolve(follower(screen, signal)).catch(report);
  if (screen.waits_for === "computer" || screen.waits_for === "review") return void act("advance");
  if (!screen.is_why_open || link.view === "analyse") return;
  ask("why", snapshot, signal).then((why) => {
    showWhy(why);
    showMarks(board, screen.marks && screen.marks.style !== why.marks?.style ? screen.marks : why.marks);
  }, report);
}

/**
 * @param {Action} action
 * @param {Choice | null} lit
 */
function actAtTheTable(action, lit = null) {
  openSide(false);
  act(action, lit);
}

for (const action of /** @type {const} */ (["hint", "undo", "redo", "rematch", "back"]))
  onPress(action, () => actAtTheTable(action));
onPress("review", () => act({ judge: !now?.game?.is_judging }));

onPress("none", () => {
  notePress();
  act("no_move_wins");
});

onPress("why", async () => {
  await answered;
  const { chosen, isHeld } = chooser.state();
  await act({ why: !now?.is_why_open });
  if (isHeld && chooser.state().isWanted && !now?.moved) chooser.choose(chosen, true);
});

const field = typed("typed-move", HTMLInputElement);

field.oninput = async () => {
  const [screen, text] = [now, field.value];
  if (!screen || !chooser.state().isWanted) return;
  const choice = await ask("typed", [screen.snapshot, text]).catch(() => null);
  if (screen === now && text === field.value) chooser.choose(choice, true);
};

onSubmit("typed", () => {
  if (!chooser.state().isWanted) return;
  chooser.takeTyped(field.value);
  field.value = "";
});
