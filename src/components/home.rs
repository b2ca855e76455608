//! The home page is plain HTML, in `site/home.html`, so that it shows before the app has arrived.

use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::{
    browser::{address, document},
    link::Link,
};

/// `site/home.js` shows the page for as long as this is there.
#[component]
pub(super) fn Home() -> Html {
    use_effect_with((), |()| remake_links());
    html! { <home-page /> }
}

/// Makes the page's links as every other is, so that they keep homework mode.
fn remake_links() {
    let Ok(anchors) = document().query_selector_all("#home a[href^='#']") else { return };
    for anchor in (0..anchors.length()).filter_map(|index| anchors.get(index)) {
        let anchor: Element = anchor.unchecked_into();
        if let Some(link) = anchor.get_attribute("href").and_then(|href| Link::parse(&href)) {
            let _ = anchor.set_attribute("href", &address::href(&link));
        }
    }
}
