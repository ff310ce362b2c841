/** What `cargo xtask site` writes at the top of the service worker. */
declare const BUILD: { version: string; files: string[] };
