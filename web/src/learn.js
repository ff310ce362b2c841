// The Learn view: the map of the course, or one of its stages.

import * as address from "./address.js";
import { byId, make, reveal } from "./dom.js";
import { ask, begin } from "./engine.js";
import * as session from "./session.js";
import { word } from "./words.js";
/** @import { Keys } from "./address.js" */
/** @import { Stage } from "./types.js" */

/** @param {Keys} keys */
export async function enter(keys) {
  if (keys.stage) return session.enter("learn", keys);
  const { stages } = await ask("home", null, begin());
  byId("stages").replaceChildren(...stages.map((stage, index) => entry(stage, index, stage.is_next)));
  address.write("learn", {});
  reveal("map", "learn");
  byId("stages").querySelector(".next")?.scrollIntoView({ block: "nearest" });
}

/**
 * @param {Stage} stage
 * @param {number} index
 * @param {boolean} isMarked
 */
function entry({ id, title, learnt, stars, spoken }, index, isMarked) {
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
      make("span", { class: "stars", role: "img", "aria-label": spoken }, stars),
    ),
  );
}

let listed = "";

session.follow(async ({ link, progress }, signal) => {
  if (link.view !== "learn" || listed === link.keys.stage + progress) return;
  const { stages } = await ask("home", null, signal);
  listed = link.keys.stage + progress;
  byId("side-stages").replaceChildren(
    ...stages.map((stage, index) => entry(stage, index, stage.id === link.keys.stage)),
  );
});
