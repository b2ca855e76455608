/** What the generated `worker.js` defines. */
declare function wasm_bindgen(options: { module_or_path: Promise<Response> }): Promise<unknown>;
