// The service worker that keeps the page for offline use. The build defines BUILD above this.

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Several copies of the page may share an origin.
const FAMILY = `marienbad ${service.registration.scope} `;
const CACHE = FAMILY + BUILD.version;

/**
 * Fails unless the file is this build's. Hosts rewrite HTML, so the page has a stamp and no digest.
 * @param {string} name
 * @param {RequestCache} cache
 */
async function fetchChecked(name, cache) {
  const digest = BUILD.sha256[name];
  const response = await fetch(name, { cache, integrity: digest ? `sha256-${digest}` : "" });
  if (response.ok && (digest || (await response.clone().text()).includes(BUILD.version))) return response;
  throw new Error(`${name} is not of version ${BUILD.version}.`);
}

// If this fails, as during an upload, the browser keeps what it has and tries again at a later visit.
async function install() {
  const names = ["./", ...Object.keys(BUILD.sha256)];
  // A copy that the browser has already will do, however old, if it passes.
  const responses = await Promise.all(
    names.map((name) => fetchChecked(name, "force-cache").catch(() => fetchChecked(name, "reload"))),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(names.map((name, index) => cache.put(name, responses[index])));
  await service.skipWaiting();
}

service.addEventListener("install", (event) => event.waitUntil(install()));

service.addEventListener("activate", (event) => {
  const clear = async () => {
    for (const name of await caches.keys())
      if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
    await service.clients.claim();
  };
  event.waitUntil(clear());
});

service.addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/(\/)index\.html([?#].*)?$/, "$1");
  const kept = caches.match(url, { cacheName: CACHE, ignoreSearch: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
