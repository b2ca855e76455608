//! Everything that the components need from the browser.

pub mod address;
pub mod export;
pub mod motion;
pub mod storage;
pub mod workers;

use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{Document, Element, HtmlElement, Window};

use crate::random::Seed;

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

/// Ten digits at most, so that it can be written on a blackboard.
pub fn fresh_seed() -> Seed {
    // Every browser that runs WebAssembly has `crypto.getRandomValues`.
    Seed(getrandom::u32().unwrap_throw().into())
}

/// Moves the keyboard's focus to the first match inside `within`.
pub fn focus(within: &Element, selector: &str) {
    if let Ok(Some(element)) = within.query_selector(selector) {
        let _ = element.unchecked_into::<HtmlElement>().focus();
    }
}

/// Whether the focused element has left the page, which drops the focus on the body.
pub fn focus_is_lost() -> bool {
    document().active_element().is_none_or(|element| element.tag_name() == "BODY")
}
