//! Web workers, one for each core, wired to a run's [`Coordinator`].

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};

use gloo_timers::callback::Interval;
use js_sys::Date;
use simulation::{
    Study, WorkerMessage,
    coordinator::{Coordinator, RunStatus, Snapshot, TICK_MILLISECONDS},
};
use wasm_bindgen::JsValue;
use yew::Callback;

use super::{window, worker::WebWorker};

/// Dropping the pool stops its workers.
pub(crate) struct WorkerPool(Rc<RefCell<PoolState>>);

struct PoolState {
    coordinator: Coordinator,
    workers: Vec<WebWorker>,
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
            match (0..cores).map(|index| spawn(index, weak.clone())).collect() {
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
    fn hear(&mut self, index: usize, message: Option<WorkerMessage>) {
        let Some(message) = message else { return self.coordinator.stop(RunStatus::Failed) };
        for task in self.coordinator.hear(index, message, Date::now()) {
            self.workers[index].send(&task);
        }
    }
}

fn spawn(index: usize, pool: WeakPool) -> Result<WebWorker, JsValue> {
    WebWorker::spawn("worker", move |message| update(&pool, |state| state.hear(index, message)))
}
