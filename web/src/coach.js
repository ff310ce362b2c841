// Hints and why, for the position on the table.

import { byId, complain, enable, onPress } from "./dom.js";
import { ask, cause } from "./engine.js";
import * as table from "./table.js";
import { showWorking } from "./working.js";
/** @import { Settings } from "./types.js" */

/** @type {{ settings: Settings, hints_given: number } | null} */
let about = null;

/**
 * @param {Settings | null} settings The position now, or null to fall silent.
 * @param {boolean} mayHint
 */
export function follow(settings, mayHint) {
  about = settings && { settings, hints_given: 0 };
  enable("hint", mayHint);
  explain();
}

/** @param {boolean} isOn */
export function setWhy(isOn) {
  byId("why").ariaPressed = String(isOn);
}

const isWhyOn = () => byId("why").ariaPressed === "true";

/** The advice, unless the position has changed meanwhile. */
async function advice() {
  const asked = about;
  const answer = asked && (await ask("coach", asked).catch((error) => complain(cause(error))));
  return asked === about ? answer : null;
}

async function explain() {
  if (!about || !isWhyOn()) return showWorking(null);
  const answer = await advice();
  if (answer && isWhyOn()) showWorking(answer.working);
}

onPress("why", () => {
  setWhy(!isWhyOn());
  explain();
});

onPress("hint", async () => {
  const asked = advice();
  if (about) about.hints_given += 1;
  const hint = (await asked)?.hint;
  if (!hint || byId("hint").ariaDisabled === "true") return;
  table.choose(hint.choice, true);
  table.pointAt(hint.row);
  table.remark(hint.text);
});
