//! The Java engine from the outside. The recorded programs also run on wasm32.

mod advice;
mod assistance;
mod codes;
mod dice;
mod driving;
mod findings;
mod fixes;
mod folders;
mod fuzz;
mod generator;
mod junit;
mod layers;
mod library;
mod limits;
mod mistakes;
mod nesting;
mod recorded;
mod running;
mod salvaging;
mod stepping;
mod trials;

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
