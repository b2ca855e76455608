//! The keyboard's focus.

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement};
use yew::NodeRef;

use super::document;

pub(crate) fn on(node: &NodeRef) {
    if let Some(element) = node.cast::<HtmlElement>() {
        let _ = element.focus();
    }
}

/// Moves the focus to the first match inside `within`.
pub(crate) fn on_first(within: &NodeRef, selector: &str) {
    if let Some(within) = within.cast::<Element>()
        && let Ok(Some(element)) = within.query_selector(selector)
    {
        let _ = element.unchecked_into::<HtmlElement>().focus();
    }
}

/// Moves the focus to the title of the view. That of an app behind a door lies outside `#app`.
pub(crate) fn on_heading() {
    let find = |selector| document().query_selector(selector).ok().flatten();
    if let Some(heading) = find("#app:has(> main > .door) ~ div h1").or_else(|| find("main h1")) {
        let _ = heading.unchecked_into::<HtmlElement>().focus();
    }
}

/// Whether text is selected, so that a click which ends a drag is not taken for a press.
pub(crate) fn has_selection() -> bool {
    document().get_selection().ok().flatten().is_some_and(|selection| !selection.is_collapsed())
}

/// Whether the focused element has left the page, which drops the focus on the body.
pub(crate) fn is_lost() -> bool {
    document().active_element().is_none_or(|element| element.tag_name() == "BODY")
}

pub(crate) fn is_in_a_field() -> bool {
    document().active_element().is_some_and(|element| element.tag_name() == "INPUT")
}

#[wasm_bindgen]
extern "C" {
    // web-sys does not have `checkVisibility` yet.
    type Checkable;

    #[wasm_bindgen(method, catch, js_name = checkVisibility)]
    fn check_visibility(this: &Checkable, options: &JsValue) -> Result<bool, JsValue>;
}

/// Whether the focused element has just been hidden, so that the browser is about to drop the focus.
pub(crate) fn is_hidden() -> bool {
    let options = js_sys::JSON::parse(r#"{"visibilityProperty":true}"#).unwrap_or_default();
    let check =
        |element: Element| element.unchecked_ref::<Checkable>().check_visibility(&options).ok();
    document().active_element().and_then(check) == Some(false)
}

pub(crate) fn is_inside(node: &NodeRef) -> bool {
    let focused = document().active_element();
    node.get().is_some_and(|node| node.contains(focused.as_deref()))
}
