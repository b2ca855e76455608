// Adds the workshop to the offline copy. Before the engine has loaded, that would slow its download.
export function keepWorkshop() {
  dispatchEvent(new Event("engineready"));
  navigator.serviceWorker?.ready.then(({ active, waiting, installing }) => {
    // A build that is about to take over needs its own workshop too.
    for (const worker of [active, waiting, installing]) worker?.postMessage("keep the workshop");
  });
}
