//! The address bar.

use std::cell::Cell;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsValue;
use web_sys::Url;

use super::{homework, window};
use crate::link::Link;

/// Safari refuses more than 100 changes of address in 30 seconds, which scrubbing would pass.
const MILLISECONDS_BETWEEN_WRITES: f64 = 350.0;

thread_local! {
    static LAST_WRITE: Cell<f64> = const { Cell::new(0.0) };
}

/// None if the address names no view.
pub(crate) fn current() -> Option<Link> {
    Link::parse(&window().location().hash().unwrap_or_default())
}

/// Every address that the apps offer is made here, so that none leads out of homework mode.
pub(crate) fn href(link: &Link) -> String {
    link.for_homework(homework::is_on()).to_string()
}

/// Listens for every arrival at an address, even the one that is already shown.
pub(crate) fn on_arrival(listener: impl Fn() + 'static) -> EventListener {
    EventListener::new(&window(), "popstate", move |_| listener())
}

/// Shows the link without adding to the history, so that Back moves between tables. A write that
/// has to wait is cancelled by dropping its timer.
pub(crate) fn replace(link: Link) -> Option<Timeout> {
    let now = js_sys::Date::now;
    let wait = LAST_WRITE.get() + MILLISECONDS_BETWEEN_WRITES - now();
    let write = move || {
        LAST_WRITE.set(now());
        if let Ok(history) = window().history() {
            let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&href(&link)));
        }
    };
    if wait > 0.0 {
        return Some(Timeout::new(wait.min(MILLISECONDS_BETWEEN_WRITES) as u32, write));
    }
    write();
    None
}

pub(super) fn resolve(relative: &str) -> Option<Url> {
    Url::new_with_base(relative, &window().location().href().ok()?).ok()
}

/// The whole address of a link, for sending.
pub(crate) fn absolute(link: &Link) -> String {
    resolve(&href(link)).map(|url| url.href()).unwrap_or_default()
}

/// The path of the folder that the site is served from.
pub(crate) fn folder() -> String {
    resolve("./").map(|url| url.pathname()).unwrap_or_default()
}
