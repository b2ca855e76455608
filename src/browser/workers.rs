//! Web workers, one for each core, wired to a run's [`Coordinator`].

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Interval;
use js_sys::{Date, Uint8Array};
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{MessageEvent, Worker};
use yew::Callback;

use super::{document, window};
use crate::simulation::{
    Study,
    coordinator::{Coordinator, RunStatus, Snapshot, TICK_MILLISECONDS},
};

/// Dropping the pool stops its workers.
pub(crate) struct WorkerPool(Rc<RefCell<PoolState>>);

struct PoolState {
    coordinator: Coordinator,
    workers: Vec<PooledWorker>,
    ticker: Option<Interval>,
    on_snapshot: Callback<Snapshot>,
}

/// Listeners hold the pool weakly, or it would keep itself alive.
type WeakPool = Weak<RefCell<PoolState>>;

impl WorkerPool {
    /// `on_snapshot` is called at the start, now and then, and at the end.
    pub(crate) fn start(study: &Study, on_snapshot: Callback<Snapshot>) -> WorkerPool {
        let cores = (window().navigator().hardware_concurrency() as usize).max(1);
        let coordinator = Coordinator::new(study, cores);
        on_snapshot.emit(coordinator.snapshot());
        let state = PoolState { coordinator, workers: Vec::new(), ticker: None, on_snapshot };
        let pool = WorkerPool(Rc::new(RefCell::new(state)));

        let weak = Rc::downgrade(&pool.0);
        update(&weak, |state| {
            match (0..cores).map(|index| PooledWorker::spawn(index, &weak)).collect() {
                Ok(workers) => state.workers = workers,
                Err(_) => state.coordinator.stop(RunStatus::Failed),
            }
            let weak = weak.clone();
            let tick = move || update(&weak, |state| state.coordinator.tick());
            state.ticker = Some(Interval::new(TICK_MILLISECONDS, tick));
        });
        pool
    }

    /// Gives the trials that were done.
    pub(crate) fn cancel(&self) -> u64 {
        update(&Rc::downgrade(&self.0), |state| state.coordinator.stop(RunStatus::Cancelled));
        self.0.borrow().coordinator.snapshot().trials_done
    }
}

/// Makes a change, ends the workers if it ended the run, and reports the run if that is due.
fn update(pool: &WeakPool, change: impl FnOnce(&mut PoolState)) {
    let Some(pool) = pool.upgrade() else { return };
    let mut state = pool.borrow_mut();
    change(&mut state);
    if !state.coordinator.is_running() {
        state.workers.clear();
        state.ticker = None;
    }
    if let Some(snapshot) = state.coordinator.take_snapshot_if_due() {
        state.on_snapshot.emit(snapshot);
    }
}

impl PoolState {
    fn hear(&mut self, index: usize, data: &JsValue) {
        let Ok(message) = postcard::from_bytes(&Uint8Array::new(data).to_vec()) else {
            self.coordinator.stop(RunStatus::Failed);
            return;
        };
        for task in self.coordinator.hear(index, message, Date::now()) {
            let bytes = postcard::to_allocvec(&task).unwrap_throw();
            self.workers[index]
                .worker
                .post_message(&Uint8Array::from(bytes.as_slice()))
                .unwrap_throw();
        }
    }
}

struct PooledWorker {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl PooledWorker {
    fn spawn(index: usize, pool: &WeakPool) -> Result<PooledWorker, JsValue> {
        let worker = Worker::new(&worker_address())?;
        let on_message = EventListener::new(&worker, "message", {
            let pool = pool.clone();
            move |event| {
                let data = event.unchecked_ref::<MessageEvent>().data();
                update(&pool, |state| state.hear(index, &data));
            }
        });
        let options = EventListenerOptions::enable_prevent_default();
        let on_error = EventListener::new_with_options(&worker, "error", options, {
            let pool = pool.clone();
            move |event| {
                event.prevent_default();
                update(&pool, |state| state.coordinator.stop(RunStatus::Failed));
            }
        });
        Ok(PooledWorker { worker, _listeners: [on_message, on_error] })
    }
}

impl Drop for PooledWorker {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

/// The worker's files have fixed names. The app's hashed name keeps an HTTP cache from pairing them
/// with another build.
fn worker_address() -> String {
    let app = document().query_selector("link[rel=preload]").ok().flatten();
    format!("worker-start.js?{}", app.and_then(|app| app.get_attribute("href")).unwrap_or_default())
}
