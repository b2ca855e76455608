//! Starts the tables in the page.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(start)]
fn start() {
    loops_and_luck::components::start();
}
