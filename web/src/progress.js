// The Progress view: who is learning on this device, and taking their stars to another.

import * as address from "./address.js";
import { byId, make, onPress, onSubmit, reveal, typed } from "./dom.js";
import { ask, begin, cause } from "./engine.js";
import { showInvitation } from "./invite.js";
import { changeLearner, device, keepDevice, learner } from "./learners.js";
import { Refused } from "./refused.js";
import { report } from "./session.js";
import { starCount } from "./stars.js";
import { findRoom } from "./transport.js";
import { word } from "./words.js";
/** @import { Keys } from "./address.js" */

const MOST_LEARNERS = 40;
const name = typed("learner-name", HTMLInputElement);
const pasted = typed("progress-link", HTMLInputElement);
/** The progress that the address has brought. */
let brought = "";

/** @param {number} place */
export const nameOf = (place) =>
  String(device().names[place] || word("page_learner", { number: `${place + 1}` }));

/** @param {Keys} keys */
export async function enter({ stars }) {
  begin();
  brought = stars && decoded(stars);
  byId("brought").hidden = !brought;
  byId("progress-error").textContent = "";
  showLearners();
  showStars();
  reveal("progress", "learn");
}

/** @param {string} text */
const encoded = (text) => btoa(text).replace(/[+/=]/g, (sign) => ({ "+": "-", "/": "_" })[sign] ?? "");

/** @param {string} key */
function decoded(key) {
  try {
    return atob(key.replaceAll("-", "+").replaceAll("_", "/"));
  } catch {
    throw new Refused(word("page_not_a_progress_link"));
  }
}

function showLearners() {
  const option = (/** @type {unknown} */ _, /** @type {number} */ place) => {
    const radio = make("input", { type: "radio", name: "learner" });
    radio.checked = place === learner();
    radio.onchange = () => {
      changeLearner(place);
      showName();
      showStars();
    };
    return make("label", {}, radio, make("span", {}, nameOf(place)));
  };
  byId("learners").replaceChildren(...device().names.map(option));
  byId("add-learner").hidden = device().names.length >= MOST_LEARNERS;
  showName();
}

function showStars() {
  ask("home", null).then(({ stages }) => (byId("star-count").textContent = starCount(stages)), report);
}

function showName() {
  name.value = device().names[learner()] ?? "";
  byId("take-stars").textContent = word("page_add_the_stars", { name: nameOf(learner()) });
}

name.oninput = () => {
  keepDevice({ names: device().names.map((old, place) => (place === learner() ? name.value : old)) });
  showLearners();
};

onPress("add-learner", () => {
  keepDevice({ names: [...device().names, ""] });
  changeLearner(device().names.length - 1);
  showLearners();
  showStars();
  name.focus();
});

async function send() {
  // Nothing is added, and what an earlier release stored comes back in today's form.
  const stars = encoded(await ask("merge", null));
  const link =
    ((await findRoom())?.address ?? location.href.split("#")[0]) + address.link("progress", { stars });
  const picture = (await ask("picture", link)) ?? undefined;
  showInvitation({
    title: word("page_your_stars"),
    text: word("page_about_the_progress_link"),
    link,
    picture,
  });
}

/** @param {() => string} progress */
async function add(progress) {
  try {
    await ask("merge", progress());
    pasted.value = "";
    location.replace("#learn");
  } catch (error) {
    byId("progress-error").textContent = cause(error);
    byId("progress-error").scrollIntoView({ block: "nearest" });
  }
}

function pastedProgress() {
  const { view, keys } = address.read(pasted.value.trim().replace(/^[^#]*/, ""));
  if (view !== "progress") throw new Refused(word("page_not_a_progress_link"));
  return decoded(keys.stars);
}

onPress("send-stars", () => send().catch(report));
onPress("take-stars", () => add(() => brought));
onSubmit("paste-stars", () => add(pastedProgress));
