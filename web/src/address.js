// The address holds what is on screen, as `#view?key=value&…`. `docs/browser.md` has the keys.

import { Refused } from "./refused.js";
import { keepLink } from "./storage.js";
import { word } from "./words.js";
/** @import { GameLink, PracticeLink } from "./types.js" */

/** @typedef {GameLink & PracticeLink & Record<"stage" | "code" | "count" | "key", string>} Keys Those of every view. */

/** @type {Keys} */
export const NO_KEYS = {
  rows: "",
  rule: "",
  last_stick: "",
  opponent: "",
  first: "",
  seed: "",
  moves: "",
  undone: "",
  comments: "",
  progress: "",
  stage: "",
  code: "",
  v: "",
  count: "",
  key: "",
};

/** @returns {{ view: string, keys: Keys }} */
export function read() {
  const [view, ...query] = location.hash.slice(1).split("?");
  const keys = Object.fromEntries(new URLSearchParams(query.join("?")));
  const unknown = Object.keys(keys).find((key) => !Object.hasOwn(NO_KEYS, key));
  if (unknown !== undefined) throw new Refused(word("page_unknown_setting", { name: unknown.slice(0, 40) }));
  return { view: view || "play", keys: { ...NO_KEYS, ...keys } };
}

/**
 * @param {string} view
 * @param {Partial<Keys>} keys
 */
export function link(view, keys) {
  const query = new URLSearchParams(Object.entries(keys).filter(([, value]) => value)).toString();
  return `#${view}${query && "?"}${query.replaceAll("%2C", ",").replaceAll("%3A", ":")}`;
}

/**
 * @param {string} view
 * @param {Partial<Keys>} keys
 * @param {boolean} isNewPage Whether Back returns to what was there.
 */
export function write(view, keys, isNewPage = false) {
  const address = link(view, keys);
  if (address !== location.hash) history[isNewPage ? "pushState" : "replaceState"](null, "", address);
  // The Play tab leads back to a friend too.
  if (view === "friend" || view === "live") keepLink("play", address);
  keepLink(view, address);
}
