// Drawing the rows, and lighting their sticks.

import { byId, make, measure } from "./dom.js";
import { word } from "./words.js";
/** @import { Board, Choice, Row } from "./types.js" */

/** In pixels: the most and the least that a line gets, and what a finger needs. */
const TALLEST_LINE = 150;
const SHORTEST_LINE = 30;
const FINGER = 44;
/** What the labels to the left and right of a line take. */
const MARGINS = 52;

const root = byId("board");
/** Row 1 first. */
export const rowElements = /** @type {HTMLElement[]} */ ([]);
let size = { lines: 1, slots: 1, notes: 0 };

/** @param {number} row */
export const sticksIn = (row) =>
  /** @type {HTMLElement[]} */ ([...(rowElements[row]?.querySelectorAll(".stick") ?? [])]);

/** @param {Board} board */
export function draw(board) {
  /** @type {number[][]} The rows on each line. */
  const lines = [];
  board.rows.forEach((row, index) => (lines[row.line] ??= []).push(index));
  rowElements.splice(
    0,
    Infinity,
    ...board.rows.map((row, index) => rowElement(row, index, lines[row.line].length > 1)),
  );
  const drawn = lines.map((rows, line) => {
    const gone = board.gone?.line === line ? board.gone : { x: 0, count: 0 };
    const burnt = Array.from({ length: gone.count }, (_, place) => stick(line, gone.x + place, "stick gone"));
    const isShared = rows.length > 1;
    return make(
      "div",
      { class: isShared ? "line shared" : "line" },
      make(
        "span",
        { class: "row-number", "aria-hidden": "true" },
        ...(isShared ? [] : [make("small", {}, word("page_row_word")), String(rows[0] + 1)]),
      ),
      make("div", { class: "lane" }, ...burnt, ...rows.map((row) => rowElements[row])),
      make(
        "span",
        { class: "count", "aria-hidden": "true" },
        isShared || board.rows[rows[0]].total ? "" : board.rows[rows[0]].sticks,
      ),
    );
  });
  const note = board.more_rows ? [make("p", { class: "more-rows" }, board.more_rows)] : [];
  root.replaceChildren(...note, make("div", { class: "lines" }, ...drawn));
  size = { lines: lines.length, slots: board.width, notes: 0 };
}

/**
 * @param {Row} row
 * @param {number} index
 * @param {boolean} isPart Whether it shares its line with the other parts of a split row.
 */
function rowElement(row, index, isPart) {
  const element = make("div", { class: "row", role: "img", "aria-label": row.name });
  element.append(...Array.from({ length: row.drawn }, (_, place) => stick(row.line, place, "stick")));
  if (row.total) element.append(make("span", { class: "total" }, `… ${row.total}`));
  if (isPart && row.drawn)
    element.append(
      make(
        "span",
        { class: "part-number" },
        make("small", {}, word("page_row_word"), " "),
        String(index + 1),
      ),
    );
  return measure(element, { x: row.x, size: row.drawn });
}

/**
 * @param {number} line
 * @param {number} x
 * @param {string} kind
 */
export function stick(line, x, kind) {
  // Laid by hand, but the same way each time.
  const tilt = `${(Math.sin(x * 12.9 + line * 78.2) * 1.8).toFixed(1)}deg`;
  return measure(make("span", { class: kind }, make("i")), { x, tilt });
}

/**
 * Gives the sticks as much room as the table has. Many lines stand in columns.
 * @param {Partial<typeof size>} [needs] The slots along a line, and the pixels of the notes beside it.
 */
export function fit(needs) {
  const { lines, slots, notes } = (size = { ...size, ...needs });
  const [width, height] = [root.clientWidth, root.clientHeight - 16];
  const slotWith = (/** @type {number} */ columns) => (width / columns - MARGINS - notes) / slots;
  let columns = 1;
  // Groups and digits are read up and down, so they stay in one column for as long as they can.
  const least = ["groups", "digits"].includes(root.dataset.marks ?? "") ? SHORTEST_LINE : FINGER;
  while (height / Math.ceil(lines / columns) < least && slotWith(columns + 1) >= 14) columns += 1;
  const perColumn = Math.ceil(lines / columns);
  const slot = Math.min(slotWith(columns), 72);
  const line = Math.max(SHORTEST_LINE, Math.min(height / perColumn, TALLEST_LINE, Math.max(96, slot * 3.5)));
  measure(root, {
    slots,
    slot: `${slot}px`,
    "line-height": `${line}px`,
    "per-column": perColumn,
    notes: `${notes}px`,
  });
  root.classList.toggle("thin", slot < 26);
  document.body.classList.toggle(
    "crowded",
    line < FINGER || (slot < FINGER && root.querySelector(".shared") !== null),
  );
}

new ResizeObserver(() => fit()).observe(root);

/**
 * Lights the sticks of a choice, or none.
 * @param {Choice | null} choice
 */
export function light(choice) {
  rowElements.forEach((_, row) => {
    const sticks = sticksIn(row);
    const { from, to } = choice?.row === row ? choice : { from: -1, to: -1 };
    // Of grouped sticks, those go whose groups the move does not leave.
    const going = sticks.filter((stick) => !(groupOf(stick) & (sticks.length - (to - from))));
    const lit = to === sticks.length && to > from ? going.slice(from - to) : sticks.slice(from, to);
    sticks.forEach((stick, place) => {
      stick.classList.toggle("chosen", lit.includes(stick));
      stick.classList.toggle("split", from === place && to === place);
    });
  });
}

/** @param {HTMLElement} stick The size of the group that it stands in, or 0. */
export const groupOf = (stick) => Number(stick.dataset.group ?? 0);

/** @param {number | null} row */
export function pointAt(row) {
  rowElements.forEach((element, index) => element.classList.toggle("hinted", index === row));
}

/**
 * Lights the sticks of a move, and takes them away.
 * @param {Choice} choice
 * @param {number} lit For how many milliseconds they are seen first.
 * @param {AbortSignal} signal
 */
export async function burn(choice, lit, signal) {
  const pause = (/** @type {number} */ time) => new Promise((resume) => setTimeout(resume, time));
  light(choice);
  await pause(lit);
  signal.throwIfAborted();
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const stick of root.querySelectorAll(".chosen")) stick.classList.add("going");
  await pause(280);
  signal.throwIfAborted();
}

/**
 * The stick of a line that is nearest to a pointer, whether the pointer is on it, and the gap that
 * it is rather on, if any.
 * @param {Element | null} line
 * @param {number} x
 */
export function pointed(line, x) {
  const sticks = rowElements.flatMap((element, row) =>
    line?.contains(element)
      ? sticksIn(row).map((stick, place) => {
          const { left, width } = stick.getBoundingClientRect();
          return { row, place, within: (x - left) / width };
        })
      : [],
  );
  const [nearest] = sticks.sort((a, b) => Math.abs(a.within - 0.5) - Math.abs(b.within - 0.5));
  if (!nearest) return null;
  const { row, place, within } = nearest;
  const gap = within < 0.25 ? place : within > 0.75 ? place + 1 : null;
  return { row, place, gap, isOn: Math.abs(within - 0.5) < 0.75 };
}
