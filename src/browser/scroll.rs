//! Scrolling inside a box, which leaves the page where it is.

use web_sys::Element;
use yew::NodeRef;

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
    let Some(scroller) = scroller.cast::<Element>() else { return };
    let Ok(Some(target)) = scroller.query_selector(selector) else { return };
    let (outer, inner) = (scroller.get_bounding_client_rect(), target.get_bounding_client_rect());
    let below = (inner.bottom() + MARGIN - outer.bottom()).max(0.0);
    let room_above = inner.top() - MARGIN - outer.top();
    scroller.set_scroll_top(scroller.scroll_top() + below.min(room_above) as i32);
}
