// Keeps one build of the site for use offline. A new build is installed only once all of it has
// arrived. The workshop's files count from when it is first opened.
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute, setCatchHandler } from "workbox-routing";

const PAGE = "index.html";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Caches belong to the whole origin, so the scope keeps two copies of the site apart.
const cachePrefix = `loops-and-luck ${scope} `;
const cacheName = `${cachePrefix}precache`;

const precache = new PrecacheController({ cacheName });
precache.addToCacheList(BUILD_FILES);
precache.strategy.matchOptions = { ignoreVary: true };

/** @param {string} file */
const isWorkshopFile = (file) => file.includes("workshop");

async function ownCacheNames() {
  return (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
}

/** An older build's files count too, so that an update brings the workshop with it. */
async function hasOpenedWorkshop() {
  for (const name of await ownCacheNames()) {
    const requests = await (await caches.open(name)).keys();
    if (requests.some(({ url }) => isWorkshopFile(url.slice(scope.length)))) return true;
  }
  return false;
}

/**
 * Downloads a file unless it is cached. A host's error page fails the integrity check, and so does
 * another build's file.
 * @param {ExtendableEvent} event
 * @param {BuildFile} file
 */
async function keepFile(event, { url, integrity }) {
  const params = { cacheKey: precache.getCacheKeyForURL(url), integrity };
  const keepFrom = (/** @type {string} */ address) => {
    const request = new Request(address, { integrity, cache: "no-cache" });
    return Promise.all(precache.strategy.handleAll({ event, request, params }));
  };
  // Some hosts have the page only under its name, and some only as the folder.
  await (url === PAGE ? keepFrom(PAGE).catch(() => keepFrom("./")) : keepFrom(url));
}

/**
 * Stands in for Workbox's own install step, which can neither leave the workshop out nor run again
 * when a browser has dropped the cache.
 * @param {ExtendableEvent} event
 */
async function keepBuild(event, isWorkshopOpen = false) {
  const wantsWorkshop = isWorkshopOpen || (await hasOpenedWorkshop());
  const wanted = BUILD_FILES.filter(({ url }) => wantsWorkshop || !isWorkshopFile(url));
  await Promise.all(wanted.map((file) => keepFile(event, file)));
}

/** @param {ExtendableEvent} event */
async function activate(event) {
  await precache.activate(event);
  // Earlier releases made a cache for each build.
  const stale = (await ownCacheNames()).filter((name) => name !== cacheName);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function isAlone() {
  const windows = await worker.clients.matchAll({ includeUncontrolled: true });
  return windows.filter((client) => client.url.startsWith(scope)).length <= 1;
}

/**
 * The pages of earlier releases send these too, so the words must stay.
 * @param {ExtendableMessageEvent} event
 */
async function obey(event) {
  if (event.data === "refill") await keepBuild(event);
  if (event.data === "keep the workshop") await keepBuild(event, true);
  if (event.data === "take over") await worker.skipWaiting();
  if (event.data === "take over if alone" && (await isAlone())) await worker.skipWaiting();
}

// A request that hung in here would hold up an update, so all but the build's are left alone.
registerRoute(
  new PrecacheRoute(precache, { ignoreURLParametersMatching: [/^/], cleanURLs: false }),
);

// A file is in neither the cache nor the host's build, so the host may have a newer one.
setCatchHandler(({ request }) => {
  // This fails whenever there is no network.
  worker.registration.update().catch(() => {});
  return fetch(request);
});

worker.addEventListener("install", (event) => event.waitUntil(keepBuild(event)));
worker.addEventListener("activate", (event) => event.waitUntil(activate(event)));
worker.addEventListener("message", (event) => event.waitUntil(obey(event)));
