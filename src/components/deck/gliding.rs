//! Cards that slide to their new places.

use web_sys::Element;
use yew::prelude::*;

use crate::browser::motion::{self, LastPlaces};

/// A container whose `data-glide` elements slide whenever it is drawn again.
#[hook]
pub(super) fn use_gliding() -> NodeRef {
    let container = use_node_ref();
    let places = use_mut_ref(LastPlaces::default);
    // An effect can come after a paint, which would show a card at its goal before it sets off.
    motion::before_next_paint({
        let container = container.clone();
        move || {
            if let Some(container) = container.cast::<Element>() {
                places.borrow_mut().glide(&container);
            }
        }
    });
    container
}
