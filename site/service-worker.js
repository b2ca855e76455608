// Keeps one build of the site for use offline. A build is cached whole or not at all, and a page
// only ever sees the files of one build. The workshop's files count from when it is first opened.

/**
 * Filled in by src/bin/seal.rs: the build's name, and each file's integrity hash.
 * @type {{ id: string, files: Record<string, string> } | null}
 */
const BUILD = JSON.parse("null");
const FILES = Object.entries(BUILD?.files ?? {});
const PAGE = "index.html";
const WORKSHOP = "workshop";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Caches belong to the whole origin, so the scope keeps two copies of the site apart.
const prefix = `loops-and-luck ${scope} `;
const cacheName = prefix + BUILD?.id;

/**
 * A file from another build fails its hash, and so does a host's error page.
 * @param {[string, string]} entry
 * @returns {Promise<[string, Response]>}
 */
async function download([file, integrity]) {
  const get = (/** @type {string} */ address) => fetch(address, { integrity, cache: "no-cache" });
  // Some hosts have the page only under its name, and some only as the folder.
  const response = await (file === PAGE ? get(PAGE).catch(() => get("./")) : get(file));
  // Others redirect one to the other, and only a copy of a redirected response can serve a visit.
  return [file, new Response(await response.blob(), { headers: response.headers })];
}

/** Caches what is missing of the build. A browser may drop a cache and keep its worker. */
async function fill(wantsWorkshop = false) {
  // This looks in an older build's cache too.
  const hasWorkshop = wantsWorkshop || (await caches.match(`${WORKSHOP}.js`));
  const wanted = FILES.filter(([file]) => hasWorkshop || !file.startsWith(WORKSHOP));
  const found = await Promise.all(wanted.map(([file]) => caches.match(file, { cacheName })));
  if (found.every(Boolean)) return;
  const downloads = await Promise.all(wanted.filter((_, index) => !found[index]).map(download));
  const cache = await caches.open(cacheName);
  await Promise.all(downloads.map(([file, response]) => cache.put(file, response)));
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
 * The build's file that a request asks for, if any.
 * @param {Request} request
 * @returns {string | undefined}
 */
function fileFor({ method, url }) {
  const { origin, pathname } = new URL(url);
  const address = origin + pathname.replace(/\/$/, `/${PAGE}`);
  return FILES.find(([file]) => method === "GET" && scope + file === address)?.[0];
}

/** @param {FetchEvent} event */
function respond(event) {
  const file = fileFor(event.request);
  // A request that hung in here would hold up an update, so the rest are left to the browser.
  if (!file) return;
  const cached = caches.match(file, { cacheName, ignoreVary: true });
  event.respondWith(cached.then((response) => response ?? fetch(event.request)));
}

async function isAlone() {
  const windows = await worker.clients.matchAll({ includeUncontrolled: true });
  return windows.filter((client) => client.url.startsWith(scope)).length <= 1;
}

/** @param {unknown} message */
async function obey(message) {
  if (message === "refill") await fill();
  if (message === "keep the workshop") await fill(true);
  if (message === "take over") await worker.skipWaiting();
  if (message === "take over if alone" && (await isAlone())) await worker.skipWaiting();
}

worker.addEventListener("install", (event) =>
  event.waitUntil(BUILD ? fill() : worker.skipWaiting()),
);
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(obey(event.data)));
worker.addEventListener("fetch", respond);
