// How a request reaches the engine under `marienbad serve`. The static build has its own.

import { word } from "./words.js";

/**
 * @param {string} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<string>}
 */
export async function send(request, signal) {
  const response = await fetch("api", { method: "POST", body: request, signal }).catch(() => {
    signal?.throwIfAborted();
    throw new Error(word("page_server_does_not_answer"));
  });
  const text = await response.text();
  if (response.headers.get("Content-Type") !== "application/json")
    throw new Error(text || word("page_the_request_failed"));
  return text;
}

/**
 * The room for live games: `null` if the server is not shared, and `undefined` if it does not answer.
 * @returns {Promise<import("./types.js").RoomInfo | null | undefined>}
 */
export async function findRoom() {
  const response = await fetch("room").catch(() => undefined);
  return response?.ok ? response.json() : response?.status === 404 ? null : undefined;
}
