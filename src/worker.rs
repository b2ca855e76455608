//! The simulation's web worker. It says when it is ready, is told its study as a link, and then
//! answers each task with a reply, followed by the milliseconds that it took.

use js_sys::{BigUint64Array, Date};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use crate::{
    link::Link,
    random::Seed,
    simulation::{Study, Task, bench::Bench},
};

/// Listens to the page. A panic here reaches the page as the worker's `error` event.
pub fn start() {
    let post = |message: &JsValue| {
        js_sys::global()
            .unchecked_into::<DedicatedWorkerGlobalScope>()
            .post_message(message)
            .unwrap_throw()
    };
    let mut bench = None;
    let listener = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        if let Some(hash) = event.data().as_string() {
            bench = Link::parse(&hash).map(|link| Bench::new(&Study::read(&link, Seed(0)).0));
        } else {
            let task =
                Task::from_words(&BigUint64Array::new(&event.data()).to_vec()).unwrap_throw();
            let started = Date::now();
            let mut words = bench.as_mut().unwrap_throw().work(task).to_words();
            words.push((Date::now() - started) as u64);
            post(&BigUint64Array::from(words.as_slice()));
        }
    });
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    scope.set_onmessage(Some(listener.into_js_value().unchecked_ref()));
    post(&"ready".into());
}
