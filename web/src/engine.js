// Asking the engine, which holds every rule and all strategy.

import { send } from "./transport.js";
/** @import { Ops } from "./types.js" */

/**
 * @template {keyof Ops} Op
 * @param {Op} op
 * @param {Ops[Op][0]} ui
 * @returns {Promise<Ops[Op][1]>}
 */
export async function ask(op, ui) {
  const reply = JSON.parse(await send(JSON.stringify({ op: `ui.${op}`, ui })));
  if (reply.error) throw new Error(reply.error.message);
  return reply;
}

let latest = 0;

/**
 * Starts a piece of work that outdates all earlier ones.
 * @returns {() => boolean} Whether it has been outdated in turn.
 */
export function begin() {
  const mine = ++latest;
  return () => mine !== latest;
}

/** @param {unknown} error */
export function cause(error) {
  return error instanceof Error ? error.message : String(error);
}

export function newSeed() {
  return String(Math.floor(Math.random() * 1e6));
}
