// A worksheet, to print or to download.

import { link } from "./address.js";
import { byId, download, onPress, reveal } from "./dom.js";
import { ask, begin, newSeed } from "./engine.js";
/** @import { Keys } from "./address.js" */

const root = byId("sheet").attachShadow({ mode: "open" });
let file = "";

/** @param {Keys} keys */
export async function enter({ count, ...keys }) {
  byId("another-sheet").onclick = () =>
    (location.hash = link("worksheet", { ...keys, count, seed: newSeed() }));
  const { body, style, document } = await ask("worksheet", [keys, count || "12"], begin());
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(style);
  root.adoptedStyleSheets = [sheet];
  // The engine has escaped the little text that is not its own.
  root.innerHTML = body;
  file = document;
  reveal("worksheet", "practice");
}

onPress("print", () => print());
onPress("download-sheet", () => download("nim-worksheet.html", "text/html", file));
