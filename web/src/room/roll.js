// The class in the teacher's view, and what can be done about one pupil.

import { button, byId, make, onPress, onSubmit, typed } from "../dom.js";
import { cause } from "../engine.js";
import { report } from "../session.js";
import { starsOf } from "../stars.js";
import { word } from "../words.js";
import { keepInStep } from "./list.js";
/** @import { Order, RollLine } from "../types.js" */

const dialog = typed("pupil-dialog", HTMLDialogElement);
const name = typed("pupil-rename", HTMLInputElement);
const newcomers = typed("newcomers", HTMLSelectElement);

/** @type {(order: Order) => Promise<void>} */
let give = async () => {};
/** @type {RollLine[]} */
let roll = [];
/** @type {RollLine | null} The one whom the dialog is about. */
let chosen = null;

/**
 * @param {RollLine[]} lines
 * @param {typeof give} order
 */
export function showRoll(lines, order) {
  [roll, give] = [lines, order];
  keepInStep(byId("roll"), roll, entry);
  const questions = roll.flatMap(({ id, may_be }) =>
    may_be ? [{ to: id, seat: may_be[0], text: may_be[1] }] : [],
  );
  keepInStep(byId("questions"), questions, question);
  showHeirs();
}

/** @param {RollLine} pupil */
function entry(pupil) {
  const { name, is_here, work, is_stuck } = pupil;
  const parts = [
    make("bdi", {}, name),
    ...(work ? [starsOf(work[0])] : []),
    make("small", {}, [work?.[1], is_here ? "" : word("page_away")].join(" ").trim()),
  ];
  const look = [is_here ? "" : "away", is_stuck ? "stuck" : ""].join(" ").trim();
  return make(
    "li",
    { class: look },
    button(() => open(pupil), ...parts),
  );
}

/** @param {{ to: number, seat: number, text: string }} question */
function question({ to, seat, text }) {
  const answer = (/** @type {Order} */ order, /** @type {string} */ label) =>
    button(() => give(order).catch(report), label);
  return make(
    "li",
    { class: "card" },
    make("p", {}, text),
    answer({ hand_over: { seat, to } }, word("page_give_the_seat_back")),
    answer({ keep_apart: to }, word("page_someone_else")),
  );
}

/** @param {RollLine} pupil */
function open(pupil) {
  chosen = pupil;
  name.value = pupil.name;
  byId("pupil-dialog-title").textContent = pupil.name;
  showHeirs();
  dialog.showModal();
}

/** The pupil may join again while the dialog is open. */
function showHeirs() {
  const pupil = roll.find(({ id }) => id === chosen?.id);
  const heirs = roll.filter(({ id }) => pupil?.heirs.includes(id)).sort((one, other) => other.id - one.id);
  const choices = [["", word("page_choose_a_name")], ...heirs.map(({ id, name }) => [String(id), name])];
  keepInStep(newcomers, choices, ([value, name]) => make("option", { value }, name));
  byId("hand-over-part").hidden = !pupil || pupil.is_here;
  byId("hand-over-text").textContent = pupil ? word("page_about_handing_over", { name: pupil.name }) : "";
}

/** @param {(pupil: RollLine) => Order | false} orderFor */
async function carryOut(orderFor) {
  const order = chosen && orderFor(chosen);
  if (!order) return;
  try {
    await give(order);
    dialog.close();
  } catch (error) {
    byId("pupil-error").textContent = cause(error);
  }
}

onSubmit("pupil-form", () => carryOut(({ id }) => ({ rename: { pupil: id, name: name.value } })));
onPress("remove-pupil", () =>
  carryOut(({ id, name }) => confirm(word("page_remove_the_pupil", { name })) && { remove: id }),
);
onPress("hand-over", () => {
  if (!newcomers.value) return newcomers.focus();
  const [to, other] = [Number(newcomers.value), newcomers.selectedOptions[0].text];
  carryOut(
    ({ id, name }) =>
      confirm(word("page_confirm_handing_over", { name, other })) && { hand_over: { seat: id, to } },
  );
});
onPress("pupil-cancel", () => dialog.close());

// The end of the lesson leaves no name on the page.
dialog.onclose = () => {
  if (dialog.open) return;
  [chosen, name.value] = [null, ""];
  for (const id of ["pupil-dialog-title", "pupil-error"]) byId(id).replaceChildren();
  showHeirs();
};
