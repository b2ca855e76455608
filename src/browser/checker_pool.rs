//! Web workers that check a class's submissions, one at a time each.

use std::{
    cell::{Ref, RefCell},
    rc::{Rc, Weak},
};

use java_protocol::{Epoch, Reply, Request};
use marking::class_results::ClassResults;
use yew::Callback;

use super::{
    java_worker::{Heard, JavaWorker},
    window,
};

const MOST_WORKERS: usize = 4;
const MILLISECONDS_A_SUBMISSION: u32 = 60_000;

/// Dropping it ends the workers.
pub(crate) struct CheckerPool(Rc<RefCell<PoolState>>);

struct PoolState {
    results: ClassResults,
    workers: Vec<Option<CheckerWorker>>,
    has_failed_to_load: bool,
    on_change: Callback<()>,
}

struct CheckerWorker {
    worker: JavaWorker,
    /// The row of the results that it is checking.
    row: Option<usize>,
}

type WeakPool = Weak<RefCell<PoolState>>;

impl CheckerPool {
    pub(crate) fn start(results: ClassResults, on_change: Callback<()>) -> CheckerPool {
        let cores = (window().navigator().hardware_concurrency() as usize).clamp(1, MOST_WORKERS);
        CheckerPool(Rc::new_cyclic(|pool| {
            let workers: Vec<_> =
                (0..cores.min(results.rows.len())).map(|index| spawn(pool, index)).collect();
            let has_failed_to_load = workers.iter().any(Option::is_none);
            RefCell::new(PoolState { results, workers, has_failed_to_load, on_change })
        }))
    }

    pub(crate) fn results(&self) -> Ref<'_, ClassResults> {
        Ref::map(self.0.borrow(), |pool| &pool.results)
    }

    pub(crate) fn has_failed_to_load(&self) -> bool {
        self.0.borrow().has_failed_to_load
    }

    pub(crate) fn cancel(&self) {
        update(&Rc::downgrade(&self.0), |pool| pool.results.is_cancelled = true);
    }
}

fn spawn(pool: &WeakPool, index: usize) -> Option<CheckerWorker> {
    let pool = pool.clone();
    let on_heard = Callback::from(move |heard| hear(&pool, index, heard));
    Some(CheckerWorker {
        worker: JavaWorker::spawn(MILLISECONDS_A_SUBMISSION, on_heard)?,
        row: None,
    })
}

fn update(pool: &WeakPool, change: impl FnOnce(&mut PoolState)) {
    let Some(pool) = pool.upgrade() else { return };
    let on_change = {
        let mut pool = pool.borrow_mut();
        change(&mut pool);
        if !pool.results.is_running() {
            pool.workers.clear();
        }
        pool.on_change.clone()
    };
    on_change.emit(());
}

fn hear(weak: &WeakPool, index: usize, heard: Heard) {
    update(weak, |pool| {
        let Some(Some(worker)) = pool.workers.get_mut(index) else { return };
        match (heard, worker.row.take()) {
            (Heard::Reply(_, Reply::Judged(report)), Some(row)) => {
                pool.results.rows[row].1 = Some(report);
                pool.hand_out(index);
            }
            (Heard::Reply(..), _) => pool.hand_out(index),
            (Heard::Silence | Heard::Failure, Some(row)) => {
                let (submission, report) = &mut pool.results.rows[row];
                *report = Some(submission.unjudged("The checker could not get through it."));
                pool.workers[index] = spawn(weak, index);
            }
            (Heard::Silence | Heard::Failure, None) => {
                pool.has_failed_to_load = true;
                pool.results.is_cancelled = true;
            }
        }
    });
}

impl PoolState {
    fn hand_out(&mut self, index: usize) {
        let Some(worker) = &mut self.workers[index] else { return };
        worker.row = self.results.next_row();
        if let Some(row) = worker.row {
            let (submission, _) = &self.results.rows[row];
            worker.worker.ask(Epoch::default(), Request::Judge(submission.files.clone()));
        }
    }
}
