// A worksheet, to print or to download.

import { link, NO_KEYS } from "./address.js";
import { byId, download, make, onPress, onSubmit, reveal } from "./dom.js";
import { ask, begin, cause, newSeed } from "./engine.js";
import { exerciseFields } from "./rule-field.js";
/** @import { Keys } from "./address.js" */

const sheet = make("div");
byId("sheet")
  .attachShadow({ mode: "open" })
  .append(make("link", { rel: "stylesheet", href: "worksheet.css" }), sheet);
const { rule, ending } = exerciseFields("sheet-rule");
let [file, shown] = ["", NO_KEYS];

/** @param {Keys} keys */
export async function enter(keys) {
  // With its number in the address, a reload brings the same sheet.
  shown = { ...keys, seed: keys.seed || newSeed() };
  history.replaceState(null, "", link("worksheet", shown));
  const signal = begin();
  await rule.set(keys.rule || "nim");
  const { body, document } = await ask("worksheet", [shown, keys.count || "12"], signal);
  // The engine has escaped the little text that is not its own.
  sheet.innerHTML = body;
  [file, ending.value, byId("sheet-error").textContent] = [document, keys.last_stick, ""];
  reveal("worksheet", "worksheet");
}

onPress("print", () => print());
onPress("download-sheet", () => download("nim-worksheet.html", "text/html", file));
onSubmit("sheet-form", async () => {
  try {
    const keys = { ...shown, rule: rule.get(), last_stick: ending.value, seed: newSeed() };
    // A rule that is refused leaves the sheet that is there.
    await ask("worksheet", [keys, keys.count || "12"]);
    location.hash = link("worksheet", keys);
  } catch (error) {
    byId("sheet-error").textContent = cause(error);
  }
});
