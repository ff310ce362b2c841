// The service worker that keeps the page for offline use. The build defines BUILD above this.

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Several copies of the page may share an origin.
const FAMILY = `marienbad ${service.registration.scope} `;
const CACHE = FAMILY + BUILD.version;

service.addEventListener("install", (event) => {
  const requests = BUILD.files.map(
    (name) => new Request(name === "index.html" ? "./" : name, { cache: "reload" }),
  );
  event.waitUntil(
    caches
      .open(CACHE)
      .then((cache) => cache.addAll(requests))
      .then(() => service.skipWaiting()),
  );
});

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
