//! Web workers that check a class's submissions, one at a time each.

use std::{
    cell::RefCell,
    collections::VecDeque,
    rc::{Rc, Weak},
};

use java_protocol::{Epoch, Reply, Request};
use marking::{assignment::Assignment, report::Report};
use yew::Callback;

use super::{
    java_worker::{Heard, JavaWorker},
    window,
};
use crate::classes::Job;

const TOO_MUCH: &str = "The checker could not get through it.";
const MOST_WORKERS: usize = 4;
const MILLISECONDS_A_SUBMISSION: u32 = 60_000;

/// Dropping it ends the workers.
pub(crate) struct CheckerPool {
    _state: Rc<RefCell<PoolState>>,
}

pub(crate) enum PoolNews {
    /// With the job's row.
    Marked(usize, Report),
    NotLoaded,
}

struct PoolState {
    waiting: VecDeque<Job>,
    workers: Vec<Option<CheckerWorker>>,
    on_news: Callback<PoolNews>,
}

struct CheckerWorker {
    worker: JavaWorker,
    /// None until it has loaded.
    job: Option<Job>,
}

type WeakPool = Weak<RefCell<PoolState>>;

impl CheckerPool {
    /// None if no worker can be started.
    pub(crate) fn start(jobs: Vec<Job>, on_news: Callback<PoolNews>) -> Option<CheckerPool> {
        let cores = (window().navigator().hardware_concurrency() as usize).clamp(1, MOST_WORKERS);
        let state = Rc::new_cyclic(|pool| {
            let workers = (0..cores.min(jobs.len())).map(|index| spawn(pool, index)).collect();
            RefCell::new(PoolState { waiting: jobs.into(), workers, on_news })
        });
        let has_started = state.borrow().workers.iter().all(Option::is_some);
        has_started.then_some(CheckerPool { _state: state })
    }
}

fn spawn(pool: &WeakPool, index: usize) -> Option<CheckerWorker> {
    let weak = pool.clone();
    let on_heard = Callback::from(move |heard| {
        let Some(pool) = weak.upgrade() else { return };
        let news = pool.borrow_mut().hear(&weak, index, heard);
        let on_news = pool.borrow().on_news.clone();
        news.into_iter().for_each(|news| on_news.emit(news));
    });
    let worker = JavaWorker::spawn(MILLISECONDS_A_SUBMISSION, on_heard)?;
    Some(CheckerWorker { worker, job: None })
}

impl PoolState {
    fn hear(&mut self, pool: &WeakPool, index: usize, heard: Heard) -> Option<PoolNews> {
        let job = self.workers[index].as_mut()?.job.take();
        match (heard, job) {
            (Heard::Reply(_, reply), job) => {
                self.hand_out(index);
                let Reply::Judged(outcome) = reply else { return None };
                let unjudged = |_| Report::unjudged("The assignment has a mistake.");
                Some(PoolNews::Marked(job?.row, outcome.unwrap_or_else(unjudged)))
            }
            (Heard::Silence | Heard::Failure, Some(mut job)) => {
                self.workers[index] = spawn(pool, index);
                if job.trouble.replace(TOO_MUCH.into()).is_some() {
                    return Some(PoolNews::Marked(job.row, Report::unjudged(TOO_MUCH)));
                }
                // The next worker is asked only for the checks' names, to leave each of them unsure.
                self.waiting.push_front(job);
                None
            }
            (Heard::Silence | Heard::Failure, None) => Some(PoolNews::NotLoaded),
        }
    }

    fn hand_out(&mut self, index: usize) {
        let Some(own) = &mut self.workers[index] else { return };
        own.job = self.waiting.pop_front();
        let Some(job) = &own.job else { return };
        let assignment = Assignment::clone(&job.assignment);
        let request = match &job.trouble {
            Some(why) => Request::LeaveUnjudged(assignment, why.clone()),
            None => Request::Judge(assignment, job.files.clone()),
        };
        own.worker.ask(Epoch::default(), request);
    }
}
