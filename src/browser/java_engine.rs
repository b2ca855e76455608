//! The worker that runs Java, as the workshop's page sees it.

use js_sys::Date;
use wasm_bindgen::prelude::*;
use yew::Callback;

use super::worker::WebWorker;
use crate::workshop::protocol::{Epoch, Reply, Request};

#[wasm_bindgen]
extern "C" {
    /// From `site/workshop/offline.js`.
    #[wasm_bindgen(js_name = keepWorkshop)]
    fn keep_workshop();
}

/// A slice of a run is short, so a longer silence than this is one call of the library's that may
/// never end, such as a huge power of a `BigInteger`.
pub(crate) const LONGEST_SILENCE: u32 = 3_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Readiness {
    Loading,
    Ready,
    Failed,
}

/// A reply, or none if the worker has failed.
pub(crate) type Heard = Option<(Epoch, Reply)>;

pub(crate) struct JavaEngine {
    worker: Option<WebWorker>,
    pub readiness: Readiness,
    /// What was asked before the worker could listen.
    waiting: Vec<(Epoch, Request)>,
    /// When it was asked something, if it has said nothing since.
    silent_since: Option<f64>,
    on_heard: Callback<Heard>,
}

impl JavaEngine {
    pub(crate) fn start(on_heard: Callback<Heard>) -> JavaEngine {
        let callback = on_heard.clone();
        let worker = WebWorker::spawn("workshop-engine", move |heard| callback.emit(heard)).ok();
        let readiness = if worker.is_some() { Readiness::Loading } else { Readiness::Failed };
        JavaEngine { worker, readiness, waiting: Vec::new(), silent_since: None, on_heard }
    }

    pub(crate) fn ask(&mut self, epoch: Epoch, request: Request) {
        let begins_afresh = matches!(request, Request::Start { .. } | Request::Judge(_));
        if begins_afresh && (self.worker.is_none() || self.is_stuck()) {
            self.restart();
        }
        match (&self.worker, self.readiness) {
            (Some(worker), Readiness::Ready) => {
                self.silent_since.get_or_insert_with(Date::now);
                worker.send(&(epoch, request));
            }
            _ => {
                self.waiting.retain(|(earlier, _)| *earlier == epoch);
                self.waiting.push((epoch, request));
            }
        }
    }

    /// Call it with all that `on_heard` is given.
    pub(crate) fn note(&mut self, heard: &Heard) {
        self.silent_since = None;
        match heard {
            Some((_, Reply::Ready)) => {
                self.readiness = Readiness::Ready;
                keep_workshop();
                for (epoch, request) in std::mem::take(&mut self.waiting) {
                    self.ask(epoch, request);
                }
            }
            Some(_) => {}
            None => (self.worker, self.readiness) = (None, Readiness::Failed),
        }
    }

    pub(crate) fn is_stuck(&self) -> bool {
        self.silent_since.is_some_and(|since| Date::now() - since >= LONGEST_SILENCE.into())
    }

    pub(crate) fn restart(&mut self) {
        *self = JavaEngine::start(self.on_heard.clone());
    }
}
