// The welcome, and where the plain address and the tabs lead.

import * as address from "./address.js";
import { byId, make, reveal } from "./dom.js";
import { ask, begin } from "./engine.js";
import { stick } from "./sticks.js";
import { lastLink } from "./storage.js";

const lane = (/** @type {number} */ sticks) =>
  make("div", { class: "lane" }, ...Array.from({ length: sticks }, (_, x) => stick(sticks, x, "stick")));
byId("welcome-sticks").append(...[5, 4, 3].map(lane));

export async function enter() {
  const { game, stages } = await ask("home", null, begin());
  const hasBegun = stages.some((stage) => stage.stars.includes("★"));
  byId("way-play").setAttribute("href", address.link("play", game));
  byId("way-learn").setAttribute("href", address.link("learn", hasBegun ? {} : { stage: stages[0].id }));
  reveal("welcome", "home");
}

/** The link to what was last open. After a stage that was finished comes the map. */
export async function resumed() {
  const link = lastLink() ?? "#home";
  if (!link.startsWith("#learn?")) return link;
  const { stages } = await ask("home", null, begin());
  return stages.some(({ id, learnt }) => !learnt && link === address.link("learn", { stage: id }))
    ? link
    : "#learn";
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
