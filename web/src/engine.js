// Asking the engine, which holds every rule and all strategy.

import { byId } from "./dom.js";
import { Refused } from "./refused.js";
import * as storage from "./storage.js";
import { findRoom, send } from "./transport.js";
/** @import { Answer, Request } from "./types.js" */

/** A request that takes longer, in milliseconds, shows that it is being worked on. */
const QUIET = 400;
let slowRequests = 0;

/**
 * @template {Request extends infer One ? (One extends object ? keyof One : never) : never} Op
 * @param {Op} op
 * @param {Extract<Request, Record<Op, unknown>>[Op]} request
 * @param {AbortSignal} [signal] Cancels the work, on the server too.
 * @returns {Promise<Extract<Answer, Record<Op, unknown>>[Op]>}
 */
export async function ask(op, request, signal) {
  let isSlow = false;
  const timer = setTimeout(() => {
    isSlow = true;
    countSlow(1);
  }, QUIET);
  try {
    const text = JSON.stringify({ op: "ui.page", ui: { [op]: request }, progress: storage.progress() });
    const reply = JSON.parse(await send(text, signal));
    signal?.throwIfAborted();
    if (reply.error) throw new Refused(reply.error.message, reply.error.field);
    return reply[op];
  } finally {
    clearTimeout(timer);
    countSlow(isSlow ? -1 : 0);
  }
}

/**
 * As `findRoom`, for a view that may be left before the server answers.
 * @param {AbortSignal} signal
 */
export async function askForRoom(signal) {
  const room = await findRoom();
  signal.throwIfAborted();
  return room;
}

/** @param {number} change */
function countSlow(change) {
  slowRequests += change;
  byId("busy").textContent = slowRequests ? "Working…" : "";
}

let latest = new AbortController();

/** Starts a piece of work, and cancels all earlier ones. */
export function begin() {
  latest.abort();
  latest = new AbortController();
  return latest.signal;
}

/** @param {unknown} error */
export const isCancelled = (error) => error instanceof DOMException && error.name === "AbortError";

/** @param {unknown} error */
export function cause(error) {
  return error instanceof Error ? error.message : String(error);
}

export function newSeed() {
  return String(Math.floor(Math.random() * 1e6));
}
