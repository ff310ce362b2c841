// The Practice view: choosing what to practise.

import { link, NO_KEYS } from "./address.js";
import { byId, onPress, onSubmit, typed } from "./dom.js";
import { cause, newSeed } from "./engine.js";
import { ruleField } from "./rule-field.js";
import * as session from "./session.js";
import { openSide } from "./side.js";
import { word } from "./words.js";
/** @import { Keys } from "./address.js" */

const rule = ruleField("drills-rule", word("page_the_last_stick"), word("page_the_last_move"));
const ending = typed("drills-ending", HTMLSelectElement);

/** @param {Keys} keys */
export async function enter(keys) {
  await Promise.all([session.enter("practice", keys), rule.set(keys.rule || "nim")]);
  ending.value = keys.last_stick;
}

const chosen = () => ({ ...NO_KEYS, rule: rule.get(), last_stick: ending.value });

onSubmit("drills", async () => {
  try {
    await session.enter("practice", chosen());
    byId("drills-error").textContent = "";
    openSide(false);
  } catch (error) {
    byId("drills-error").textContent = cause(error);
    session.carryOn();
  }
});

onPress("make-sheet", () => {
  try {
    location.hash = link("worksheet", { ...chosen(), seed: newSeed() });
  } catch (error) {
    byId("drills-error").textContent = cause(error);
  }
});
