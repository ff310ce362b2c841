// What in the page's files, and in what is said of it, does not hold for the oldest browsers.

import { parse } from "acorn";
import { readFileSync } from "node:fs";
import { basename, extname } from "node:path";
import ts from "typescript";
import { lacking, OLDEST } from "./browsers.js";
import { inCss } from "./css.js";
import { inHtml } from "./html.js";
import { inScripts } from "./js.js";

/** They all parse this edition, but for the two features that `js.js` looks for. */
const EDITION = 2022;
/** It must run where nothing else does. */
const ES5_SCRIPT = "too-old.js";
/** These are optional everywhere: a browser that lacks one passes over it, and the page still works. */
const HINTS = [
  "-webkit-tap-highlight-color",
  "autocapitalize",
  "autocorrect",
  "autofocus",
  "forced-color-adjust",
  "forced-colors",
  "meta.name.viewport",
  "overscroll-behavior",
  "properties.cursor",
  "properties.font-family",
  "rel.icon",
];

/** @param {{ name: string, version: unknown }} browser */
const title = ({ name, version }) => `${name} ${version}`;

/**
 * A comment such as `Optional: share, canShare.` allows those features as far as the next empty line.
 * @param {string[]} lines As far as the use.
 * @param {string} key
 */
function isOptional(lines, key) {
  const paragraph = lines.slice(lines.lastIndexOf("") + 1).join("\n");
  const names = [...paragraph.matchAll(/Optional: ([\w-]+(?:, [\w-]+)*)/g)].flatMap(([, list]) =>
    list.split(", "),
  );
  return [...HINTS, ...names].some((name) => `${key}.`.includes(`.${name}.`));
}

/** @param {string[]} files Those that are not CSS, HTML or JavaScript are passed over. */
export function inCode(files) {
  const scripts = files.filter((file) => extname(file) === ".js");
  const { ESNext: target } = ts.ScriptTarget;
  // Each script has a scope of its own, so that a worker's names hide none of the page's.
  const moduleDetection = ts.ModuleDetectionKind.Force;
  const inScript = inScripts(
    ts.createProgram(scripts, { allowJs: true, target, moduleDetection, types: [] }),
  );

  /** @type {(file: string, text: string) => import("./browsers.js").Use[]} */
  const uses = (file, text) => {
    if (extname(file) === ".css") return inCss(text);
    if (extname(file) === ".html") return inHtml(text);
    if (!scripts.includes(file)) return [];
    parse(
      text,
      basename(file) === ES5_SCRIPT ? { ecmaVersion: 5 } : { ecmaVersion: EDITION, sourceType: "module" },
    );
    return inScript(file);
  };

  const faults = files.flatMap((file) => {
    const text = readFileSync(file, "utf8");
    const lines = text.split(/\r?\n/);
    try {
      return uses(file, text)
        .filter(({ key, line }) => lacking(key).length && !isOptional(lines.slice(0, line), key))
        .map(({ key, line }) => `${file}:${line}: ${key} is not in ${lacking(key).map(title).join(", ")}`);
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      return [`${file}: the syntax is too new, or wrong: ${error.message}`];
    }
  });
  return [...new Set(faults)];
}

/**
 * A text may name no versions but the oldest.
 * @param {string} file
 * @param {"all" | "any"} wanted Which of them it must name.
 */
export function inProse(file, wanted) {
  const right = OLDEST.map(title);
  const pattern = new RegExp(`(${OLDEST.map(({ name }) => name).join("|")}) \\d+(\\.\\d+)?`, "g");
  const named = [...readFileSync(file, "utf8").matchAll(pattern)].map(([one]) => one);
  const missing = wanted === "all" ? right.filter((one) => !named.includes(one)) : [];
  return [
    ...named.filter((one) => !right.includes(one)).map((one) => `${file}: ${one} is not in the list`),
    ...missing.map((one) => `${file}: ${one} is not named`),
  ];
}
