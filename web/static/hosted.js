// What only the hosted page does. It is no module, since a browser runs none of those from disk.

if (location.protocol === "file:") location.replace(`marienbad.html${location.hash}`);

// Any sooner, the service worker might download the engine beside the page.
addEventListener("engine-loaded", () => {
  // Where a browser refuses, the page still works online.
  navigator.serviceWorker?.register("offline.js").catch(() => {});
});
