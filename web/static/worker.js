// Answers requests in the order in which they came, or with null if the engine has failed.

import init, { answer } from "./marienbad_wasm.js";

const ready = init();

onmessage = (/** @type {MessageEvent<string>} */ { data }) => {
  ready
    .then(() => answer(data))
    .then(
      (reply) => postMessage(reply),
      () => postMessage(null),
    );
};
