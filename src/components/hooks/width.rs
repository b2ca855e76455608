//! Drawing at the size that a thing is shown.

use gloo_events::EventListener;
use web_sys::Element;
use yew::prelude::*;

use crate::browser::window;

const NARROWEST: i32 = 200;

/// The width of an element in pixels, kept up to date. None until the element is in the page.
#[hook]
pub(crate) fn use_width(node: &NodeRef) -> Option<f64> {
    let width = use_state_eq(|| None);
    use_effect_with(node.clone(), {
        let width = width.setter();
        move |node| {
            let node = node.clone();
            let measure = move || {
                width.set(
                    node.cast::<Element>().map(|element| element.client_width().max(NARROWEST)),
                );
            };
            measure();
            let listener = EventListener::new(&window(), "resize", move |_| measure());
            move || drop(listener)
        }
    });
    width.map(f64::from)
}
