// The two players: their names, their colours, their score, and whose turn it is.

import { byId, onPress, onSubmit, setAria, typed } from "./dom.js";
/** @import { Action, Screen } from "./types.js" */

const dialog = typed("naming", HTMLDialogElement);
const fields = ["name1", "name2"].map((id) => typed(id, HTMLInputElement));

/**
 * @param {Screen} screen
 * @param {(action: Action) => void} act
 */
export function showPlayers({ game, link, waits_for, is_good, stars, standing }, act) {
  // In a lesson, the computer's colour is also that of its reply to a wrong move.
  const isComputers = waits_for === "computer" || (stars !== null && is_good === false);
  byId("stage").dataset.turn = String(game?.leading ?? Number(isComputers));
  byId("players").hidden = !game || link.view === "analyse";
  if (!game) return;
  const twoHere = link.view === "play" && link.keys.opponent === "human" ? link.keys : null;
  byId("rename").hidden = !twoHere;
  byId("score").textContent = game.wins?.some(Boolean) ? game.wins.join(" : ") : "";
  game.names.forEach((name, place) => {
    byId(`player-${place}`).textContent = link.view === "play" && !twoHere && place ? standing : name;
    setAria(byId(`player-${place}`), "current", place === game.leading);
  });
  onPress("rename", () => {
    [fields[0].value, fields[1].value] = [twoHere?.name1 ?? "", twoHere?.name2 ?? ""];
    dialog.showModal();
  });
  byId("naming-form").onsubmit = () => act({ rename: [fields[0].value, fields[1].value] });
}

onSubmit("naming-form", () => dialog.close());
onPress("naming-cancel", () => dialog.close());
