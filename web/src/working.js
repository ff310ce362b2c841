// The working, as text and tables beside the board and as groups on it.

import { byId, make } from "./dom.js";
import { showGroups } from "./table.js";
/** @import { Binary, Line, Working } from "./types.js" */

/** @param {Working | null} working */
export function showWorking(working) {
  const blocks = working?.blocks ?? [];
  byId("working-card").hidden = !working;
  byId("working").replaceChildren(
    ...blocks.map(({ text, binary }, index) =>
      binary ? scrolling(binaryTable(binary), index) : make("p", {}, text ?? ""),
    ),
  );
  showGroups(blocks.find((block) => block.binary)?.binary);
}

/**
 * @param {HTMLElement} table
 * @param {number} index
 */
function scrolling(table, index) {
  return make(
    "div",
    {
      class: "scrolls",
      tabindex: "0",
      role: "group",
      "aria-label": index < 2 ? "The rows now" : "The rows after the move",
    },
    table,
  );
}

/** @param {Binary} binary */
function binaryTable({ columns, has_values, lines, sum }) {
  const isWide = columns.length > 10;
  const heads = ["sticks", ...(has_values ? ["value"] : []), ...(isWide ? ["binary"] : columns)];
  const digit = (/** @type {Line} */ line, /** @type {number} */ column) => {
    const kind =
      line.unpaired[column] === "1" ? "unpaired-digit" : line.digits[column] === "0" ? "zero" : "one";
    return make(isWide ? "span" : "td", { class: kind }, line.digits[column]);
  };
  const row = (/** @type {Line} */ line) => {
    const numbers = (has_values ? [line.sticks, line.value] : [line.value]).map((number) =>
      make("td", {}, number),
    );
    const digits = columns.map((_, column) => digit(line, column));
    return make(
      "tr",
      {},
      make("th", { scope: "row" }, line.label),
      ...numbers,
      ...(isWide ? [make("td", {}, ...digits)] : digits),
    );
  };
  const head = make("tr", {}, make("td"), ...heads.map((text) => make("th", { scope: "col" }, text)));
  return make(
    "table",
    {},
    make("thead", {}, head),
    make("tbody", {}, ...lines.map(row)),
    make("tfoot", {}, row(sum)),
  );
}
