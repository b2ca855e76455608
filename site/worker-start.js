// Loads a simulation worker. A rejected promise would go unheard, so a failure is reported as an
// error, which reaches the page.
importScripts("worker.js");
wasm_bindgen({ module_or_path: "worker_bg.wasm" }).catch(reportError);
