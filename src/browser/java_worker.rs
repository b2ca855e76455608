//! One web worker that runs Java, with a watch on how long it is silent.

use std::{cell::RefCell, rc::Rc};

use gloo_timers::callback::Timeout;
use java_protocol::{Epoch, Reply, Request};
use yew::Callback;

use super::worker::WebWorker;

pub(crate) enum Heard {
    Reply(Epoch, Reply),
    /// It has left a request unanswered for as long as was allowed. The engine limits its own work,
    /// so this is one call of the library's that may never end, such as a huge power.
    Silence,
    Failure,
}

/// Dropping it ends the worker.
pub(crate) struct JavaWorker {
    worker: WebWorker,
    milliseconds_allowed: u32,
    watchdog: Rc<RefCell<Option<Timeout>>>,
    on_heard: Callback<Heard>,
}

impl JavaWorker {
    pub(crate) fn spawn(
        milliseconds_allowed: u32,
        on_heard: Callback<Heard>,
    ) -> Option<JavaWorker> {
        let watchdog = Rc::new(RefCell::new(None));
        let hear = {
            let watchdog = watchdog.clone();
            let on_heard = on_heard.clone();
            move |message| {
                watchdog.take();
                on_heard.emit(match message {
                    Some((epoch, reply)) => Heard::Reply(epoch, reply),
                    None => Heard::Failure,
                });
            }
        };
        let worker = WebWorker::spawn("workshop-engine", hear).ok()?;
        Some(JavaWorker { worker, milliseconds_allowed, watchdog, on_heard })
    }

    pub(crate) fn ask(&self, epoch: Epoch, request: Request) {
        let allowed = self.milliseconds_allowed + milliseconds_to_read(&request);
        self.watchdog.borrow_mut().get_or_insert_with(|| {
            let on_heard = self.on_heard.clone();
            Timeout::new(allowed, move || on_heard.emit(Heard::Silence))
        });
        self.worker.send(&(epoch, request));
    }
}

/// A large project's first check reads every file, which takes a slow device a second a megabyte.
fn milliseconds_to_read(request: &Request) -> u32 {
    let (Request::Check(project, _) | Request::Query(project, _) | Request::Start { project, .. }) =
        request
    else {
        return 0;
    };
    project.files.iter().map(|file| file.text.len() as u32 / 1_000).sum()
}
