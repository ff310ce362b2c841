// How a request reaches the engine under `marienbad serve`. The static build has its own.

import { word } from "./words.js";

/** @type {Record<string, string>} Sent with each request. The teacher's view puts its key here. */
export const headers = {};

/**
 * @param {string} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<string>}
 */
export async function send(request, signal) {
  /** @param {unknown} error */
  const fail = (error) => {
    throw signal?.aborted ? error : new Error(word("page_server_does_not_answer"));
  };
  const response = await fetch("api", { method: "POST", body: request, headers, signal }).catch(fail);
  const text = await response.text().catch(fail);
  const kind = response.headers.get("Content-Type") ?? "";
  if (kind === "application/json") return text;
  // Our own server refuses in one line of plain text. A proxy's error page is not for reading here.
  const isOurs = kind.startsWith("text/plain") && /^[^<\n]{1,200}\n?$/.test(text);
  throw new Error(isOurs ? text : word("page_something_else_answered", { status: String(response.status) }));
}

/**
 * The room for live games: `null` if the server is not shared, and `undefined` if it does not answer.
 * @returns {Promise<import("./types.js").RoomInfo | null | undefined>}
 */
export async function findRoom() {
  const response = await fetch("room").catch(() => undefined);
  return response?.ok ? response.json().catch(() => undefined) : response?.status === 404 ? null : undefined;
}
