// Adds the workshop to the offline copy. Before the engine has loaded, that would slow its download.
export function keepWorkshop() {
  navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage("keep the workshop"));
}
