//! Everything that the components need from the browser.

pub(crate) mod address;
pub(crate) mod checker_pool;
pub(crate) mod class_database;
pub(crate) mod class_errand;
pub(crate) mod draft_database;
pub(crate) mod editor;
pub(crate) mod export;
pub(crate) mod files;
pub(crate) mod focus;
pub(crate) mod homework;
pub(crate) mod hosted;
mod inbox;
pub(crate) mod java_engine;
pub(crate) mod java_errand;
pub(crate) mod java_worker;
pub(crate) mod motion;
pub(crate) mod pool;
pub(crate) mod scroll;
pub(crate) mod speaker;
pub(crate) mod storage;
pub(crate) mod trail;
mod worker;

use rules::random::Seed;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::{Document, Window};

pub(crate) fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub(crate) fn document() -> Document {
    window().document().unwrap_throw()
}

/// Ten digits at most, so that it can be written on a blackboard.
pub(crate) fn fresh_seed() -> Seed {
    // Every browser that runs WebAssembly has `crypto.getRandomValues`.
    Seed(getrandom::u32().unwrap_throw().into())
}
