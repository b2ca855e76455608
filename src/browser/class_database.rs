//! The marked classes in IndexedDB, which `site/workshop/classes.js` reaches.

use js_sys::Array;
use rules::storage::Unavailable;
use wasm_bindgen::prelude::*;

use crate::classes::Record;

#[wasm_bindgen(js_namespace = classDatabase)]
extern "C" {
    #[wasm_bindgen(js_name = readHeadings, catch)]
    async fn read_headings() -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = readClass, catch)]
    async fn read_class(id: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = writeClass, catch)]
    async fn write_class(id: &str, changes: Array) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = eraseClass, catch)]
    async fn erase_class(id: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = onClassChanged)]
    fn on_class_changed(listener: &JsValue);
}

fn pairs(list: &JsValue) -> Vec<(String, String)> {
    let pair = |pair: JsValue| {
        let pair = Array::from(&pair);
        Some((pair.get(0).as_string()?, pair.get(1).as_string()?))
    };
    Array::from(list).iter().filter_map(pair).collect()
}

/// Each class's id, and the text of its heading. Where the database is blocked, a write says so.
pub(crate) async fn headings() -> Vec<(String, String)> {
    read_headings().await.map(|list| pairs(&list)).unwrap_or_default()
}

pub(crate) async fn read(id: &str) -> Vec<Record> {
    read_class(id).await.map(|list| pairs(&list)).unwrap_or_default()
}

/// All of them are written, or none.
pub(crate) async fn write(id: &str, records: &[Record]) -> Result<(), Unavailable> {
    let pair = |(name, text): &Record| Array::of2(&name.into(), &text.into());
    write_class(id, records.iter().map(pair).collect()).await.map(drop).map_err(|_| Unavailable)
}

pub(crate) async fn erase(id: &str) -> Result<(), Unavailable> {
    erase_class(id).await.map(drop).map_err(|_| Unavailable)
}

/// Listens for what another tab writes to a class. No records means that it has erased it.
pub(crate) fn on_change(listener: impl Fn(String, Vec<Record>) + 'static) {
    let listener = move |id, records: JsValue| listener(id, pairs(&records));
    on_class_changed(&Closure::<dyn Fn(String, JsValue)>::new(listener).into_js_value());
}
