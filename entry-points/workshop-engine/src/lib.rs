//! Starts the worker that runs the workshop's Java.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(start)]
fn start() {
    java_worker::start();
}
