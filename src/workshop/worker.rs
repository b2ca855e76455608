//! The web worker that holds the engine.

use js_sys::Date;

use super::{
    engine::Engine,
    protocol::{Epoch, Reply, Request},
};
use crate::worker_scope::{listen, post};

/// Listens to the page. A panic here reaches the page as the worker's `error` event.
pub fn start() {
    let mut engine = Engine::new(Date::now);
    listen(move |(epoch, request): (Epoch, Request)| {
        for reply in engine.answer(request) {
            post(&(epoch, reply));
        }
    });
    post(&(Epoch::default(), Reply::Ready));
}
