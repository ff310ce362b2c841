import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { feature, lacking } from "./browsers.js";
import { inCode, inProse } from "./faults.js";

/** A file's ending, its text, and what it is faulted for, if anything. */
const CASES = [
  ["css", "a { translate: 1px }", "properties.translate"],
  ["css", "a { height: calc(100dvh - 1px) }", "units_dynamic"],
  ["css", "a { place-content: safe center }", "safe"],
  ["css", "a { overflow: clip }", "overflow.clip"],
  ["css", "a { color: color-mix(in srgb, red, blue) }", "color-mix"],
  ["css", 'a { content: "x" / "" }', "alt_text"],
  ["css", "a:has(b) {}", "selectors.has"],
  ["css", "a { & b { top: 0 } }", "nesting"],
  ["css", "@media (width < 3em) {}", "range_syntax"],
  ["css", "@container (min-width: 3em) {}", "container"],
  ["css", "@media (min-width: 3em) { a { inset: 0; color: rgb(0 0 0 / 30%) } }"],
  ["css", "a { height: 100vh; height: 100dvh }"],
  ["css", "a { height: 100svh; height: 100dvh }", "units_small"],
  ["css", "a { width: 100vw; height: 100dvh }", "units_dynamic"],
  ["css", "a { height: 100vh; height: calc(100dvh - var(--x)) }", "units_dynamic"],
  ["css", "a { --x: 100vh; --x: 100dvh }", "units_dynamic"],
  ["css", "a { -webkit-user-select: none; user-select: none }"],
  ["css", "@supports selector(:has(a)) { a:has(b) {} }"],
  ["css", "@supports (height: 1dvh) { a { height: 9dvh; scale: 2 } }", "scale"],
  ["css", "@supports not (height: 1dvh) { a { height: 9dvh } }", "units_dynamic"],
  ["css", "/* Optional: text-wrap. */\na { text-wrap: balance }"],
  ["html", "<p inert>", "inert"],
  ["html", "<template><search></search></template>", "search"],
  ["html", '<script type="importmap"></script>', "importmap"],
  ["html", '<dialog><input type="radio"></dialog>'],
  ["js", "/[a--b]/v;", "syntax"],
  ["js", "/(?<=a)b/;", "lookbehind"],
  ["js", "class A { static {} }", "initialization_blocks"],
  ["js", "[1].toSorted();", "Array.toSorted"],
  ["js", "new Set().union(new Set());", "Set.union"],
  ["js", "new Map().keys().toArray();", "Iterator.toArray"],
  ["js", "Object.groupBy([], String);", "Object.groupBy"],
  ["js", "new Intl.Segmenter();", "Intl.Segmenter"],
  ["js", "new CSSStyleSheet();", "CSSStyleSheet.CSSStyleSheet"],
  ["js", "structuredClone(1);", "structuredClone"],
  ["js", "requestIdleCallback(() => {});", "requestIdleCallback"],
  ["js", "AbortSignal.timeout(1);", "timeout_static"],
  ["js", "/** @param {AbortSignal} [signal] */ (signal) => signal?.throwIfAborted();", "throwIfAborted"],
  ["js", 'document.body.role = "x";', "Element.role"],
  ["js", "const { ariaLabel } = document.body;", "Element.ariaLabel"],
  ["js", "Object.assign(document.body, { inert: true });", "HTMLElement.inert"],
  ["js", 'document.body.toggleAttribute("inert");', "global_attributes.inert"],
  ["js", "document.adoptedStyleSheets;", "adoptedStyleSheets"],
  ["js", 'document.body.style.translate = "1px";', "properties.translate"],
  ["js", "document.body.focus({ focusVisible: true });", "focusVisible"],
  ["js", 'document.addEventListener("scrollend", () => {});', "scrollend"],
  ["js", 'document.querySelector("a:has(b)");', "selectors.has"],
  ["js", "const own = { role: 1, inert: [1].at(-1) }; own.role ??= own.inert;"],
  ["js", "// Optional: share, canShare.\nif (navigator.canShare?.())\n  navigator.share();"],
  ["js", "// Optional: share.\n\nnavigator.share();", "Navigator.share"],
  ["js", "// Optional: share.\n[1].toSorted();", "toSorted"],
];

const folder = mkdtempSync(`${tmpdir()}/oldest-`);
after(() => rmSync(folder, { recursive: true }));

/** @type {(name: string, text: string) => string} */
function write(name, text) {
  writeFileSync(`${folder}/${name}`, text);
  return `${folder}/${name}`;
}

const files = CASES.map(([ending, text], index) => write(`${index}.${ending}`, text));
const faults = inCode([...files, write("too-old.js", "let x;")]);

for (const [index, [, text, cause]] of CASES.entries())
  test(`${JSON.stringify(text)} ${cause ? `fails for ${cause}` : "passes"}`, () => {
    const found = faults.filter((fault) => fault.startsWith(`${files[index]}:`));
    assert.equal(found.length, cause ? 1 : 0, found.join("\n"));
    if (cause) assert.match(found[0], new RegExp(cause));
  });

test("the script for old browsers must be ES5", () => {
  assert.match(faults.join("\n"), /too-old.js: the syntax/);
});

test("a text that names a wrong version fails, and so does one that leaves one out", () => {
  const file = write("text.md", "It needs Chrome 3.");
  assert.deepEqual(inProse(file, "any"), [`${file}: Chrome 3 is not in the list`]);
  assert.match(inProse(file, "all").join("\n"), /Firefox \d+ is not named/);
});

test("the oldest browsers have all of WebAssembly that xtask/src/engine.rs lets through", () => {
  const keys = [
    "webassembly.BigInt-to-i64-integration",
    "webassembly.bulk-memory-operations",
    "webassembly.multi-value",
    "webassembly.non-trapping-float-to-int-conversions",
    "webassembly.reference-types",
    "webassembly.sign-extension-operations",
  ];
  for (const key of keys) assert.ok(feature(key) && !lacking(key).length, key);
});
