// The features that a style sheet needs.

import { generate, List, parse, walk } from "css-tree";
import { data, lacking } from "./browsers.js";
/** @import { CssNode, Declaration } from "css-tree" */
/** @import { Use } from "./browsers.js" */

/** @type {Map<string, string>} MDN files a function under its type, as in `css.types.color.oklch`. */
const FUNCTIONS = new Map();
for (const queue = [["css.types", data.css.types]]; queue.length;) {
  const [path, part] = queue.shift() ?? [];
  for (const name of Object.keys(part).filter((name) => name !== "__compat")) {
    if (!FUNCTIONS.has(name)) FUNCTIONS.set(name, `${path}.${name}`);
    queue.push([`${path}.${name}`, part[name]]);
  }
}
FUNCTIONS.set("color", "css.types.color.color");

/** @type {[RegExp, string][]} The units that MDN lists by family. */
const UNITS = [
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^sv/, "viewport_percentage_units_small"],
  [/^cq/, "container_query_length_units"],
];

/**
 * @param {CssNode} node
 * @param {string} [property] Of the declaration that the node is in.
 * @returns {(string | false | null | undefined)[]}
 */
function keys(node, property) {
  switch (node.type) {
    case "Declaration":
      return [`css.properties.${node.property}`];
    case "Identifier":
      if (/^(un)?safe$/.test(node.name) && property) return [`css.properties.align-items.${node.name}`];
      return [`css.properties.${property}.${node.name}`, `css.types.global_keywords.${node.name}`];
    case "Dimension":
      return [`css.types.length.${UNITS.find(([family]) => family.test(node.unit))?.[1] ?? node.unit}`];
    case "Function":
      return [FUNCTIONS.get(node.name), `css.properties.${property}.${node.name}`];
    case "Operator":
      return [property === "content" && node.value === "/" && "css.properties.content.alt_text"];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "Nth":
      return [node.selector && "css.selectors.nth-child.of_syntax"];
    case "Atrule":
      return [`css.at-rules.${node.name}`];
    case "Feature":
      return [`css.at-rules.${node.kind}.${node.name}`];
    case "FeatureRange":
      return ["css.at-rules.media.range_syntax"];
    case "Condition":
      return [node.kind === "media" && /\) ?or ?\(/.test(generate(node)) && "css.at-rules.media.or_syntax"];
    default:
      return [];
  }
}

/**
 * What is used in a node, and lacking somewhere.
 * @param {CssNode} root
 */
function within(root) {
  /** @type {Use[]} */
  const uses = [];
  walk(root, function (node) {
    for (const key of keys(node, this.declaration?.property))
      if (key && lacking(key).length) uses.push({ key, line: node.loc?.start.line ?? 1 });
  });
  return uses;
}

/**
 * A browser accepts any value with `var()`, and any for a custom property. By the time that it finds
 * the value to be unusable, it has dropped the earlier declaration.
 * @param {Declaration} declaration
 * @param {CssNode[]} earlier
 */
function hasFallback(declaration, earlier) {
  const before = earlier.at(-1);
  if (before?.type !== "Declaration") return false;
  if (before.property === `-webkit-${declaration.property}`) return true;
  return before.property === declaration.property && !/^--|var\(/.test(generate(declaration));
}

/**
 * @param {CssNode[]} nodes
 * @param {boolean} isInRule
 * @returns {Use[]}
 */
function needs(nodes, isInRule) {
  return nodes.flatMap((node, index) => {
    if (node.type === "Declaration") return hasFallback(node, nodes.slice(0, index)) ? [] : within(node);
    if (node.type !== "Rule" && node.type !== "Atrule") return [];
    const head = within({ ...node, block: { type: "Block", children: new List() } });
    const body = needs(node.block?.children.toArray() ?? [], isInRule || node.type === "Rule");
    if (isInRule) body.push({ key: "css.selectors.nesting", line: node.loc?.start.line ?? 1 });
    if (node.type === "Rule" || node.name !== "supports") return [...head, ...body];
    const tested = node.prelude && /\bnot\b(?!\()/.test(generate(node.prelude)) ? [] : head;
    return body.filter((use) => !tested.some(({ key }) => key === use.key));
  });
}

/** @param {string} text */
export function inCss(text) {
  const sheet = parse(text, {
    positions: true,
    parseCustomProperty: true,
    onParseError(error) {
      throw error;
    },
  });
  return needs(sheet.type === "StyleSheet" ? sheet.children.toArray() : [], false);
}
