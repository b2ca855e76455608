// Starts the app, says so if it fails, and keeps the offline copy up to date.

const SERVICE_WORKER = "service-worker.js";
const MILLISECONDS_BETWEEN_LOOKS = 3_600_000;
const MILLISECONDS_FOR_THE_WORKSHOP = 20_000;

/**
 * Gives one of the page's banners, whose button now does `action`.
 * @param {string} id
 * @param {() => void} action
 * @returns {HTMLElement}
 */
function wireBanner(id, action) {
  const banner = /** @type {HTMLElement} */ (document.getElementById(id));
  banner.querySelector("button")?.addEventListener("click", action);
  return banner;
}

/** @param {string} message */
function showTrouble(message) {
  const banner = wireBanner("trouble", () => location.reload());
  banner.hidden = false;
  banner.querySelector("span")?.replaceChildren(message);
}

/**
 * A Rust panic arrives as a WebAssembly trap.
 * @param {unknown} error
 */
function reportPanic(error) {
  if (error instanceof WebAssembly.RuntimeError) {
    showTrouble("The app has stopped because of a fault of its own. Your saved game is safe.");
  }
}

/**
 * Trunk's preload links carry the hashed names of the app's files.
 * @param {string} rel
 * @returns {string}
 */
function preloaded(rel) {
  return /** @type {HTMLLinkElement} */ (document.querySelector(`link[rel="${rel}"]`)).href;
}

/** Whether a door on show has failed to load its app, whose files a newer build may have replaced. */
const isStuckAtDoor = () => document.querySelector("[data-door-failed]") !== null;

/**
 * Shows the update banner for just as long as a new build waits. A page that is stuck has nothing
 * to lose, so it does not wait to be asked.
 * @param {ServiceWorkerRegistration} registration
 */
function offerUpdates(registration) {
  const banner = wireBanner("update", () => registration.waiting?.postMessage("take over"));
  const refresh = () => {
    banner.hidden = !(registration.waiting && registration.active);
    if (isStuckAtDoor()) registration.waiting?.postMessage("take over if alone");
    for (const worker of [registration.installing, registration.waiting]) {
      worker?.addEventListener("statechange", refresh);
    }
  };
  registration.addEventListener("updatefound", refresh);
  addEventListener("doorfailed", refresh);
  refresh();
}

/**
 * A browser looks for a new build only when a page loads, which a tab left open never does.
 * @param {ServiceWorkerRegistration} registration
 */
function keepLooking(registration) {
  const look = () => {
    if (document.hidden) return;
    registration.active?.postMessage("refill");
    // This fails whenever there is no network.
    registration.update().catch(() => {});
  };
  setInterval(look, MILLISECONDS_BETWEEN_LOOKS);
  document.addEventListener("visibilitychange", look);
  addEventListener("online", look);
}

/** Whether the host says that the site has moved or been removed. A fault of its own is neither. */
async function isGone() {
  const { type, status, ok, headers } = await fetch(SERVICE_WORKER, {
    cache: "no-store",
    redirect: "manual",
  });
  // In place of a 404, hosts with a catch-all answer with a page. A 403 may be a school's filter.
  const isPage = ok && headers.get("Content-Type")?.startsWith("text/html");
  return type === "opaqueredirect" || [404, 410].includes(status) || isPage;
}

/**
 * Deletes the offline copy, but not the saved game, and shows what the host now has.
 * @param {ServiceWorkerRegistration} registration
 */
async function retire(registration) {
  await registration.unregister();
  const prefix = `loops-and-luck ${registration.scope} `;
  const names = (await caches.keys()).filter((name) => name.startsWith(prefix));
  await Promise.all(names.map((name) => caches.delete(name)));
  location.reload();
}

/**
 * `/games` lies outside the worker's scope, `/games/`. It opens offline only if the browser's own
 * cache holds the host's redirect, so this asks for it.
 * @param {ServiceWorkerRegistration} registration
 */
async function learnRedirect({ scope }) {
  const folder = new URL(scope).pathname.slice(0, -1);
  if (folder) await fetch(location.origin + folder, { redirect: "manual" });
}

/** On a slow line, the first offline copy would hold up a workshop that is still arriving. */
async function giveWayToWorkshop() {
  // The app draws its first screen just after it has started.
  await new Promise((resolve) => setTimeout(resolve));
  if (!document.querySelector("workshop-door")) return;
  await new Promise((resolve) => {
    addEventListener("engineready", resolve);
    addEventListener("doorfailed", resolve);
    // Some of its screens start no engine.
    setTimeout(resolve, MILLISECONDS_FOR_THE_WORKSHOP);
  });
}

async function keepOffline() {
  const { serviceWorker } = navigator;
  const isFromCache = serviceWorker.controller !== null;
  if (!isFromCache) await giveWayToWorkshop();
  let hasOlderBuild = isFromCache;
  serviceWorker.addEventListener("controllerchange", () => {
    // This page belongs to the build that has just been replaced.
    if (hasOlderBuild) location.reload();
    hasOlderBuild = true;
  });
  const registration = await serviceWorker.register(SERVICE_WORKER);
  // After a forced reload the page has no controller, though a build is installed.
  hasOlderBuild ||= registration.active !== null;
  offerUpdates(registration);
  keepLooking(registration);
  // A page that has only just opened has nothing to lose. Any more work for the old worker would
  // hold up the new one.
  if (registration.waiting && registration.active) {
    return registration.waiting.postMessage("take over if alone");
  }
  if (isFromCache && (await isGone())) return retire(registration);
  registration.active?.postMessage("refill");
  await learnRedirect(registration);
}

addEventListener("error", (event) => reportPanic(event.error));
addEventListener("unhandledrejection", (event) => reportPanic(event.reason));
try {
  const app = await import(preloaded("modulepreload"));
  await app.default({ module_or_path: preloaded("preload") });
} catch (error) {
  console.error(error);
  showTrouble(
    "The app could not be loaded. Check your connection, and that this browser is up to date.",
  );
}

// Only a sealed build has a policy. The site works without a service worker, as on plain HTTP.
if (document.querySelector("meta[http-equiv]") && "serviceWorker" in navigator) {
  keepOffline().catch(console.warn);
}
