// Starts the app, says so if it fails, and keeps the offline copy up to date.

/**
 * Shows one of the page's banners, whose button does `action`.
 * @param {string} id
 * @param {() => void} action
 * @returns {HTMLElement}
 */
function showBanner(id, action) {
  const banner = /** @type {HTMLElement} */ (document.getElementById(id));
  banner.querySelector("button")?.addEventListener("click", action);
  banner.hidden = false;
  return banner;
}

/** @param {string} message */
function showTrouble(message) {
  showBanner("trouble", () => location.reload())
    .querySelector("span")
    ?.replaceChildren(message);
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

async function keepOffline() {
  const { serviceWorker } = navigator;
  let hasController = serviceWorker.controller !== null;
  serviceWorker.addEventListener("controllerchange", () => {
    // This page belongs to the build that has just been replaced.
    if (hasController) location.reload();
    hasController = true;
  });
  const registration = await serviceWorker.register("service-worker.js");
  const offerUpdate = () => {
    if (registration.waiting && registration.active) {
      showBanner("update", () => registration.waiting?.postMessage("take over"));
    }
  };
  const watchInstall = () => registration.installing?.addEventListener("statechange", offerUpdate);
  registration.addEventListener("updatefound", watchInstall);
  watchInstall();
  offerUpdate();
  // A page that has only just opened has nothing to lose.
  registration.waiting?.postMessage("take over if alone");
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
