// What the browser keeps: the progress, the last link of each view, and games with friends. Where storage is blocked or
// full, they last as long as the tab. `docs/browser.md` has the formats.

/** @import { LiveAction, Side } from "./types.js" */

const PROGRESS = "marienbad.progress";
const PLACES = "marienbad.places";
const FRIENDS = "marienbad.friends";
const VERSION = 1;
const MOST_GAMES = 100;

/** @type {Map<string, string>} What could not be stored. */
const unstored = new Map();

/** @param {string} key */
function get(key) {
  try {
    return unstored.get(key) ?? localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
function set(key, value) {
  try {
    localStorage.setItem(key, value);
    unstored.delete(key);
  } catch {
    unstored.set(key, value);
  }
}

/** It is read for each request, so that two tabs add to the same progress. */
export const progress = () => get(PROGRESS);

/** @param {string} text */
export const keepProgress = (text) => set(PROGRESS, text);

/** @returns {{ version?: unknown, last?: unknown, links?: Record<string, unknown> }} */
function places() {
  try {
    return Object(JSON.parse(get(PLACES)));
  } catch {
    return {};
  }
}

/** @param {string} [view] By default, the view that was last open. */
export function lastLink(view) {
  const { version, last, links } = places();
  const link = version === VERSION && links?.[view ?? String(last)];
  return typeof link === "string" && link.startsWith("#") ? link : null;
}

/**
 * @param {string} view
 * @param {string} link
 */
export function keepLink(view, link) {
  const { version, links } = places();
  if (Number(version) > VERSION) return;
  set(PLACES, JSON.stringify({ version: VERSION, last: view, links: { ...links, [view]: link } }));
}

/**
 * @typedef {object} Friends
 * @property {string} secret That of this browser's seats in live games.
 * @property {string} name
 * @property {{ code: string, turn: number, deed: LiveAction } | null} unsent
 * @property {[string, { side: Side, moves: string }][]} games By link, the latest last.
 */

/** @returns {Friends & { version: number }} */
function friends() {
  const blank = { version: VERSION, secret: "", name: "", unsent: null, games: [] };
  try {
    const stored = JSON.parse(get(FRIENDS));
    if (stored.version > VERSION) return { ...blank, version: stored.version };
    return Array.isArray(stored.games) ? { ...blank, ...stored } : blank;
  } catch {
    return blank;
  }
}

/** @param {Partial<Friends>} change */
export function keepGuest(change) {
  const known = friends();
  const text = JSON.stringify({ ...known, ...change, version: VERSION });
  if (known.version > VERSION) unstored.set(FRIENDS, text);
  else set(FRIENDS, text);
}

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
