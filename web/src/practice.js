// The Practice view: choosing what to practise.

import { link, NO_KEYS } from "./address.js";
import { byId, onPress, onSubmit } from "./dom.js";
import { cause, newSeed } from "./engine.js";
import { exerciseFields } from "./rule-field.js";
import * as session from "./session.js";
import { openSide } from "./side.js";
/** @import { Keys } from "./address.js" */

const { rule, ending } = exerciseFields("drills-rule");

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
