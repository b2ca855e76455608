//! The simulation's web worker. It says when it is ready, and then answers each task.

use js_sys::{Date, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use crate::simulation::{WorkerMessage, runner::TaskRunner};

/// Listens to the page. A panic here reaches the page as the worker's `error` event.
pub fn start() {
    let mut runner = TaskRunner::default();
    let listener = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        let task = postcard::from_bytes(&Uint8Array::new(&event.data()).to_vec()).unwrap_throw();
        let started = Date::now();
        let reply = runner.carry_out(task);
        post(&WorkerMessage::Replied { reply, milliseconds: Date::now() - started });
    });
    scope().set_onmessage(Some(listener.into_js_value().unchecked_ref()));
    post(&WorkerMessage::Ready);
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(message: &WorkerMessage) {
    let bytes = postcard::to_allocvec(message).unwrap_throw();
    scope().post_message(&Uint8Array::from(bytes.as_slice())).unwrap_throw();
}
