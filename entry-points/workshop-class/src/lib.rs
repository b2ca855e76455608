//! Starts the worker that unpacks a class.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(start)]
fn start() {
    class_worker::start();
}
