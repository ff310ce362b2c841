// The welcome, and where the plain address and the tabs lead.

import * as address from "./address.js";
import { byId, make, reveal } from "./dom.js";
import { ask, begin } from "./engine.js";
import { learner } from "./learners.js";
import { nameOf } from "./progress.js";
import { starCount } from "./stars.js";
import { stick } from "./sticks.js";
import { lastLink } from "./storage.js";
/** @import { Home } from "./types.js" */

const lane = (/** @type {number} */ sticks) =>
  make("div", { class: "lane" }, ...Array.from({ length: sticks }, (_, x) => stick(sticks, x, "stick")));
byId("welcome-sticks").append(...[5, 4, 3].map(lane));

export async function enter() {
  const home = await ask("home", null, begin());
  const { game, stages } = home;
  const hasBegun = stages.some(({ stars, learnt }) => learnt || stars.each.includes("earned"));
  const unfinished = lastLink("unfinished");
  Object.assign(byId("way-continue"), { hidden: !unfinished, href: unfinished ?? "#play" });
  byId("way-play").classList.toggle("primary", !unfinished);
  byId("way-play").setAttribute("href", address.link("play", game));
  byId("way-learn").setAttribute("href", address.link("learn", hasBegun ? {} : { stage: stages[0].id }));
  showOwn(home);
  reveal("welcome", "home");
}

/**
 * The learner's name, stars and streak, which the welcome and the map both show.
 * @param {Home} home
 */
export function showOwn({ streak, is_puzzle_solved, stages }) {
  const note = [is_puzzle_solved && "✓", streak].filter(Boolean).join(" ");
  for (const part of document.querySelectorAll(".streak")) part.textContent = note;
  for (const part of document.querySelectorAll(".learner")) part.textContent = nameOf(learner());
  for (const part of document.querySelectorAll(".star-count")) part.textContent = starCount(stages);
}

/** The link to what was last open. After a puzzle comes the welcome, which has today's. */
export function resumed() {
  const link = lastLink() ?? "#home";
  return link.startsWith("#daily") ? "#home" : link;
}

// A tab goes back to what it last showed. Before any game, Play starts one that can be won.
for (const view of ["play", "practice", "analyse"]) {
  byId(`to-${view}`).onclick = async (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    let hasGoneElsewhere = false;
    addEventListener("hashchange", () => (hasGoneElsewhere = true), { once: true });
    const first = view === "play" && !lastLink(view) && (await ask("home", null).catch(() => null));
    if (hasGoneElsewhere) return;
    location.hash = lastLink(view) ?? address.link(view, first ? first.game : {});
  };
}
