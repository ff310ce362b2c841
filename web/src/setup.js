// The new-game dialog.

import { byId, make, onPress, onSubmit, typed } from "./dom.js";
import { cause, isCancelled, options } from "./engine.js";
import { Refused } from "./refused.js";
import { ruleField } from "./rule-field.js";
import { word } from "./words.js";
/** @import { Settings, Start } from "./types.js" */

const dialog = typed("setup", HTMLDialogElement);
const rows = typed("setup-rows", HTMLInputElement);
const rule = ruleField("setup-rule", word("page_the_last_stick"), word("page_the_last_move"));
/** @param {string} name */
const radios = (name) =>
  /** @type {RadioNodeList} */ (typed("setup-form", HTMLFormElement).elements.namedItem(name));

/** @typedef {"computer" | "link" | "live" | "room"} Purpose A room's start is for every game in it. */
/** @type {Purpose} */
let purpose = "computer";
/** @type {(settings: Settings) => Promise<void>} */
let start = async () => {};
/** @type {Start[]} */
let presets = [];

/**
 * @param {Settings} form
 * @param {typeof start} onStart Starts a game, or throws why not.
 * @param {Purpose} madeFor
 */
export async function setUp(form, onStart, madeFor = "computer") {
  [start, purpose] = [onStart, madeFor];
  byId("setup-opponent").hidden = purpose !== "computer";
  byId("setup-first").hidden = purpose === "link" || purpose === "room";
  byId("setup-other").textContent = purpose === "live" ? word("page_friend") : word("page_computer");
  byId("setup-title").textContent =
    purpose === "room" ? word("page_start_for_new_games") : word("page_new_game");
  byId("setup-confirm").textContent = purpose === "room" ? word("page_set") : word("page_start");
  await Promise.all([rule.set(form.rule), listPresets()]);
  // A level that the dialog does not list leaves the nearest that it does.
  radios("opponent").value = form.opponent === "simple" ? "easy" : "perfect";
  radios("first").value = "you";
  for (const name of /** @type {const} */ (["opponent", "first", "last_stick"]))
    radios(name).value = form[name];
  const preset = presets.find(({ name }) => name === form.rows);
  const isRandom = form.rows === "random";
  radios("start").value = preset?.name ?? (isRandom ? "random" : "own");
  rows.value = preset?.settings.rows ?? (isRandom ? "" : form.rows);
  showError(null);
  describe();
  dialog.showModal();
}

async function listPresets() {
  if (presets.length) return;
  presets = (await options()).presets;
  const labels = presets.map(({ name, label }) =>
    make("label", {}, make("input", { type: "radio", name: "start", value: name }), label),
  );
  byId("setup-start")
    .querySelector("legend")
    ?.after(...labels);
}

const chosenPreset = () => presets.find(({ name }) => name === radios("start").value);

function describe() {
  const isRandom = radios("start").value === "random";
  typed("setup-first", HTMLFieldSetElement).disabled =
    purpose === "computer" && radios("opponent").value === "human";
  rows.placeholder = isRandom ? word("page_drawn_at_random") : word("page_example_rows");
  byId("setup-line").textContent =
    chosenPreset()?.text ??
    (isRandom
      ? purpose === "computer"
        ? word("page_random_for_you")
        : word("page_random_for_the_first")
      : word("page_own_start"));
}

/** @param {unknown} error */
function showError(error) {
  const field = error instanceof Refused ? error.field : null;
  const place = field === "rows" || field === "rule" ? `setup-${field}-error` : "setup-error";
  for (const line of dialog.querySelectorAll(".error"))
    line.textContent = error && line.id === place ? cause(error) : "";
  rows.ariaInvalid = String(field === "rows");
  rule.markInvalid(field === "rule");
  if (error) byId(place).scrollIntoView({ block: "center" });
}

dialog.addEventListener("input", ({ target }) => {
  const name = target instanceof HTMLInputElement ? target.name : "";
  const preset = chosenPreset();
  if (name === "start" && preset) {
    rows.value = preset.settings.rows;
    radios("last_stick").value = preset.settings.last_stick;
    rule.set(preset.settings.rule);
  } else if (name === "start" && radios("start").value === "random") rows.value = "";
  // A preset that has been changed is a start of one's own.
  else if (target === rows || (preset && !["opponent", "first"].includes(name)))
    radios("start").value = "own";
  showError(null);
  describe();
});

onPress("setup-cancel", () => dialog.close());

onSubmit("setup-form", async () => {
  const [opponent, last_stick] = ["opponent", "last_stick"].map((name) => radios(name).value);
  const first = typed("setup-first", HTMLFieldSetElement).disabled ? "" : radios("first").value;
  try {
    const text = radios("start").value === "random" ? "random" : rows.value;
    await start({ rows: text, rule: rule.get(), opponent, first, last_stick, seed: "" });
    dialog.close();
    // Or else Enter would open the dialog again.
    byId("new-game").blur();
  } catch (error) {
    if (!isCancelled(error)) showError(error);
  }
});
