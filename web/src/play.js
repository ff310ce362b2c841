// The Play view: new games, links and files.

import { complain, download, onPress, typed } from "./dom.js";
import { ask, cause } from "./engine.js";
import { newGameNumber } from "./friend.js";
import { copyLink, showInvitation } from "./invite.js";
import * as session from "./session.js";
import { setUp } from "./setup.js";
import { openSide } from "./side.js";
import { remark } from "./status.js";
/** @import { Keys } from "./types.js" */

/** Far above the longest game that the page holds. */
const MOST_FILE_BYTES = 1 << 20;

/** @param {Keys} keys */
export const enter = (keys) => session.enter("play", keys);

async function newGame() {
  const memo = session.current()?.memo;
  const form = memo && (await ask("setup", memo));
  if (!form) return;
  if (memo.place !== "friend") return setUp(form, (settings) => session.attempt({ new_game: settings }));
  await setUp(
    form,
    (settings) => session.attempt({ new_game: { ...settings, seed: newGameNumber() } }),
    "link",
  );
}

onPress("new-game", () => newGame().catch(session.report));

onPress("share", async () => {
  openSide(false);
  try {
    await navigator.clipboard.writeText(location.href);
    remark("The link to this game is copied.");
  } catch {
    showInvitation({ title: "Copy link", text: "This link holds the game.", link: location.href });
    copyLink();
  }
});

onPress("download", () => download("marienbad-game.txt", "text/plain", session.current()?.game?.saved ?? ""));

/**
 * A `FileReader` knows UTF-16 by its BOM, which `File.text` does not.
 * @param {File} file
 */
async function textOf(file) {
  const reader = new FileReader();
  await new Promise((resolve, reject) => {
    reader.onload = resolve;
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file, "utf-8");
  });
  const text = String(reader.result);
  try {
    // That stands for bytes that are no text, unless the file itself has it.
    if (text.includes("\ufffd")) new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
  } catch {
    throw new Error("It is not UTF-8 text. In your editor, choose Save As, and UTF-8 as the encoding.");
  }
  return text;
}

const picker = typed("file", HTMLInputElement);
onPress("open", () => picker.click());
picker.onchange = async () => {
  const file = picker.files?.[0];
  if (!file) return;
  openSide(false);
  try {
    if (file.size > MOST_FILE_BYTES) throw new Error("The page opens games of up to 1 MiB.");
    await session.open(await textOf(file));
  } catch (error) {
    complain(`${file.name} cannot be opened. ${cause(error)}`);
  }
  picker.value = "";
};
