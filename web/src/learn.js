// The Learn view: the map of the course, or one of its stages.

import * as address from "./address.js";
import { byId, make, reveal } from "./dom.js";
import { ask, begin } from "./engine.js";
import * as session from "./session.js";
import { starsOf } from "./stars.js";
import { showOwn } from "./welcome.js";
import { word } from "./words.js";
/** @import { Keys } from "./address.js" */
/** @import { Stage } from "./types.js" */

/** @param {Keys} keys */
export async function enter(keys) {
  if (keys.stage) return session.enter("learn", keys);
  const home = await ask("home", null, begin());
  byId("stages").replaceChildren(...chapters(home.stages, ({ is_next }) => is_next));
  showOwn(home);
  address.write("learn", {});
  reveal("map", "learn");
  byId("stages").querySelector(".next")?.scrollIntoView({ block: "nearest" });
}

/**
 * @param {Stage[]} stages
 * @param {(stage: Stage) => boolean} isMarked
 */
function chapters(stages, isMarked) {
  /** @type {HTMLElement[]} */
  const parts = [];
  stages.forEach((stage, index) => {
    if (stage.chapter) parts.push(make("h3", {}, stage.chapter), make("ol", { class: "stages" }));
    parts[parts.length - 1].append(entry(stage, index, isMarked(stage)));
  });
  return parts;
}

/**
 * @param {Stage} stage
 * @param {number} index
 * @param {boolean} isMarked
 */
function entry({ id, title, learnt, stars }, index, isMarked) {
  return make(
    "li",
    {},
    make(
      "a",
      { href: address.link("learn", { stage: id }), class: isMarked ? "next" : learnt ? "done" : "" },
      make("span", { class: "number" }, String(index + 1)),
      make(
        "span",
        { class: "name" },
        title,
        make("small", {}, learnt ?? (isMarked ? word("page_you_are_here") : "")),
      ),
      starsOf(stars),
    ),
  );
}

session.follow(async ({ link, is_new, progress }) => {
  if ((link.view !== "learn" && link.view !== "daily") || !(is_new || progress)) return;
  // The next action may come at once, and does not outdate this.
  const { stages } = await ask("home", null);
  const current = link.view === "learn" ? link.keys.stage : "";
  byId("side-stages").replaceChildren(...chapters(stages, ({ id }) => id === current));
});
