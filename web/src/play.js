// The Play view: new games, links and files.

import { complain, download, onPress, typed } from "./dom.js";
import { ask, cause } from "./engine.js";
import { copyLink, showInvitation } from "./invite.js";
import * as session from "./session.js";
import { setUp } from "./setup.js";
import { openSide } from "./side.js";
import { remark } from "./status.js";
import { word } from "./words.js";
/** @import { Keys } from "./address.js" */

/** Far above the longest game that the page holds. */
const MOST_FILE_BYTES = 1 << 20;

/** @param {Keys} keys */
export const enter = (keys) => session.enter("play", keys);

async function newGame() {
  const screen = session.current();
  const form = screen && (await ask("setup", screen.snapshot));
  const purpose = screen?.link.view === "friend" ? "link" : "computer";
  if (form) await setUp(form, (settings) => session.attempt({ new_game: settings }), purpose);
}

onPress("new-game", () => newGame().catch(session.report));

onPress("share", async () => {
  openSide(false);
  try {
    await navigator.clipboard.writeText(location.href);
    remark(word("page_game_link_is_copied"));
  } catch {
    showInvitation({
      title: word("page_copy_link"),
      text: word("page_link_holds_the_game"),
      link: location.href,
    });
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
    throw new Error(word("page_file_is_not_text"));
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
    if (file.size > MOST_FILE_BYTES) throw new Error(word("page_file_is_too_large"));
    await session.open(await textOf(file));
  } catch (error) {
    complain(word("page_bad_file", { file: file.name, cause: cause(error) }));
  }
  picker.value = "";
};
