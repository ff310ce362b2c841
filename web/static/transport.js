// How a request reaches the engine in the static build: WebAssembly, in a worker.

import { word } from "./words.js";

/**
 * @typedef {object} Job
 * @property {string} request
 * @property {(reply: string) => void} resolve
 * @property {(error: unknown) => void} reject
 */

/** A cancelled request gets so many milliseconds to end by itself, as a new worker knows no tables. */
const GRACE = 150;

/** @type {Promise<ArrayBuffer> | null} */
let engine = null;
/** @type {Worker | null} */
let worker = null;
/** @type {Job[]} The first is being worked on. */
const jobs = [];

async function load() {
  const response = await fetch(new URL("marienbad_wasm_bg.wasm", import.meta.url));
  if (!response.ok) throw new Error(response.statusText);
  const bytes = await response.arrayBuffer();
  dispatchEvent(new Event("engine-loaded"));
  return bytes;
}

async function runFirst() {
  const [job] = jobs;
  if (!job) return;
  const fail = () => finish(job, null);
  const bytes = await (engine ??= load()).catch(() => (engine = null));
  if (jobs[0] !== job) return;
  if (!bytes) return fail();
  if (!worker) {
    worker = new Worker(new URL("worker.js", import.meta.url));
    worker.postMessage(bytes);
  }
  worker.onerror = fail;
  worker.onmessage = ({ data }) => finish(job, data);
  worker.postMessage(job.request);
}

/**
 * @param {Job} job
 * @param {string | null} reply Without one, the worker is ended, which is the only way to stop its work.
 */
function finish(job, reply) {
  if (jobs[0] !== job) return;
  jobs.shift();
  if (reply === null) {
    worker?.terminate();
    worker = null;
    job.reject(new Error(word("page_engine_stopped")));
  } else job.resolve(reply);
  runFirst();
}

/**
 * @param {string} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<string>}
 */
export function send(request, signal) {
  return new Promise((resolve, reject) => {
    const cancel = () => reject(new DOMException("", "AbortError"));
    if (signal?.aborted) return cancel();
    const job = { request, resolve, reject };
    signal?.addEventListener("abort", () => {
      cancel();
      const place = jobs.indexOf(job);
      if (place > 0) jobs.splice(place, 1);
      if (place === 0) setTimeout(() => finish(job, null), GRACE);
    });
    if (jobs.push(job) === 1) runFirst();
  });
}

/** Live games need a server. */
export const findRoom = async () => null;
