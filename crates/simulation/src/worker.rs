//! The simulation's web worker. It says when it is ready, and then answers each task.

use js_sys::Date;
use worker_scope::{listen, post};

use crate::{WorkerMessage, runner::TaskRunner};

/// Listens to the page. A panic here reaches the page as the worker's `error` event.
pub fn start() {
    let mut runner = TaskRunner::default();
    listen(move |task| {
        let started = Date::now();
        let reply = runner.carry_out(task);
        post(&WorkerMessage::Replied { reply, milliseconds: Date::now() - started });
    });
    post(&WorkerMessage::Ready);
}
