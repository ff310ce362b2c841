// The static build has no room.

import { Refused } from "./refused.js";
import { word } from "./words.js";

const closed = {
  async enter() {
    throw new Refused(word("page_live_needs_sharing"), null);
  },
};

export const VIEWS = { live: closed, lesson: closed, teacher: closed };
export const showLiveCard = async () => {};
export const leave = () => {};
