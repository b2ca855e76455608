//! One web worker, and the messages to and from it.

use gloo_events::{EventListener, EventListenerOptions};
use js_sys::{Array, Uint8Array};
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{MessageEvent, Worker, WorkerOptions};

use super::document;

/// Dropping it ends the worker.
pub(crate) struct WebWorker {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl WebWorker {
    /// Starts the binary of this name. `hear` is given each message, or none if the worker fails.
    pub(crate) fn spawn<Message: DeserializeOwned>(
        binary: &str,
        hear: impl Fn(Option<Message>) + Clone + 'static,
    ) -> Result<WebWorker, JsValue> {
        let options = WorkerOptions::new();
        options.set_name(&hashed_name(binary));
        let start_script = format!("{}.js", hashed_name("worker-start"));
        let worker = Worker::new_with_options(&start_script, &options)?;
        let on_message = EventListener::new(&worker, "message", {
            let hear = hear.clone();
            move |event| {
                let data = event.unchecked_ref::<MessageEvent>().data();
                hear(postcard::from_bytes(&Uint8Array::new(&data).to_vec()).ok());
            }
        });
        let options = EventListenerOptions::enable_prevent_default();
        let on_error = EventListener::new_with_options(&worker, "error", options, move |event| {
            event.prevent_default();
            hear(None);
        });
        Ok(WebWorker { worker, _listeners: [on_message, on_error] })
    }

    pub(crate) fn send(&self, message: &impl Serialize) {
        self.send_with_attachment(message, &JsValue::UNDEFINED);
    }

    pub(crate) fn send_with_attachment(&self, message: &impl Serialize, attachment: &JsValue) {
        let bytes = postcard::to_allocvec(message).unwrap_throw();
        let parts = Array::of2(&Uint8Array::from(bytes.as_slice()), attachment);
        self.worker.post_message(&parts).unwrap_throw();
    }
}

impl Drop for WebWorker {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

/// What this build calls a file, less its ending. A development build renames nothing.
fn hashed_name(name: &str) -> String {
    let selector = format!("meta[name='hashed-name:{name}']");
    let meta = document().query_selector(&selector).ok().flatten();
    meta.and_then(|meta| meta.get_attribute("content")).unwrap_or_else(|| name.to_owned())
}
