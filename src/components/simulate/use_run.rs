//! A study, run on web workers for as long as a component asks for it.

use std::rc::Rc;

use simulation::{
    Study,
    coordinator::{RunStatus, Snapshot},
};
use yew::prelude::*;

use crate::browser::pool::WorkerPool;

pub(super) struct RunHandle {
    /// The latest report of this study's run.
    pub current: Option<Rc<Snapshot>>,
    /// The latest report with anything to draw, which may be of an earlier study. Its charts hold
    /// their place until there are new ones.
    pub drawable: Option<Rc<Snapshot>>,
    pub cancel: Callback<()>,
    pub restart: Callback<()>,
}

/// `on_cancelled` is given the trials that were done, for the study to `stop` at.
#[hook]
pub(super) fn use_run(study: Option<Study>, on_cancelled: Callback<u64>) -> RunHandle {
    let latest = use_state(|| None::<Rc<Snapshot>>);
    let drawable = use_state(|| None::<Rc<Snapshot>>);
    let attempt = use_state(|| 0_u32);
    let pool = use_mut_ref(|| None);
    let current = (*latest).clone().filter(|snapshot| Some(&snapshot.study) == study.as_ref());

    let on_snapshot = use_callback(
        (latest.setter(), drawable.setter()),
        |snapshot: Snapshot, (latest, drawable)| {
            let snapshot = Rc::new(snapshot);
            if !snapshot.findings.is_empty() || snapshot.status != RunStatus::Running {
                drawable.set(Some(snapshot.clone()));
            }
            latest.set(Some(snapshot));
        },
    );
    // Cancelling changes the study to one whose results are here already.
    let was_cancelled = current.as_ref().is_some_and(|run| run.status == RunStatus::Cancelled);
    use_effect_with((study, *attempt), {
        let pool = pool.clone();
        move |(study, _)| {
            if let Some(study) = study
                && !was_cancelled
            {
                pool.replace(Some(WorkerPool::start(study, on_snapshot)));
            }
            move || drop(pool.take())
        }
    });

    RunHandle {
        current,
        drawable: (*drawable).clone(),
        cancel: Callback::from(move |()| {
            let trials_done = pool.borrow().as_ref().map(WorkerPool::cancel);
            if let Some(trials_done) = trials_done {
                on_cancelled.emit(trials_done);
            }
        }),
        restart: Callback::from(move |()| attempt.set(*attempt + 1)),
    }
}
