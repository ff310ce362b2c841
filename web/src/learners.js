// Who shares this device, and what is theirs. `docs/browser.md` has the format.

import { read, update } from "./stored.js";

const DEVICE = "marienbad.device";
/** Each learner is known by their place in `names`. One may have no name. */
const BLANK = { version: 1, is_muted: false, names: [""], learner: 0 };

export const device = () => read(DEVICE, BLANK);

/** @param {Partial<typeof BLANK>} change */
export const keepDevice = (change) => update(DEVICE, BLANK, change);

/** This tab's, whoever is chosen in another. */
let current = device().learner in device().names ? device().learner : 0;

export const learner = () => current;

/** @param {number} place */
export function changeLearner(place) {
  current = place;
  keepDevice({ learner: place });
}

/** @param {string} key That under which the first learner has something stored. */
export const ownKey = (key) => (current ? `${key}.${current}` : key);
