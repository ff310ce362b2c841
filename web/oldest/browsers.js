// The oldest browsers, from `browserslist` in package.json, and what MDN's data says that they lack.

import { createRequire } from "node:module";
/** @import { BrowserName, CompatStatement, SimpleSupportStatement } from "@mdn/browser-compat-data" */

/**
 * A use of a feature. Its key is a path in MDN's data, such as `css.selectors.has`.
 * @typedef {{ line: number, key: string }} Use
 */

const require = createRequire(import.meta.url);
export const data = require("@mdn/browser-compat-data");

/** @type {Record<string, [BrowserName, string]>} For each name in the list, MDN's and the reader's. */
const NAMES = {
  chrome: ["chrome", "Chrome"],
  edge: ["edge", "Edge"],
  safari: ["safari", "Safari"],
  ios_saf: ["safari_ios", "iOS"],
  firefox: ["firefox", "Firefox"],
};

export const OLDEST = /** @type {string[]} */ (require("../package.json").browserslist).map((query) => {
  const [browser, version] = query.split(" >= ");
  const [id, name] = NAMES[browser];
  return { id, name, version };
});

/**
 * @param {string} key
 * @returns {CompatStatement | undefined}
 */
export const feature = (key) => key.split(".").reduce((part, name) => part?.[name], data)?.__compat;

/**
 * The oldest browsers that lack a feature. Partial support counts, and a prefix or a flag does not.
 * @param {string} key
 */
export function lacking(key) {
  const support = feature(key)?.support;
  return OLDEST.filter(({ id, version }) => support && ![support[id] ?? []].flat().some(covers(version)));
}

/** @param {string} version */
function covers(version) {
  const hasCome = (/** @type {unknown} */ release) =>
    /\d/.test(String(release)) &&
    String(release).replace("≤", "").localeCompare(version, "en", { numeric: true }) <= 0;
  return (/** @type {SimpleSupportStatement} */ way) =>
    !way.prefix &&
    !way.alternative_name &&
    !way.flags &&
    hasCome(way.version_added) &&
    !hasCome(way.version_removed);
}
