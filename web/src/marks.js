// Showing an idea on the sticks: groups, digits, values, or the sizes to leave.

import { refresh } from "./chooser.js";
import { byId, make, measure } from "./dom.js";
import { fit, rowElements, sticksIn } from "./sticks.js";
import { word } from "./words.js";
/** @import { Board, Marks, RowMarks } from "./types.js" */

/** In slots, between two groups; in pixels, a digit. */
const GROUP_GAP = 0.35;
const DIGIT = 24;

/**
 * @param {Board} board
 * @param {Marks | null} marks
 */
export function showMarks(board, marks) {
  const root = byId("board");
  for (const mark of root.querySelectorAll(".mark")) mark.remove();
  const { style = null, sizes = [], rows = [] } = marks ?? {};
  const noun = marks?.noun === "plain" ? word("page_number_word") : word("page_value_word");
  root.dataset.marks = style ?? "";
  const starts = sizes.map((_, column) =>
    sizes.slice(0, column).reduce((x, size) => x + size + GROUP_GAP, 0),
  );
  fit({
    slots: style === "groups" ? starts[starts.length - 1] + 1 : board.width,
    notes: style === "digits" ? DIGIT * sizes.length + 24 : 0,
  });

  rowElements.forEach((element, index) => {
    const row = rows[index];
    const groups =
      style === "groups"
        ? sizes.flatMap((size, column) => (row.value & size ? [{ size, x: starts[column] }] : []))
        : [];
    const places = groups.flatMap(({ size, x }) =>
      Array.from({ length: size }, (_, place) => ({ size, x: x + place })),
    );
    sticksIn(index).forEach((stick, place) => {
      measure(stick, { x: places[place]?.x ?? place });
      stick.dataset.group = String(places[place]?.size ?? 0);
    });
    for (const { size, x } of groups) {
      const kind = row.unpaired & size ? "mark group unpaired" : "mark group";
      element.append(measure(make("span", { class: kind }, String(size)), { x, size }));
    }
    if (style === "digits") element.closest(".line")?.append(digits(row, sizes, index === rows.length - 1));
    if (style === "values" && board.rows[index].drawn)
      element.append(make("span", { class: "mark worth" }, make("small", {}, `${noun} `), String(row.value)));
    if (style === "targets" && board.rows[index].drawn)
      element.append(
        ...sizes.map((size) =>
          measure(make("span", { class: "mark target" }, String(size)), { x: size - 1 }),
        ),
      );
  });
  refresh();
}

/**
 * @param {RowMarks} row
 * @param {number[]} sizes
 * @param {boolean} isTop Whether the columns' heads stand over it.
 */
function digits({ value, unpaired }, sizes, isTop) {
  const cells = sizes.map((size) =>
    make(
      "span",
      { class: unpaired & size ? "unpaired" : "" },
      ...(isTop ? [make("small", {}, String(size))] : []),
      value & size ? "1" : "0",
    ),
  );
  return make("span", { class: "mark digits" }, "=", ...cells);
}
