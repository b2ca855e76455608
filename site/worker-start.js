// Loads a simulation worker, from the build that the query names. A rejected promise would go
// unheard, so a failure is reported as an error, which reaches the page.
importScripts(`worker.js${location.search}`);
wasm_bindgen({ module_or_path: `worker_bg.wasm${location.search}` }).catch(reportError);
