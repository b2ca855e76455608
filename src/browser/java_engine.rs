//! The worker that runs Java, as the workshop's page sees it.

use java_protocol::{Epoch, Reply, Request};
use wasm_bindgen::prelude::*;
use yew::Callback;

use super::java_worker::{Heard, JavaWorker};

#[wasm_bindgen]
extern "C" {
    /// From `site/workshop/offline.js`.
    #[wasm_bindgen(js_name = keepWorkshop)]
    fn keep_workshop();
}

/// A slice of a run takes a small part of this.
const LONGEST_SILENCE: u32 = 3_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Readiness {
    Loading,
    Ready,
    Failed,
}

pub(crate) struct JavaEngine {
    worker: Option<JavaWorker>,
    pub readiness: Readiness,
    /// What was asked before the worker could listen.
    waiting: Vec<(Epoch, Request)>,
    /// Whether it has been silent for too long, and still is.
    pub is_stuck: bool,
    on_heard: Callback<Heard>,
}

impl JavaEngine {
    pub(crate) fn start(on_heard: Callback<Heard>) -> JavaEngine {
        let worker = JavaWorker::spawn(LONGEST_SILENCE, on_heard.clone());
        let readiness = if worker.is_some() { Readiness::Loading } else { Readiness::Failed };
        JavaEngine { worker, readiness, waiting: Vec::new(), is_stuck: false, on_heard }
    }

    pub(crate) fn ask(&mut self, epoch: Epoch, request: Request) {
        let begins_afresh =
            matches!(request, Request::Start { .. } | Request::Judge(..) | Request::Repeat { .. });
        if begins_afresh && (self.worker.is_none() || self.is_stuck) {
            self.restart();
        }
        match (&self.worker, self.readiness) {
            (Some(worker), Readiness::Ready) => worker.ask(epoch, request),
            _ => {
                self.waiting.retain(|(earlier, _)| *earlier == epoch);
                self.waiting.push((epoch, request));
            }
        }
    }

    /// Call it with all that `on_heard` is given.
    pub(crate) fn note(&mut self, heard: &Heard) {
        self.is_stuck = matches!(heard, Heard::Silence);
        match heard {
            Heard::Reply(_, Reply::Ready) => {
                self.readiness = Readiness::Ready;
                keep_workshop();
                for (epoch, request) in std::mem::take(&mut self.waiting) {
                    self.ask(epoch, request);
                }
            }
            Heard::Reply(..) | Heard::Silence => {}
            Heard::Failure => {
                self.worker = None;
                self.readiness = Readiness::Failed;
            }
        }
    }

    pub(crate) fn restart(&mut self) {
        *self = JavaEngine::start(self.on_heard.clone());
    }
}
