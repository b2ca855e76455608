//! Starts a simulation worker.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(start)]
fn start() {
    simulation::worker::start();
}
