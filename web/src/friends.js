// The ways to play a friend.

import * as address from "./address.js";
import { byId, reveal } from "./dom.js";
import { begin, options, stopIf } from "./engine.js";
import { showLiveCard } from "./room.js";
import { lastLink } from "./storage.js";

export async function enter() {
  const signal = begin();
  const { friends } = await options();
  await showLiveCard();
  stopIf(signal);
  byId("by-link").setAttribute("href", address.link("friend", friends));
  byId("on-this-device").setAttribute("href", address.link("play", friends));
  const link = lastLink("friend");
  Object.assign(byId("back-to-friend"), { hidden: !link, href: link });
  reveal("friends", "friends");
}
