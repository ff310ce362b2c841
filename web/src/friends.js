// The ways to play a friend.

import * as address from "./address.js";
import { byId, onPress, onSubmit, reveal, typed } from "./dom.js";
import { askForRoom, begin, newSeed, options } from "./engine.js";
import { joinAtOnce } from "./live.js";
import { askOnce } from "./room.js";
import { report } from "./session.js";
import { setUp } from "./setup.js";
import { guest, keepGuest, lastLink } from "./storage.js";
import { findRoom } from "./transport.js";
import { word } from "./words.js";
/** @import { Settings } from "./types.js" */

const name = typed("own-name", HTMLInputElement);
const code = typed("code", HTMLInputElement);

export async function enter() {
  const signal = begin();
  const { friends } = await options();
  const room = await askForRoom(signal);
  byId("by-link").setAttribute("href", address.link("friend", friends));
  byId("on-this-device").setAttribute("href", address.link("play", friends));
  byId("live-card").hidden = !room;
  byId("room-start").textContent = room?.start ? word("page_teachers_start", { start: room.start }) : "";
  name.value = guest().name;
  for (const view of ["live", "friend"]) {
    const link = lastLink(view);
    Object.assign(byId(`back-to-${view}`), { hidden: !link, href: link });
  }
  reveal("friends", "friends");
}

/** @param {Settings} settings */
async function make(settings) {
  const { secret, name } = guest();
  const answer = await askOnce({ make: { secret, name, settings: { ...settings, seed: newSeed() } } });
  if ("made" in answer) location.hash = address.link("live", { code: answer.made });
}

async function makeGame() {
  const [room, { friends }] = await Promise.all([findRoom(), options()]);
  await (room?.start ? make(friends) : setUp(friends, make, "live"));
}

name.oninput = () => keepGuest({ name: name.value });
onPress("make-game", () => makeGame().catch(report));
onSubmit("join-by-code", () => {
  joinAtOnce();
  location.hash = address.link("live", { code: code.value.trim() });
});
