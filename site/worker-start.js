// Loads the binary that the worker is named after, from the build that the query names. A rejected
// promise would go unheard, so a failure is reported as an error, which reaches the page.

/**
 * WebKit may send a worker's requests past the service worker, so this falls back on its cache.
 * @param {string} file
 * @returns {Promise<Response>}
 */
function load(file) {
  return fetch(file + location.search).catch(
    async (error) => (await self.caches?.match(file)) ?? Promise.reject(error),
  );
}

async function start() {
  try {
    importScripts(`${self.name}.js${location.search}`);
  } catch {
    importScripts(URL.createObjectURL(await (await load(`${self.name}.js`)).blob()));
  }
  await wasm_bindgen({ module_or_path: load(`${self.name}_bg.wasm`) });
}

start().catch(reportError);
