// Keeps one build of the site for use offline. A build is cached whole or not at all, and a page
// only ever sees the files of one build.

/**
 * Filled in by src/bin/seal.rs: the build's name, and each file's integrity hash.
 * @type {{ id: string, files: Record<string, string> } | null}
 */
const BUILD = JSON.parse("null");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Caches belong to the whole origin, so the scope keeps two copies of the site apart.
const prefix = `loops-and-luck ${scope} `;
const cacheName = prefix + BUILD?.id;

async function install() {
  if (!BUILD) return worker.skipWaiting();
  // A file from another build fails its hash, and with it the whole install.
  const requests = Object.entries(BUILD.files).map(
    ([file, integrity]) => new Request(file, { integrity, cache: "no-cache" }),
  );
  await (await caches.open(cacheName)).addAll(requests);
}

async function activate() {
  const stale = (await caches.keys()).filter(
    (name) => name.startsWith(prefix) && name !== cacheName,
  );
  await Promise.all(stale.map((name) => caches.delete(name)));
  // A development build is never cached. It comes here only to retire a release at the same address.
  await (BUILD ? worker.clients.claim() : worker.registration.unregister());
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(request) {
  const address = new URL(request.url);
  address.pathname = address.pathname.replace(/\/index\.html$/, "/");
  return (
    (await caches.match(address, { cacheName, ignoreSearch: true, ignoreVary: true })) ??
    fetch(request)
  );
}

/** @param {unknown} message */
async function takeOver(message) {
  const windows = await worker.clients.matchAll({ includeUncontrolled: true });
  const isAlone = windows.filter((client) => client.url.startsWith(scope)).length <= 1;
  if (message === "take over" || isAlone) await worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(takeOver(event.data)));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
