//! Text on its way into a box.

use gloo_events::{EventListener, EventListenerOptions};
use js_sys::JsString;
use wasm_bindgen::JsCast;
use web_sys::{HtmlTextAreaElement, InputEvent};

/// Keeps text of over `most` bytes out of the box, which would take seconds to lay it out. `divert`
/// is given what the box would have held.
pub(crate) fn divert_large(
    area: HtmlTextAreaElement,
    most: usize,
    divert: impl Fn(String) + 'static,
) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&area.clone(), "beforeinput", options, move |event| {
        let added = event.unchecked_ref::<InputEvent>().data().unwrap_or_default();
        if added.len() > most {
            event.prevent_default();
            divert(with_selection_replaced(&area, &added));
        }
    })
}

fn with_selection_replaced(area: &HtmlTextAreaElement, added: &str) -> String {
    // The selection counts in JavaScript's units.
    let text = JsString::from(area.value());
    let start = area.selection_start().ok().flatten().unwrap_or(0);
    let end = area.selection_end().ok().flatten().unwrap_or(0);
    format!("{}{added}{}", text.slice(0, start), text.slice(end, text.length()))
}
