//! A run spread over web workers, one for each core.

use std::{
    cell::RefCell,
    collections::VecDeque,
    rc::{Rc, Weak},
};

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Interval;
use js_sys::{BigUint64Array, Date};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Worker};

use super::{document, window};
use crate::simulation::{Reply, Study, Task, schedule::Schedule};

const TICK_MILLISECONDS: u32 = 250;
/// Each drawing takes time from the workers. So after the first two ticks, when the chart has
/// stopped jumping about, only one in this many is drawn.
const TICKS_A_DRAWING: u32 = 4;
/// A worker that is silent for this many ticks counts as dead. Ticks stop while a laptop sleeps.
const MOST_SILENT_TICKS: u32 = 120;
/// A worker has a second batch waiting, so that it never idles while the page draws.
const BATCHES_AHEAD: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Running,
    Finished,
    Cancelled,
    Failed,
}

/// Dropping a run stops its workers.
pub struct Run {
    pub schedule: Schedule,
    pub status: Status,
    pub workers: usize,
    /// From the first worker being ready to the latest batch.
    pub milliseconds: f64,
    started: Option<f64>,
    ticks: u32,
    runners: Vec<Runner>,
    ticker: Option<Interval>,
}

/// A worker, and what the page knows of it.
struct Runner {
    worker: Worker,
    /// None until the worker is ready.
    tasks: Option<VecDeque<Task>>,
    silent_ticks: u32,
    _listeners: [EventListener; 2],
}

impl Drop for Runner {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl Runner {
    fn give(&mut self, task: Option<Task>) {
        if let Some(task) = task {
            let _ = self.worker.post_message(&BigUint64Array::from(task.to_words().as_slice()));
            self.tasks.get_or_insert_default().push_back(task);
        }
    }
}

/// The worker's files have fixed names. The app's hashed name keeps an HTTP cache from pairing them
/// with another build.
fn worker_address() -> String {
    let app = document().query_selector("link[rel=preload]").ok().flatten();
    format!("worker-start.js?{}", app.and_then(|app| app.get_attribute("href")).unwrap_or_default())
}

impl Run {
    /// `link` spells the study for the workers. `redraw` is called now and then, and at the end.
    pub fn start(study: &Study, link: String, redraw: Rc<dyn Fn()>) -> Rc<RefCell<Run>> {
        let workers = (window().navigator().hardware_concurrency() as usize).max(1);
        Rc::new_cyclic(|run: &Weak<RefCell<Run>>| {
            let update = {
                let run = run.clone();
                move |change: &dyn Fn(&mut Run)| {
                    let Some(run) = run.upgrade() else { return };
                    let before = run.borrow().picture();
                    change(&mut run.borrow_mut());
                    if run.borrow().picture() != before {
                        redraw();
                    }
                }
            };
            let hire = |index: usize| {
                let worker = Worker::new(&worker_address()).ok()?;
                let (on_message, on_error, link) = (update.clone(), update.clone(), link.clone());
                let _listeners = [
                    EventListener::new(&worker, "message", move |event| {
                        on_message(&|run| {
                            run.hear(index, &event.unchecked_ref::<MessageEvent>().data(), &link)
                        });
                    }),
                    EventListener::new_with_options(
                        &worker,
                        "error",
                        EventListenerOptions::enable_prevent_default(),
                        move |event| {
                            event.prevent_default();
                            on_error(&|run| run.stop(Status::Failed));
                        },
                    ),
                ];
                Some(Runner { worker, tasks: None, silent_ticks: 0, _listeners })
            };
            let runners: Vec<Runner> =
                (0..workers).map(hire).collect::<Option<_>>().unwrap_or_default();
            let status = if runners.is_empty() { Status::Failed } else { Status::Running };
            let ticker = (status == Status::Running)
                .then(|| Interval::new(TICK_MILLISECONDS, move || update(&Run::tick)));
            RefCell::new(Run {
                schedule: Schedule::new(study),
                status,
                workers,
                milliseconds: 0.0,
                started: None,
                ticks: 0,
                runners,
                ticker,
            })
        })
    }

    pub fn stop(&mut self, status: Status) {
        if self.status == Status::Running {
            self.status = status;
            self.runners.clear();
            self.ticker = None;
        }
    }

    fn hear(&mut self, index: usize, message: &JsValue, link: &str) {
        let (now, runner) = (Date::now(), &mut self.runners[index]);
        let started = *self.started.get_or_insert(now);
        runner.silent_ticks = 0;
        let Some(tasks) = &mut runner.tasks else {
            let _ = runner.worker.post_message(&link.into());
            runner.tasks = Some(VecDeque::new());
            runner.give(self.schedule.next_solve());
            return (0..BATCHES_AHEAD).for_each(|_| runner.give(self.schedule.next_batch()));
        };
        let mut words = BigUint64Array::new(message).to_vec();
        let (Some(task), Some(taken), Some(reply)) =
            (tasks.pop_front(), words.pop(), Reply::from_words(&words))
        else {
            return self.stop(Status::Failed);
        };
        if matches!(reply, Reply::Trials(_)) {
            self.milliseconds = now - started;
        }
        runner.give(self.schedule.accept(task, reply, taken as f64));
        if self.schedule.is_finished() {
            self.stop(Status::Finished);
        }
    }

    /// This changes whenever the run should be drawn again. The first results are drawn at once:
    /// that drawing is the slowest, and the workers' first batches are too small to compete with it.
    fn picture(&self) -> (Status, bool, u32) {
        let drawings = self.ticks.min(TICKS_A_DRAWING / 2) + self.ticks / TICKS_A_DRAWING;
        (self.status, self.schedule.has_results(), drawings)
    }

    fn tick(&mut self) {
        self.ticks += 1;
        for runner in self
            .runners
            .iter_mut()
            .filter(|runner| runner.tasks.as_ref().is_none_or(|tasks| !tasks.is_empty()))
        {
            runner.silent_ticks += 1;
        }
        if self.runners.iter().any(|runner| runner.silent_ticks > MOST_SILENT_TICKS) {
            self.stop(Status::Failed);
        }
    }
}
