//! How much room the picture has, and how large it is drawn.

use gloo_events::EventListener;
use web_sys::Element;
use yew::prelude::*;

use crate::browser::window;

/// The ruler is this many pixels long where the page's type is of its usual size.
const RULER: f64 = 160.0;
/// A picture that fills the screen is enlarged until it has only this much room.
const LEAST_WIDTH: f64 = 760.0;
const LEAST_HEIGHT: f64 = 520.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Room {
    /// In the picture's own pixels.
    pub width: i32,
    pub zoom: f64,
}

/// None until the scroller is in the page.
#[hook]
pub(super) fn use_room(scroller: &NodeRef, is_filling: bool) -> Option<Room> {
    let room = use_state_eq(|| None);
    use_effect_with(is_filling, {
        let (scroller, room) = (scroller.clone(), room.setter());
        move |_| {
            let update = move || room.set(measure(&scroller, is_filling));
            update();
            let listener = EventListener::new(&window(), "resize", move |_| update());
            move || drop(listener)
        }
    });
    *room
}

fn measure(scroller: &NodeRef, is_filling: bool) -> Option<Room> {
    let scroller = scroller.cast::<Element>()?;
    let ruler = scroller.query_selector(".ruler").ok()??.client_width();
    let [width, height] = [scroller.client_width(), scroller.client_height()].map(f64::from);
    let enlarged = if is_filling { (width / LEAST_WIDTH).min(height / LEAST_HEIGHT) } else { 0.0 };
    let zoom = (f64::from(ruler) / RULER).max(enlarged).max(1.0);
    Some(Room { width: (width / zoom) as i32, zoom })
}
