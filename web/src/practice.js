// The course and the drills.

import * as address from "./address.js";
import * as coach from "./coach.js";
import { announce, byId, enable, onPress, onSubmit, typed } from "./dom.js";
import { ask, begin, cause, newSeed } from "./engine.js";
import { ruleField } from "./rule-field.js";
import * as table from "./table.js";
/** @import { Settings } from "./types.js" */

const rule = ruleField("drills-rule");
const ending = typed("drills-ending", HTMLSelectElement);

/** @type {{ settings: Settings, progress: string }} */
let now;

/** @param {address.Keys} keys */
export async function enter({ rule: name, last_stick, seed = newSeed(), progress = "" }) {
  await Promise.all([
    step({ settings: { rule: name, last_stick, seed }, progress }),
    rule.set(name ?? "nim"),
  ]);
  ending.value = last_stick ?? "";
}

/**
 * Shows a question or, given an answer to it, the verdict.
 * @param {typeof now} place
 * @param {string} [answer]
 */
async function step(place, answer) {
  const isOutdated = begin();
  const { title, lesson, board, played, feedback, score, progress } = await ask("practice", {
    ...place,
    answer,
  });
  if (isOutdated()) return;
  now = { settings: place.settings, progress };
  address.write("practice", { ...place.settings, progress });
  byId("title").textContent = title;
  byId("subtitle").textContent = `${board.rule} ${board.ending}`;
  byId("lesson").textContent = lesson ?? "";
  byId("score").textContent = score;
  enable("none", !feedback);
  table.show(board);
  coach.setWhy(feedback?.right === false);
  coach.follow(board.settings, !feedback);
  if (feedback) {
    table.choose(played);
    table.say(feedback.right ? "✓" : "✗", feedback.text, [["Next", () => attempt(now)]]);
    announce(feedback.text);
  } else {
    table.want((move) => attempt(now, move));
    table.say("Find a move that wins.", board.ending);
    announce(
      `${title}. Rows: ${board.rows.map((row) => row.sticks).join(", ")}. ${board.ending} Find a move that wins.`,
    );
  }
}

/**
 * @param {typeof now} place
 * @param {string} [answer]
 */
function attempt(place, answer) {
  step(place, answer).catch((error) => table.remark(cause(error)));
}

onPress("none", () => attempt(now, "none"));
onSubmit("drills", () =>
  attempt({ settings: { rule: rule.get(), last_stick: ending.value, seed: newSeed() }, progress: "drills" }),
);
