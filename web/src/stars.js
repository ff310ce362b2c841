// The stars of a stage.

import { make } from "./dom.js";
import { word } from "./words.js";
/** @import { Stage, Stars } from "./types.js" */

/**
 * @param {Stars} stars
 * @param {Stars | null} [before] Those that differ from these are seen to change.
 */
export function starsOf({ each, spoken }, before = null) {
  const star = (/** @type {string} */ state, /** @type {number} */ place) => {
    const isNew = before !== null && before.each[place] !== state;
    return make(
      "span",
      { class: isNew ? `${state} changed` : state },
      state === "earned" || state === "lost" ? "★" : "☆",
    );
  };
  return make("span", { class: "stars", role: "img", "aria-label": spoken }, ...each.map(star));
}

/** @param {Stage[]} stages */
export function starCount(stages) {
  const all = stages.flatMap(({ stars }) => stars.each);
  return word("page_star_count", {
    earned: `${all.filter((it) => it === "earned").length}`,
    count: `${all.length}`,
  });
}
