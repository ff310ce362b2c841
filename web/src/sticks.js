// Drawing the rows, and marks on them.

import { byId, make, measure } from "./dom.js";
/** @import { Binary, Board, Choice, Line, Row } from "./types.js" */

/** In slots, between two groups. */
const GROUP_GAP = 0.35;
/** Larger groups would not be seen at a glance. */
const MOST_COLUMNS = 5;

const root = byId("board");
/** Row 1 first. The elements outlive a move, so that the keyboard's focus stays. */
export const rowElements = /** @type {HTMLElement[]} */ ([]);

/** @param {number} row */
export const sticksIn = (row) => [...(rowElements[row]?.querySelectorAll(".stick:not(.gone)") ?? [])];

/**
 * @param {Board} board
 * @param {Binary | undefined} binary The working to draw on the sticks.
 */
export function draw(board, binary) {
  for (const extra of rowElements.splice(board.rows.length)) extra.remove();
  root.querySelector(".more-rows")?.remove();
  board.rows.forEach((row, index) => {
    if (!rowElements[index]) {
      rowElements[index] = make(
        "div",
        { class: "row" },
        make("span", { class: "row-number" }, String(index + 1)),
        make("div", { class: "lane" }),
      );
      root.prepend(rowElements[index]);
    }
    const standing = Array.from({ length: row.drawn }, (_, place) =>
      stick(index, row.indent + place, "stick"),
    );
    const gone = board.gone?.row === index ? board.gone : { from: 0, count: 0 };
    const burnt = Array.from({ length: gone.count }, (_, place) =>
      stick(index, gone.from + place, "stick gone"),
    );
    const count = row.is_cut_off
      ? [measure(make("span", { class: "count" }, `${row.sticks} sticks …`), { x: 0 })]
      : [];
    rowElements[index].lastElementChild?.replaceChildren(...standing, ...burnt, ...count);
  });
  if (board.hidden_rows)
    root.prepend(
      make("p", { class: "more-rows" }, `${board.hidden_rows} more rows. Type a move to play in them.`),
    );
  arrange(board, binary);
}

/**
 * @param {number} row
 * @param {number} x
 * @param {string} kind
 */
function stick(row, x, kind) {
  // Laid by hand, but the same way each time.
  const tilt = `${(Math.sin(x * 12.9 + row * 78.2) * 1.8).toFixed(1)}deg`;
  return measure(make("span", { class: kind }, make("i")), { x, tilt });
}

/**
 * Slides the sticks into columns of 1s, 2s, 4s and 8s, or back into their rows.
 * @param {Board} board
 * @param {Binary | undefined} binary
 */
export function arrange(board, binary) {
  const inGroups =
    binary &&
    !binary.has_values &&
    binary.columns.length <= MOST_COLUMNS &&
    binary.lines.every((line) => line.row !== null);
  const sizes = inGroups ? binary.columns.map(Number) : [];
  const starts = sizes.map((_, column) =>
    sizes.slice(0, column).reduce((x, size) => x + size + GROUP_GAP, 0),
  );
  measure(root, { rows: board.rows.length, slots: inGroups ? starts[starts.length - 1] + 1 : board.width });
  for (const mark of root.querySelectorAll(".group, .worth")) mark.remove();
  for (const burnt of root.querySelectorAll(".gone")) burnt.toggleAttribute("hidden", Boolean(inGroups));

  board.rows.forEach((row, index) => {
    const [lane, line] = [
      rowElements[index].lastElementChild,
      binary?.lines.find((line) => line.row === index),
    ];
    const columns = [...(line?.digits ?? "")].flatMap((digit, column) => (digit === "1" ? [column] : []));
    const places = columns.flatMap((column) =>
      Array.from({ length: sizes[column] ?? 0 }, (_, place) => starts[column] + place),
    );
    sticksIn(index).forEach((stick, place) =>
      measure(/** @type {HTMLElement} */ (stick), { x: places[place] ?? row.indent + place }),
    );
    if (!binary || !line) return;
    if (!inGroups) return lane?.append(...worth(row, line, columns, binary));
    for (const column of columns) {
      const group = make(
        "span",
        { class: line.unpaired[column] === "1" ? "group unpaired" : "group" },
        binary.columns[column],
      );
      lane?.append(measure(group, { x: starts[column], size: sizes[column] }));
    }
  });
}

/**
 * A row's value as a sum of groups, for when its sticks are not the groups.
 * @param {Row} row
 * @param {Line} line
 * @param {number[]} columns
 * @param {Binary} binary
 */
function worth(row, line, columns, binary) {
  const parts = columns
    .flatMap((column) => [
      " + ",
      make(line.unpaired[column] === "1" ? "b" : "span", {}, binary.columns[column]),
    ])
    .slice(1);
  const shown = parts.length > 0 && columns.length <= MOST_COLUMNS ? parts : [line.value];
  return row.drawn ? [make("span", { class: "worth" }, "worth ", ...shown)] : [];
}

/**
 * Lights the sticks of a choice, or none.
 * @param {Choice | null} choice
 */
export function light(choice) {
  rowElements.forEach((_, row) =>
    sticksIn(row).forEach((stick, place) => {
      const here = choice?.row === row ? choice : { from: -1, to: -1 };
      stick.classList.toggle("chosen", here.from <= place && place < here.to);
      stick.classList.toggle("split", here.from === place && here.to === place);
    }),
  );
}

/**
 * Lights the sticks of a move, and takes them away.
 * @param {Choice} choice
 * @param {number} lit For how many milliseconds they are seen first.
 * @param {() => boolean} isOutdated
 */
export async function burn(choice, lit, isOutdated) {
  const pause = (/** @type {number} */ time) => new Promise((resume) => setTimeout(resume, time));
  light(choice);
  await pause(lit);
  if (isOutdated() || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const stick of root.querySelectorAll(".chosen")) stick.classList.add("going");
  await pause(280);
}

/**
 * The stick that a pointer is on, and whether it is rather on the gap before it.
 * @param {number} row
 * @param {number} x
 */
export function pointed(row, x) {
  const slots = sticksIn(row).map((stick) => stick.getBoundingClientRect());
  const place = slots.findIndex((slot) => slot.left <= x && x < slot.right);
  if (place < 0) return null;
  const within = (x - slots[place].left) / slots[place].width;
  return { place, gap: within < 0.25 ? place : within > 0.75 ? place + 1 : null };
}
