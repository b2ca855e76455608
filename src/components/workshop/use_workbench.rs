//! The workbench, wired to the engine's worker, to storage and to timers.

use std::{
    cell::{Ref, RefCell},
    rc::{Rc, Weak},
};

use yew::{html::ImplicitClone, prelude::*};

use crate::{
    browser::{
        export, fresh_seed,
        java_engine::{Heard, JavaEngine, LONGEST_SILENCE, Readiness},
        storage::{self, LocalStore},
    },
    components::hooks::use_timeout,
    workshop::{
        desk::Action,
        protocol::{Reply, Request},
        workbench::{Surroundings, Workbench},
    },
};

const MILLISECONDS_BEFORE_A_CHECK: u32 = 200;

struct Wiring {
    workbench: RefCell<Workbench>,
    engine: RefCell<JavaEngine>,
    redraw: UseForceUpdateHandle,
}

#[derive(Clone)]
pub(super) struct WorkbenchHandle(Rc<Wiring>);

impl ImplicitClone for WorkbenchHandle {}

/// The workbench changes in place, so whatever is given a handle is drawn again with the root.
impl PartialEq for WorkbenchHandle {
    fn eq(&self, _: &WorkbenchHandle) -> bool {
        false
    }
}

impl WorkbenchHandle {
    pub(super) fn read(&self) -> Ref<'_, Workbench> {
        self.0.workbench.borrow()
    }

    pub(super) fn readiness(&self) -> Readiness {
        self.0.engine.borrow().readiness
    }

    /// Makes a change, and sends the engine what that asks for.
    pub(super) fn ask(&self, change: impl FnOnce(&mut Workbench) -> Option<Request>) {
        let request = change(&mut self.0.workbench.borrow_mut());
        if let Some(request) = request {
            self.0.engine.borrow_mut().ask(self.read().desk.epoch, request);
        }
        self.0.redraw.force_update();
    }

    pub(super) fn callback<E>(&self, change: impl Fn(&mut Workbench, E) + 'static) -> Callback<E> {
        let handle = self.clone();
        Callback::from(move |event| {
            handle.ask(|workbench| {
                change(workbench, event);
                None
            });
        })
    }

    pub(super) fn on_action(&self) -> Callback<Action> {
        let handle = self.clone();
        Callback::from(move |action| handle.ask(|workbench| workbench.act(action)))
    }

    /// A callback that always takes the same action.
    pub(super) fn doing<E: 'static>(&self, action: Action) -> Callback<E> {
        self.on_action().reform(move |_| action.clone())
    }

    pub(super) fn restart_engine(&self) {
        self.0.engine.borrow_mut().restart();
        self.lose_engine();
    }

    fn lose_engine(&self) {
        self.0.workbench.borrow_mut().desk.lose_engine();
        self.0.redraw.force_update();
    }

    fn hear(&self, heard: Heard) {
        self.0.engine.borrow_mut().note(&heard);
        match heard {
            Some((_, Reply::Output(text))) => {
                export::download("output.txt", "text/plain", text.as_bytes())
            }
            Some((epoch, reply)) => self.ask(|workbench| workbench.desk.hear(epoch, reply)),
            None => self.lose_engine(),
        }
    }
}

#[hook]
pub(super) fn use_workbench() -> WorkbenchHandle {
    let redraw = use_force_update();
    let handle = (*use_memo((), |()| wire(redraw))).clone();
    use_memo((), |()| {
        let catch_up = handle.callback(|workbench, ()| workbench.catch_up());
        storage::on_change(move || catch_up.emit(()))
    });

    let workbench = handle.read();
    let (epoch, run) = (workbench.desk.epoch, workbench.desk.execution.as_ref());
    let is_live = run.is_some_and(|run| run.is_live());
    let later = |action| {
        let act = handle.doing(action);
        move || act.emit(())
    };
    let needs_check =
        !workbench.desk.is_checked && !is_live && handle.readiness() == Readiness::Ready;
    use_timeout(needs_check.then_some(MILLISECONDS_BEFORE_A_CHECK), epoch, later(Action::Check));
    use_timeout(
        run.and_then(|run| run.sleep()),
        (epoch, run.map(|run| run.naps)),
        later(Action::Wake),
    );
    let is_judging = workbench.desk.review.is_checking || workbench.desk.review.sample.is_some();
    use_timeout((!is_live && !is_judging).then_some(LONGEST_SILENCE + 500), epoch, {
        let handle = handle.clone();
        move || {
            if handle.0.engine.borrow().is_stuck() {
                handle.restart_engine();
            }
        }
    });
    drop(workbench);
    handle
}

fn wire(redraw: UseForceUpdateHandle) -> WorkbenchHandle {
    let surroundings =
        Surroundings { store: Box::new(LocalStore), now: js_sys::Date::now, fresh_seed };
    WorkbenchHandle(Rc::new_cyclic(|wiring: &Weak<Wiring>| {
        let wiring = wiring.clone();
        let on_heard = Callback::from(move |heard| {
            if let Some(wiring) = wiring.upgrade() {
                WorkbenchHandle(wiring).hear(heard);
            }
        });
        Wiring {
            workbench: RefCell::new(Workbench::new(surroundings)),
            engine: RefCell::new(JavaEngine::start(on_heard)),
            redraw,
        }
    }))
}
