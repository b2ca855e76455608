// Loads the binary that the worker is named after. A rejected promise would go unheard, so a
// failure is reported as an error, which reaches the page.

/** @param {string} file */
async function download(file) {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  return response;
}

/**
 * WebKit may send a worker's requests past the service worker, so this falls back on its cache.
 * @param {string} file
 * @returns {Promise<Response>}
 */
function load(file) {
  return download(file).catch(
    async (error) =>
      (await self.caches?.match(file, { ignoreVary: true })) ?? Promise.reject(error),
  );
}

async function start() {
  try {
    importScripts(`${self.name}.js`);
  } catch {
    importScripts(URL.createObjectURL(await (await load(`${self.name}.js`)).blob()));
  }
  await wasm_bindgen({ module_or_path: load(`${self.name}_bg.wasm`) });
}

start().catch(reportError);
