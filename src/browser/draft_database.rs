//! The drafts in IndexedDB, which `site/workshop/drafts.js` reaches.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use crate::workshop::{
    backup::Retention,
    drafts::{Write, Written},
    record::Record,
    shelf::Shelf,
};

#[wasm_bindgen(js_namespace = draftDatabase)]
extern "C" {
    /// Gives pairs of an id and a record.
    #[wasm_bindgen(js_name = readDrafts, catch)]
    async fn read_drafts(shelf: &str) -> Result<JsValue, JsValue>;
    /// Gives `true`, or the record that it found in place of `expected`.
    #[wasm_bindgen(js_name = writeDraft, catch)]
    async fn write_draft(
        shelf: &str,
        id: &str,
        expected: Option<&str>,
        head: Option<&str>,
        texts: Array,
    ) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = onDraftChanged)]
    fn on_draft_changed(shelf: &str, listener: &JsValue);
    #[wasm_bindgen(js_name = askToKeepDrafts, catch)]
    async fn ask_to_keep_drafts() -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = isSafari)]
    fn is_safari() -> bool;
    /// As the user's own settings write a date and a time.
    #[wasm_bindgen(js_name = formatTime)]
    pub(crate) fn format_time(milliseconds: f64) -> String;
}

/// From a list of a head and its texts, which is empty where there is no record.
fn record_from(parts: &JsValue) -> Option<Record> {
    let mut parts = Array::from(parts).into_iter().filter_map(|part| part.as_string());
    Some(Record { head: parts.next()?.into(), texts: parts.map(Into::into).collect() })
}

/// Each draft's id and record, or none if the database cannot be opened.
pub(crate) async fn read_all(shelf: Shelf) -> Option<Vec<(String, Record)>> {
    let pair = |entry: JsValue| {
        let entry = Array::from(&entry);
        Some((entry.get(0).as_string()?, record_from(&entry.get(1))?))
    };
    Some(Array::from(&read_drafts(shelf.name).await.ok()?).iter().filter_map(pair).collect())
}

pub(crate) async fn write(shelf: Shelf, Write { id, expected, head, texts }: Write) -> Written {
    let texts = texts.iter().map(|text| JsValue::from(text.as_deref())).collect();
    match write_draft(shelf.name, &id, expected.as_deref(), head.as_deref(), texts).await {
        Ok(outcome) if outcome == true => Written::Done,
        Ok(found) => Written::Found(record_from(&found)),
        Err(_) => Written::Failed,
    }
}

/// Listens for another tab's writes, for as long as the page is open.
pub(crate) fn on_change(shelf: Shelf, listener: impl Fn(String, Option<Record>) + 'static) {
    let listener = move |id, parts: JsValue| listener(id, record_from(&parts));
    on_draft_changed(
        shelf.name,
        &Closure::<dyn Fn(String, JsValue)>::new(listener).into_js_value(),
    );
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
