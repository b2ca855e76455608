//! How a web worker hears from its page, and answers.

use js_sys::Uint8Array;
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

pub fn listen<Message: DeserializeOwned>(mut hear: impl FnMut(Message) + 'static) {
    let listener = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        hear(postcard::from_bytes(&Uint8Array::new(&event.data()).to_vec()).unwrap_throw());
    });
    scope().set_onmessage(Some(listener.into_js_value().unchecked_ref()));
}

pub fn post(message: &impl Serialize) {
    let bytes = postcard::to_allocvec(message).unwrap_throw();
    scope().post_message(&Uint8Array::from(bytes.as_slice())).unwrap_throw();
}
