//! The workbench, wired to the engine's worker, to storage and to timers.

use std::{
    cell::{Ref, RefCell},
    rc::{Rc, Weak},
};

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen_futures::spawn_local;
use yew::{html::ImplicitClone, prelude::*};

use crate::{
    browser::{
        draft_database, export, fresh_seed,
        java_engine::{Heard, JavaEngine, LONGEST_SILENCE, Readiness},
        storage::{LocalStore, TabStore},
        window,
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
    pub(super) fn ask<R: IntoIterator<Item = Request>>(
        &self,
        change: impl FnOnce(&mut Workbench) -> R,
    ) {
        let requests = change(&mut self.0.workbench.borrow_mut());
        for request in requests {
            self.0.engine.borrow_mut().ask(self.read().desk.epoch, request);
        }
        self.write_next_draft();
        self.0.redraw.force_update();
    }

    fn write_next_draft(&self) {
        let Some(write) = self.0.workbench.borrow_mut().next_write() else { return };
        let on_written = self.callback(Workbench::finish_write);
        spawn_local(async move { on_written.emit(draft_database::write(write).await) });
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

/// Takes each id and text in the database of drafts, which only its first call reads.
#[hook]
pub(super) fn use_workbench(stored: &RefCell<Vec<(String, String)>>) -> WorkbenchHandle {
    let redraw = use_force_update();
    let handle = (*use_memo((), |()| wire(redraw, stored.take()))).clone();
    use_drafts_kept(&handle);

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

#[hook]
fn use_drafts_kept(handle: &WorkbenchHandle) {
    use_memo((), |()| {
        handle.write_next_draft();
        let on_change =
            handle.callback(|workbench, (id, text): (String, _)| workbench.hear_of(&id, text));
        draft_database::on_change(move |id, text| on_change.emit((id, text)));
        // Phones send only the second, which cannot ask.
        ["beforeunload", "pagehide"].map(|name| {
            let handle = handle.clone();
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&window(), name, options, move |event| {
                if handle.read().prepare_to_close() {
                    event.prevent_default();
                }
            })
        })
    });
    let has_drafts = !handle.read().drafts.kept().is_empty();
    let on_answer = handle.callback(|workbench, retention| workbench.retention = retention);
    use_effect_with(has_drafts, |&has_drafts| {
        if has_drafts {
            spawn_local(async move { on_answer.emit(draft_database::ask_to_keep().await) });
        }
    });
}

fn wire(redraw: UseForceUpdateHandle, stored: Vec<(String, String)>) -> WorkbenchHandle {
    let surroundings = Surroundings {
        local_storage: Rc::new(LocalStore),
        tab_storage: Box::new(TabStore),
        now: js_sys::Date::now,
        fresh_seed,
    };
    WorkbenchHandle(Rc::new_cyclic(|wiring: &Weak<Wiring>| {
        let wiring = wiring.clone();
        let on_heard = Callback::from(move |heard| {
            if let Some(wiring) = wiring.upgrade() {
                WorkbenchHandle(wiring).hear(heard);
            }
        });
        Wiring {
            workbench: RefCell::new(Workbench::new(surroundings, stored)),
            engine: RefCell::new(JavaEngine::start(on_heard)),
            redraw,
        }
    }))
}
