//! Scrolling inside a box, or the page.

use wasm_bindgen::JsCast;
use web_sys::{DomRect, Element, HtmlElement};
use yew::NodeRef;

use super::window;

/// The pixels kept in view around an element that is scrolled to.
const MARGIN: f64 = 28.0;

pub(crate) fn to_start(scroller: &NodeRef) {
    if let Some(scroller) = scroller.cast::<Element>() {
        scroller.set_scroll_top(0);
    }
}

pub(crate) fn to_end(scroller: &NodeRef) {
    if let Some(scroller) = scroller.cast::<Element>() {
        scroller.set_scroll_top(scroller.scroll_height());
    }
}

/// Scrolls as little as will show the first match inside the box.
pub(crate) fn to_show(scroller: &NodeRef, selector: &str) {
    let Some((scroller, outer, inner)) = measure(scroller, selector) else { return };
    let below = (inner.bottom() + MARGIN - outer.bottom()).max(0.0);
    let room_above = inner.top() - MARGIN - outer.top();
    scroller.set_scroll_top(scroller.scroll_top() + below.min(room_above) as i32);
}

/// As [`to_show`], for a match that may be gliding to its place. The box must be its offset parent.
pub(crate) fn to_show_at_rest(scroller: &NodeRef, selector: &str) {
    let Some(scroller) = scroller.cast::<Element>() else { return };
    let Ok(Some(inner)) = scroller.query_selector(selector) else { return };
    let inner: HtmlElement = inner.unchecked_into();
    let most = inner.offset_top() - MARGIN as i32;
    let least =
        inner.offset_top() + inner.offset_height() + MARGIN as i32 - scroller.client_height();
    scroller.set_scroll_top(scroller.scroll_top().max(least).min(most));
}

pub(crate) fn sideways_to_show(scroller: &NodeRef, selector: &str) {
    let Some((scroller, outer, inner)) = measure(scroller, selector) else { return };
    let beyond = (inner.right() - outer.right()).max(0.0);
    scroller
        .set_scroll_left(scroller.scroll_left() + beyond.min(inner.left() - outer.left()) as i32);
}

/// The box, its bounds, and those of the first match.
fn measure(scroller: &NodeRef, selector: &str) -> Option<(Element, DomRect, DomRect)> {
    let scroller = scroller.cast::<Element>()?;
    let inner = scroller.query_selector(selector).ok()??.get_bounding_client_rect();
    Some((scroller.clone(), scroller.get_bounding_client_rect(), inner))
}

pub(crate) fn page_to_start() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}
