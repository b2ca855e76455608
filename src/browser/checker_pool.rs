//! Web workers that check a class's submissions, one at a time each.

use std::{
    cell::{Ref, RefCell},
    rc::{Rc, Weak},
};

use java_protocol::{Epoch, Reply, Request};
use marking::{
    assignment::Assignment, class::Submission, class_results::ClassResults, report::Report,
};
use yew::Callback;

use super::{
    java_worker::{Heard, JavaWorker},
    window,
};

const TOO_MUCH: &str = "The checker could not get through it.";
const MOST_WORKERS: usize = 4;
const MILLISECONDS_A_SUBMISSION: u32 = 60_000;

/// Dropping it ends the workers.
pub(crate) struct CheckerPool(Rc<RefCell<PoolState>>);

struct PoolState {
    results: ClassResults,
    /// What each row is marked by. A row with none already has its report.
    assignments: Vec<Option<Rc<Assignment>>>,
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
    pub(crate) fn start(
        results: ClassResults,
        assignments: Vec<Option<Rc<Assignment>>>,
        on_change: Callback<()>,
    ) -> CheckerPool {
        let cores = (window().navigator().hardware_concurrency() as usize).clamp(1, MOST_WORKERS);
        CheckerPool(Rc::new_cyclic(|pool| {
            let unmarked = results.rows.len() - results.done();
            let workers: Vec<_> =
                (0..cores.min(unmarked)).map(|index| spawn(pool, index, None)).collect();
            let has_failed_to_load = workers.iter().any(Option::is_none);
            RefCell::new(PoolState { results, assignments, workers, has_failed_to_load, on_change })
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

fn spawn(pool: &WeakPool, index: usize, row: Option<usize>) -> Option<CheckerWorker> {
    let pool = pool.clone();
    let on_heard = Callback::from(move |heard| hear(&pool, index, heard));
    Some(CheckerWorker { worker: JavaWorker::spawn(MILLISECONDS_A_SUBMISSION, on_heard)?, row })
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
            (Heard::Reply(_, Reply::Judged(outcome)), Some(row)) => {
                let unjudged = |_| Report::unjudged("The assignment has a mistake.");
                pool.results.rows[row].report = Some(outcome.unwrap_or_else(unjudged));
                pool.hand_out(index, None);
            }
            (Heard::Reply(..), row) => pool.hand_out(index, row),
            (Heard::Silence | Heard::Failure, Some(row)) => {
                // The next worker is asked only for the checks' names, to leave each of them unsure.
                let own = &mut pool.results.rows[row];
                if own.submission.trouble.replace(TOO_MUCH.into()).is_some() {
                    own.report = Some(Report::unjudged(TOO_MUCH));
                }
                let row = own.report.is_none().then_some(row);
                pool.workers[index] = spawn(weak, index, row);
            }
            (Heard::Silence | Heard::Failure, None) => {
                pool.has_failed_to_load = true;
                pool.results.is_cancelled = true;
            }
        }
    });
}

impl PoolState {
    /// Without a row to take up, the worker gets the next.
    fn hand_out(&mut self, index: usize, row: Option<usize>) {
        let Some(worker) = &mut self.workers[index] else { return };
        worker.row = row.or_else(|| self.results.next_row());
        if let Some(row) = worker.row
            && let Some(assignment) = self.assignments[row].as_deref().cloned()
        {
            let request = match &self.results.rows[row].submission {
                Submission { trouble: Some(why), .. } => {
                    Request::LeaveUnjudged(assignment, why.clone())
                }
                Submission { files, .. } => Request::Judge(assignment, files.clone()),
            };
            worker.worker.ask(Epoch::default(), request);
        }
    }
}
