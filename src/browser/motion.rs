//! Animation that the style sheets cannot do alone.

use std::collections::HashMap;

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement};

use super::window;

/// The milliseconds between one element setting off and the next.
const STAGGER: u32 = 6;
const LONGEST_DELAY: u32 = 240;

#[wasm_bindgen]
extern "C" {
    // web-sys still hides `animate` behind its flag for unstable interfaces.
    type Animatable;

    #[wasm_bindgen(method)]
    fn animate(this: &Animatable, keyframes: &JsValue, options: &JsValue);
}

pub(crate) fn is_reduced() -> bool {
    let query = window().match_media("(prefers-reduced-motion: reduce)");
    query.ok().flatten().is_some_and(|query| query.matches())
}

pub(crate) fn before_next_paint(act: impl FnOnce() + 'static) {
    let _ = window().request_animation_frame(Closure::once_into_js(act).unchecked_ref());
}

/// Where each element with a `data-glide` name last stood.
#[derive(Default)]
pub(crate) struct LastPlaces(HashMap<String, (i32, i32)>);

impl LastPlaces {
    /// Slides each named element from where it stood before to where it has just been drawn.
    pub(crate) fn glide(&mut self, container: &Element) {
        let Ok(nodes) = container.query_selector_all("[data-glide]") else { return };
        let elements = (0..nodes.length())
            .filter_map(|index| nodes.item(index)?.dyn_into::<HtmlElement>().ok());
        let origin = position(container.unchecked_ref());
        // All measuring comes before any animating, so that the page is laid out only once.
        let measured: Vec<_> = elements.map(|element| (position(&element), element)).collect();
        let before = std::mem::take(&mut self.0);
        let is_still = is_reduced();
        let mut delay = 0;
        for ((x, y), element) in measured {
            let name = element.get_attribute("data-glide").unwrap_or_default();
            let now = (x - origin.0, y - origin.1);
            if let Some(&then) = before.get(&name)
                && then != now
                && !is_still
            {
                slide(&element, then.0 - now.0, then.1 - now.1, delay);
                delay = LONGEST_DELAY.min(delay + STAGGER);
            }
            self.0.insert(name, now);
        }
    }
}

/// Offsets ignore transforms, so a slide still under way does not disturb them.
fn position(element: &HtmlElement) -> (i32, i32) {
    let parent = element.offset_parent().map_or((0, 0), |parent| position(parent.unchecked_ref()));
    (parent.0 + element.offset_left(), parent.1 + element.offset_top())
}

fn slide(element: &HtmlElement, from_x: i32, from_y: i32, delay: u32) {
    let keyframes = format!(r#"{{"translate":["{from_x}px {from_y}px","0 0"]}}"#);
    let options =
        format!(r#"{{"duration":380,"delay":{delay},"easing":"ease-in-out","fill":"backwards"}}"#);
    if let (Ok(keyframes), Ok(options)) =
        (js_sys::JSON::parse(&keyframes), js_sys::JSON::parse(&options))
    {
        element.unchecked_ref::<Animatable>().animate(&keyframes, &options);
    }
}
