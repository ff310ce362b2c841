// How a request reaches the engine under `marienbad serve`. The static build has its own.

/**
 * @param {string} request
 * @returns {Promise<string>}
 */
export async function send(request) {
  const response = await fetch("api", { method: "POST", body: request }).catch(() => {
    throw new Error("The server does not answer. Start marienbad serve again: the address holds your game.");
  });
  const text = await response.text();
  if (response.headers.get("Content-Type") !== "application/json") throw new Error(text);
  return text;
}
