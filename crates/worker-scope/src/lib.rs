//! How a web worker hears from its page, and answers.

use js_sys::{Array, Uint8Array};
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

pub fn listen<Message: DeserializeOwned>(mut hear: impl FnMut(Message) + 'static) {
    listen_with_attachment(move |message, _| hear(message));
}

/// An attachment is something of the browser's own, which bytes cannot carry.
pub fn listen_with_attachment<Message: DeserializeOwned>(
    mut hear: impl FnMut(Message, JsValue) + 'static,
) {
    let listener = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        let parts: Array = event.data().unchecked_into();
        let bytes = Uint8Array::new(&parts.get(0)).to_vec();
        hear(postcard::from_bytes(&bytes).unwrap_throw(), parts.get(1));
    });
    scope().set_onmessage(Some(listener.into_js_value().unchecked_ref()));
}

pub fn post(message: &impl Serialize) {
    let bytes = postcard::to_allocvec(message).unwrap_throw();
    scope().post_message(&Uint8Array::from(bytes.as_slice())).unwrap_throw();
}
