//! Where the user has been since the page opened. The page keeps it, because its apps share no
//! memory of their own.

use js_sys::{Map, Reflect, global};
use text::Keyword;
use wasm_bindgen::{JsCast, JsValue};

use crate::link::{Link, View};

const GLOBAL_NAME: &str = "loopsAndLuckTrail";
const BY_NAVIGATION: &str = "by navigation";

fn trail() -> Map {
    let name = JsValue::from(GLOBAL_NAME);
    Reflect::get(&global(), &name).and_then(JsCast::dyn_into).unwrap_or_else(|_| {
        let trail = Map::new();
        // The global object takes any new name.
        let _ = Reflect::set(&global(), &name, &trail);
        trail
    })
}

pub(crate) fn remember(link: &Link) {
    // The workshop keeps its own program open, and would run a link's again.
    if !matches!(link.view.section(), View::Java | View::Teach) {
        trail().set(&link.view.keyword().into(), &link.to_string().into());
    }
}

/// The view as it was last left.
pub(crate) fn last_link(view: View) -> Link {
    let text = trail().get(&view.keyword().into()).as_string();
    text.and_then(|text| Link::parse(&text)).unwrap_or(Link::to(view))
}

/// The next arrival is by the site's own navigation.
pub(crate) fn note_navigation() {
    trail().set(&BY_NAVIGATION.into(), &JsValue::TRUE);
}

/// Whether this arrival is by the site's own navigation. It is asked once for each.
pub(crate) fn take_navigation() -> bool {
    trail().delete(&BY_NAVIGATION.into())
}
