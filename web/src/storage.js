// What the browser keeps: each learner's progress and last links, and games with friends.
// `docs/browser.md` has the formats.

import { ownKey } from "./learners.js";
import { get, read, set, update } from "./stored.js";
/** @import { LiveAction, Side } from "./types.js" */

const PROGRESS = "marienbad.progress";
const PLACES = "marienbad.places";
const FRIENDS = "marienbad.friends";
const MOST_GAMES = 100;

/** It is read for each request, so that two tabs add to the same progress. */
export const progress = () => get(ownKey(PROGRESS));

let hasAskedToKeep = false;

/** @param {string} text */
export function keepProgress(text) {
  set(ownKey(PROGRESS), text);
  // Only a secure page may ask, and the browser may say no.
  if (!hasAskedToKeep) navigator.storage?.persist?.().catch(() => {});
  hasAskedToKeep = true;
}

const NO_PLACES = { version: 1, last: "", links: /** @type {Record<string, unknown>} */ ({}) };

/** @param {string} [view] By default, the view that was last open. */
export function lastLink(view) {
  const { last, links } = read(ownKey(PLACES), NO_PLACES);
  const link = links[view ?? last];
  return typeof link === "string" && link.startsWith("#") ? link : null;
}

/**
 * @param {string} view Or `unfinished`, for the game that was last left under way.
 * @param {string} link
 */
export function keepLink(view, link) {
  const { last, links } = read(ownKey(PLACES), NO_PLACES);
  update(ownKey(PLACES), NO_PLACES, {
    last: view === "unfinished" ? last : view,
    links: { ...links, [view]: link },
  });
}

/**
 * @typedef {object} Friends
 * @property {number} version
 * @property {string} secret That of this browser's seats in live games.
 * @property {string} name
 * @property {{ code: string, turn: number, deed: LiveAction } | null} unsent
 * @property {[string, { side: Side, moves: string }][]} games By link, the latest last.
 */

/** @type {Friends} */
const NO_FRIENDS = { version: 1, secret: "", name: "", unsent: null, games: [] };
const friends = () => read(FRIENDS, NO_FRIENDS);

/** @param {Partial<Friends>} change */
export const keepGuest = (change) => update(FRIENDS, NO_FRIENDS, change);

/** Who this browser is in a room. */
export function guest() {
  if (!friends().secret) {
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    keepGuest({ secret: Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("") });
  }
  return friends();
}

/** @param {string} name */
export const friendsGame = (name) => new Map(friends().games).get(name);

/**
 * @param {string} name
 * @param {Friends["games"][0][1]} game
 */
export function keepFriendsGame(name, game) {
  const others = friends().games.filter(([other]) => other !== name);
  keepGuest({ games: [...others.slice(1 - MOST_GAMES), [name, game]] });
}
