// The reason, and behind it the working, as text and tables.

import { byId, make } from "./dom.js";
import { word } from "./words.js";
/** @import { Binary, Line, Working } from "./types.js" */

/** @param {Working | null} why */
export function showWhy(why) {
  byId("why-card").hidden = !why;
  byId("stage").classList.toggle("with-why", why !== null);
  if (!why) return byId("working-details").removeAttribute("open");
  const [first = "", ...others] = why.reason;
  byId("reason").replaceChildren(
    make("p", {}, make("b", {}, why.verdict), ` ${first}`),
    ...others.map((text) => make("p", {}, text)),
  );
  byId("working-details").hidden = !why.blocks.length;
  byId("working").replaceChildren(
    ...why.blocks.map((block, index) =>
      "text" in block
        ? make("p", {}, ...raised(block.text))
        : scrolling("binary" in block ? binaryTable(block.binary) : productTable(block.grid), index),
    ),
  );
  byId("why-card").scrollTop = 0;
}

byId("working-details").ontoggle = () => {
  const [card, details] = [byId("why-card"), byId("working-details")];
  if (details.hasAttribute("open"))
    card.scrollBy(0, details.getBoundingClientRect().top - card.getBoundingClientRect().top);
};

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
      "aria-label": index < 2 ? word("page_the_rows_now") : word("page_the_rows_after"),
    },
    table,
  );
}

/** @param {Binary} binary */
function binaryTable({ columns, has_values, lines, sum }) {
  const isWide = columns.length > 10;
  const heads = [
    word("page_sticks_word"),
    ...(has_values ? [word("page_value_word")] : []),
    ...(isWide ? [word("page_binary_word")] : columns),
  ];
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
  return table(heads, lines.map(row), row(sum));
}

/** @param {string[][]} grid Its heads, a line for each row, and their product. */
function productTable([heads, ...lines]) {
  const rows = lines.map(([label, ...cells]) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, label),
      ...cells.map((cell) => make("td", {}, ...raised(cell))),
    ),
  );
  return table(heads.slice(1), rows.slice(0, -1), rows[rows.length - 1]);
}

/**
 * @param {string[]} heads
 * @param {HTMLElement[]} rows
 * @param {HTMLElement} total
 */
function table(heads, rows, total) {
  const head = make("tr", {}, make("td"), ...heads.map((text) => make("th", { scope: "col" }, text)));
  return make("table", {}, make("thead", {}, head), make("tbody", {}, ...rows), make("tfoot", {}, total));
}

/** @param {string} text With powers written as `^2`. */
function raised(text) {
  return text.split(/\^(\d+)/).map((part, index) => (index % 2 ? make("sup", {}, part) : part));
}
