// Small helpers for the document. Text only ever enters it as text.

import { word } from "./words.js";

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 */
export function typed(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page lacks its ${id}.`);
  return found;
}

/** @param {string} id */
export const byId = (id) => typed(id, HTMLElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * @param {() => void} action
 * @param {(Node | string)[]} children
 */
export function button(action, ...children) {
  return Object.assign(make("button", { type: "button" }, ...children), { onclick: action });
}

/**
 * Sets numbers for the style sheet.
 * @template {Element} Part
 * @param {Part} element
 * @param {Record<string, number | string>} values
 */
export function measure(element, values) {
  for (const [name, value] of Object.entries(values))
    if (element instanceof HTMLElement) element.style.setProperty(`--${name}`, String(value));
  return element;
}

/**
 * @param {Element} element
 * @param {string} name Without its `aria-`.
 * @param {string | number | boolean} value
 */
export const setAria = (element, name, value) => element.setAttribute(`aria-${name}`, String(value));

/** @param {Element} element */
export const isEnabled = (element) => element.getAttribute("aria-disabled") !== "true";

/**
 * A button that is turned off keeps the keyboard's focus.
 * @param {string} id
 * @param {boolean} isOn
 */
export function enable(id, isOn) {
  setAria(byId(id), "disabled", !isOn);
}

/**
 * @param {string} id
 * @param {() => void} action
 */
export function onPress(id, action) {
  byId(id).onclick = () => isEnabled(byId(id)) && action();
}

/**
 * As `onPress`, and again and again while the button is held down.
 * @param {string} id
 * @param {() => void} action
 */
export function onPressOrHold(id, action) {
  const element = byId(id);
  let timer = 0;
  let hasRepeated = false;
  const repeat = () => {
    if (!isEnabled(element)) return;
    hasRepeated = true;
    action();
    timer = setTimeout(repeat, 100);
  };
  element.onpointerdown = () => {
    clearTimeout(timer);
    hasRepeated = false;
    timer = setTimeout(repeat, 450);
  };
  element.onpointerup = element.onpointerleave = element.onpointercancel = () => clearTimeout(timer);
  element.onkeydown = () => void (hasRepeated = false);
  element.oncontextmenu = (event) => event.preventDefault();
  onPress(id, () => hasRepeated || action());
}

/**
 * @param {string} id
 * @param {() => void} action
 */
export function onSubmit(id, action) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/**
 * The second tap of a double tap does nothing.
 * @param {() => Promise<unknown>} work
 */
export function oneAtATime(work) {
  let isBusy = false;
  return () => {
    if (isBusy) return;
    isBusy = true;
    work().finally(() => (isBusy = false));
  };
}

/**
 * Says something to a screen reader.
 * @param {string} text
 */
export function announce(text) {
  const log = byId("announcer");
  log.append(make("p", {}, text));
  if (log.children.length > 8) log.firstChild?.remove();
}

/** @param {string} text What went wrong, or nothing to clear the message. */
export function complain(text) {
  byId("problem-text").textContent = text;
  byId("problem").hidden = !text;
}

/**
 * Shows one of the page's parts, and marks its view in the header.
 * @param {"welcome" | "map" | "progress" | "worksheet" | "friends" | "pupil" | "teacher" | "stage" | null} shown
 * @param {string} view
 */
export function reveal(shown, view) {
  document.body.dataset.view = view;
  if (byId("busy").textContent === word("page_loading")) byId("busy").textContent = "";
  for (const part of document.querySelectorAll("main > section, #stage"))
    part.toggleAttribute("hidden", part.id !== shown);
  for (const tab of document.querySelectorAll("header nav a"))
    setAria(tab, "current", tab.matches(`#to-${view || "none"}, [data-also~="${view}"]`) && "page");
  for (const part of document.querySelectorAll("[data-for]"))
    part.toggleAttribute("hidden", !part.matches(`[data-for~="${view}"]`));
}

/**
 * @param {string} name
 * @param {string} type
 * @param {string | Blob} content
 */
export function download(name, type, content) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
