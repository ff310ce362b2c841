// How a request reaches the engine in the static build: WebAssembly, in a worker.

/** @type {Worker | null} */
let worker = null;
/** @type {{ resolve: (reply: string) => void, reject: (error: Error) => void }[]} */
const waiting = [];

function start() {
  const started = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const fail = () => {
    started.terminate();
    worker = null;
    for (const { reject } of waiting.splice(0))
      reject(new Error("The engine stopped. The address holds your game, so try again."));
  };
  started.onerror = fail;
  started.onmessage = ({ data }) => (data === null ? fail() : waiting.shift()?.resolve(data));
  return started;
}

/**
 * @param {string} request
 * @returns {Promise<string>}
 */
export function send(request) {
  (worker ??= start()).postMessage(request);
  return new Promise((resolve, reject) => waiting.push({ resolve, reject }));
}

// Where a browser refuses, the page still works online.
navigator.serviceWorker?.register("offline.js").catch(() => {});
