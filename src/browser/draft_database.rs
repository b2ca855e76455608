//! The drafts in IndexedDB, which `site/workshop/drafts.js` reaches.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use crate::workshop::{
    backup::Retention,
    drafts::{Write, Written},
};

#[wasm_bindgen(js_namespace = draftDatabase)]
extern "C" {
    /// Gives pairs of an id and a text.
    #[wasm_bindgen(js_name = readDrafts, catch)]
    async fn read_drafts() -> Result<JsValue, JsValue>;
    /// Gives `true`, or what it found in place of `expected`.
    #[wasm_bindgen(js_name = writeDraft, catch)]
    async fn write_draft(
        id: &str,
        expected: Option<&str>,
        text: Option<&str>,
    ) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = onDraftChanged)]
    fn on_draft_changed(listener: &JsValue);
    #[wasm_bindgen(js_name = askToKeepDrafts, catch)]
    async fn ask_to_keep_drafts() -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = isSafari)]
    fn is_safari() -> bool;
    /// As the user's own settings write a date and a time.
    #[wasm_bindgen(js_name = formatTime)]
    pub(crate) fn format_time(milliseconds: f64) -> String;
}

/// Each draft's id and text, or none if the database cannot be opened.
pub(crate) async fn read_all() -> Option<Vec<(String, String)>> {
    let pair = |entry: JsValue| {
        let entry = Array::from(&entry);
        Some((entry.get(0).as_string()?, entry.get(1).as_string()?))
    };
    Some(Array::from(&read_drafts().await.ok()?).iter().filter_map(pair).collect())
}

pub(crate) async fn write(Write { id, expected, text }: Write) -> Written {
    match write_draft(&id, expected.as_deref(), text.as_deref()).await {
        Ok(outcome) if outcome == true => Written::Done,
        Ok(found) => Written::Found(found.as_string()),
        Err(_) => Written::Failed,
    }
}

/// Listens for another tab's writes, for as long as the page is open.
pub(crate) fn on_change(listener: impl Fn(String, Option<String>) + 'static) {
    on_draft_changed(&Closure::<dyn Fn(String, Option<String>)>::new(listener).into_js_value());
}

/// Asks the browser to keep the site's storage. Firefox puts the question to the user.
pub(crate) async fn ask_to_keep() -> Retention {
    let is_promised = ask_to_keep_drafts().await.is_ok_and(|answer| answer == true);
    if is_safari() {
        Retention::OneWeek
    } else if is_promised {
        Retention::Promised
    } else {
        Retention::BestEffort
    }
}
