// The new-game dialog.

import { byId, onPress, onSubmit, typed } from "./dom.js";
import { ask, cause, newSeed } from "./engine.js";
import { ruleField } from "./rule-field.js";
/** @import { Game, Settings } from "./types.js" */

const dialog = typed("setup", HTMLDialogElement);
const rows = typed("setup-rows", HTMLInputElement);
const rule = ruleField("setup-rule");
/** @param {string} name */
const radios = (name) =>
  /** @type {RadioNodeList} */ (typed("setup-form", HTMLFormElement).elements.namedItem(name));

/** @type {(game: Game) => void} */
let start = () => {};
/** @type {Record<string, Settings>} */
let presets = {};

/**
 * @param {Settings} now
 * @param {(game: Game) => void} onStart
 */
export async function setUp(now, onStart) {
  start = onStart;
  await rule.set(now.rule ?? "");
  for (const name of /** @type {const} */ (["opponent", "first", "last_stick"]))
    radios(name).value = now[name] ?? "";
  rows.value = now.rows ?? "";
  presets = (await ask("options", {})).presets;
  radios("start").value = Object.keys(presets).find((name) => presets[name].rows === now.rows) ?? "own";
  byId("setup-error").textContent = "";
  followOpponent();
  dialog.showModal();
}

function followOpponent() {
  typed("setup-first", HTMLFieldSetElement).disabled = radios("opponent").value === "human";
}

dialog.addEventListener("change", followOpponent);
rows.oninput = () => (radios("start").value = "own");

byId("setup-start").onchange = () => {
  const choice = radios("start").value;
  if (choice === "random") rows.value = "";
  const preset = presets[choice];
  if (preset) [rows.value, radios("last_stick").value] = [preset.rows ?? "", preset.last_stick ?? ""];
};

onPress("setup-cancel", () => dialog.close());

onSubmit("setup-form", async () => {
  const [opponent, first, last_stick] = ["opponent", "first", "last_stick"].map((name) => radios(name).value);
  const settings = {
    rows: rows.value.trim() || "random",
    rule: rule.get(),
    opponent,
    first,
    last_stick,
    seed: newSeed(),
  };
  try {
    const { game } = await ask("game", { settings });
    dialog.close();
    start(game);
  } catch (error) {
    byId("setup-error").textContent = cause(error);
  }
});
