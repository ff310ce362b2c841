// The features that a document needs.

import { parse } from "parse5";
/** @import { DefaultTreeAdapterTypes } from "parse5" */
/** @import { Use } from "./browsers.js" */

/**
 * @param {DefaultTreeAdapterTypes.Node} node
 * @returns {Use[]}
 */
function needs(node) {
  const children = "content" in node ? [node.content] : "childNodes" in node ? node.childNodes : [];
  if (!("attrs" in node)) return children.flatMap(needs);
  const element = `html.elements.${node.tagName}`;
  const keys = node.attrs.flatMap(({ name, value }) => [
    `html.global_attributes.${name}`,
    `html.global_attributes.${name}.${value}`,
    `${element}.${name}`,
    `${element}.${name}.${value}`,
    `${element}.${name}_${value}`,
  ]);
  const line = node.sourceCodeLocation?.startLine ?? 1;
  return [...[element, ...keys].map((key) => ({ key, line })), ...children.flatMap(needs)];
}

/** @param {string} text */
export const inHtml = (text) => needs(parse(text, { sourceCodeLocationInfo: true }));
