// Telling the teacher how a pupil is doing in the stage that the class was sent to.

import * as session from "../session.js";
/** @import { Report, Screen } from "../types.js" */
/** @import { Line } from "./line.js" */

/** @typedef {{ line: Line, stage: string }} Duty */

/** @type {Duty | null} */
let duty = null;
/** @type {{ stage: string, report: Report } | null} */
let latest = null;
let [sent, isSending] = ["", false];

/** @param {Duty | null} assigned */
export function reportOn(assigned) {
  if (assigned?.line !== duty?.line) isSending = false;
  [duty, sent] = [assigned, ""];
  send();
}

/** One at a time: after a break in the line, only the latest matters. */
async function send() {
  if (!duty || latest?.stage !== duty.stage || isSending || JSON.stringify(latest) === sent) return;
  [sent, isSending] = [JSON.stringify(latest), true];
  // The next report makes up for one that is refused.
  await duty.line.ask({ report: latest }).catch(() => {});
  isSending = false;
  send();
}

session.remember((/** @type {Screen} */ { link, snapshot: { memo }, stars, is_good, moved }) => {
  if (link.view !== "learn" || !("learn" in memo) || !stars) return;
  const { stage, done } = link.keys;
  const before = latest?.stage === stage && !latest.report.is_finished ? latest.report : null;
  // A final that is lost begins again, and that is no step forward.
  const step = Math.max(memo.learn.at.spot.step, before?.step ?? 0);
  const slips = (before?.step === step ? before.slips : 0) + Number(is_good === false && moved !== null);
  latest = { stage, report: { step, slips, stars: stars.each, is_finished: done !== "" } };
  send();
});
