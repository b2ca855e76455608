//! A study, run on web workers for as long as a component asks for it.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    browser::workers::WorkerPool,
    simulation::{Study, coordinator::Snapshot},
};

pub(super) struct RunHandle {
    /// The latest report of this study's run.
    pub snapshot: Option<Rc<Snapshot>>,
    pub cancel: Callback<()>,
    pub restart: Callback<()>,
}

#[hook]
pub(super) fn use_run(study: Option<Study>) -> RunHandle {
    let latest = use_state(|| None::<Rc<Snapshot>>);
    let attempt = use_state(|| 0_u32);
    let pool = use_mut_ref(|| None);
    use_effect_with((study.clone(), *attempt), {
        let (latest, pool) = (latest.setter(), pool.clone());
        move |(study, _)| {
            if let Some(study) = study {
                let on_snapshot =
                    Callback::from(move |snapshot| latest.set(Some(Rc::new(snapshot))));
                pool.replace(Some(WorkerPool::start(study, on_snapshot)));
            }
            move || drop(pool.take())
        }
    });

    RunHandle {
        snapshot: (*latest).clone().filter(|snapshot| Some(&snapshot.study) == study.as_ref()),
        cancel: Callback::from(move |()| {
            if let Some(pool) = &*pool.borrow() {
                pool.cancel();
            }
        }),
        restart: Callback::from(move |()| attempt.set(*attempt + 1)),
    }
}
