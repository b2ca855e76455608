//! Starts Simulate, which the page loads when it is first opened.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(start)]
fn start() {
    loops_and_luck::components::start_simulate();
}
