//! The workshop's state, wired to the engine's worker, to storage and to timers.

use std::{
    cell::{Cell, Ref, RefCell},
    collections::VecDeque,
    rc::{Rc, Weak},
};

use gloo_events::{EventListener, EventListenerOptions};
use java_protocol::{
    Reply, Request,
    assistance::{Answer, Query},
};
use wasm_bindgen_futures::spawn_local;
use yew::{html::ImplicitClone, prelude::*};

use crate::{
    browser::{
        draft_database, export, fresh_seed,
        java_engine::{JavaEngine, Readiness},
        java_worker::Heard,
        storage::WebStorage,
        window,
    },
    components::hooks::use_timeout,
    workshop::{
        open_program::Action,
        record::Record,
        shelf::Shelf,
        state::{BrowserServices, WorkshopState},
    },
};

const MILLISECONDS_BEFORE_A_CHECK: u32 = 200;

/// It is given None if the engine cannot answer.
type OnAnswer = Box<dyn FnOnce(Option<Answer>)>;

struct Wiring {
    shelf: Shelf,
    workshop: RefCell<WorkshopState>,
    engine: RefCell<JavaEngine>,
    /// The engine answers queries in the order in which they were put.
    awaiting_answers: RefCell<VecDeque<OnAnswer>>,
    revision: Cell<u64>,
    redraw: UseForceUpdateHandle,
}

/// The workshop's state as of one change, for the screen to draw from.
#[derive(Clone, PartialEq)]
pub(super) struct WorkshopHandle {
    revision: u64,
    pub dispatcher: Dispatcher,
    pub on_action: Callback<Action>,
}

impl ImplicitClone for WorkshopHandle {}

/// Makes changes. It stays equal to itself, so holding it never causes a redraw.
#[derive(Clone)]
pub(super) struct Dispatcher(Rc<Wiring>);

impl ImplicitClone for Dispatcher {}

impl PartialEq for Dispatcher {
    fn eq(&self, other: &Dispatcher) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Dispatcher {
    /// Below the screen this is for callbacks and effects. What is drawn comes in properties.
    pub(super) fn read(&self) -> Ref<'_, WorkshopState> {
        self.0.workshop.borrow()
    }

    fn redraw(&self) {
        self.0.revision.update(|revision| revision + 1);
        self.0.redraw.force_update();
    }

    pub(super) fn readiness(&self) -> Readiness {
        self.0.engine.borrow().readiness
    }

    /// Makes a change, and sends the engine what that asks for.
    pub(super) fn ask<R: IntoIterator<Item = Request>>(
        &self,
        change: impl FnOnce(&mut WorkshopState) -> R,
    ) {
        let requests = change(&mut self.0.workshop.borrow_mut());
        for request in requests {
            let request = (self.0.shelf.staged)(request);
            self.0.engine.borrow_mut().ask(self.read().program.epoch, request);
        }
        self.write_next_draft();
        self.redraw();
    }

    /// Puts a question of the editor's to the engine. It changes nothing, so nothing is redrawn.
    pub(super) fn query(&self, query: Query, on_answer: impl FnOnce(Option<Answer>) + 'static) {
        if self.readiness() != Readiness::Ready || self.0.engine.borrow().is_stuck {
            return on_answer(None);
        }
        let program = &self.read().program;
        let request = (self.0.shelf.staged)(Request::Query(program.project().clone(), query));
        self.0.awaiting_answers.borrow_mut().push_back(Box::new(on_answer));
        self.0.engine.borrow_mut().ask(program.epoch, request);
    }

    fn give_up_queries(&self) {
        self.0.awaiting_answers.take().into_iter().for_each(|on_answer| on_answer(None));
    }

    /// Makes a change that asks nothing of the engine.
    pub(super) fn change<T>(&self, change: impl FnOnce(&mut WorkshopState) -> T) -> T {
        let result = change(&mut self.0.workshop.borrow_mut());
        self.write_next_draft();
        self.redraw();
        result
    }

    fn write_next_draft(&self) {
        let Some(write) = self.0.workshop.borrow_mut().next_write() else { return };
        let on_written = self.callback(WorkshopState::finish_write);
        let shelf = self.0.shelf;
        spawn_local(async move { on_written.emit(draft_database::write(shelf, write).await) });
    }

    pub(super) fn callback<E>(
        &self,
        change: impl Fn(&mut WorkshopState, E) + 'static,
    ) -> Callback<E> {
        let dispatcher = self.clone();
        Callback::from(move |event| dispatcher.change(|workshop| change(workshop, event)))
    }

    fn on_action(&self) -> Callback<Action> {
        let dispatcher = self.clone();
        Callback::from(move |action| dispatcher.ask(|workshop| workshop.act(action)))
    }

    pub(super) fn restart_engine(&self) {
        self.0.engine.borrow_mut().restart();
        self.lose_engine();
    }

    fn lose_engine(&self) {
        self.give_up_queries();
        self.0.workshop.borrow_mut().program.lose_engine();
        self.redraw();
    }

    fn hear(&self, heard: Heard) {
        self.0.engine.borrow_mut().note(&heard);
        match heard {
            Heard::Reply(_, Reply::Output(text)) => {
                export::download("output.txt", "text/plain", text.as_bytes())
            }
            Heard::Reply(_, Reply::Answered(answer)) => {
                let on_answer = self.0.awaiting_answers.borrow_mut().pop_front();
                if let Some(on_answer) = on_answer {
                    on_answer(Some(*answer));
                }
            }
            // A new worker has not heard what was put to the last.
            Heard::Reply(_, Reply::Ready) => {
                self.give_up_queries();
                self.redraw();
            }
            Heard::Reply(epoch, reply) => self.ask(|workshop| workshop.hear(epoch, reply)),
            Heard::Silence => self.redraw(),
            Heard::Failure => self.lose_engine(),
        }
    }
}

/// Takes each id and record in the database of drafts, which only its first call reads.
#[hook]
pub(super) fn use_workshop(
    shelf: Shelf,
    stored: &RefCell<Vec<(String, Record)>>,
) -> WorkshopHandle {
    let redraw = use_force_update();
    let dispatcher = (*use_memo((), |()| wire(shelf, redraw, stored.take()))).clone();
    let on_action = (*use_memo((), |()| dispatcher.on_action())).clone();
    use_drafts_kept(&dispatcher);

    let workshop = dispatcher.read();
    let epoch = workshop.program.epoch;
    let run = workshop.program.execution.as_ref();
    let is_live = run.is_some_and(|run| run.is_live());
    let later = |action| {
        let on_action = on_action.clone();
        move || on_action.emit(action)
    };
    let needs_check =
        workshop.program.needs_check() && !is_live && dispatcher.readiness() == Readiness::Ready;
    use_timeout(
        needs_check.then_some(MILLISECONDS_BEFORE_A_CHECK),
        (epoch, workshop.program.tab),
        later(Action::Check),
    );
    use_timeout(
        run.and_then(|run| run.sleep()),
        (epoch, run.map(|run| run.naps)),
        later(Action::Wake),
    );
    let is_judging =
        workshop.program.review.is_checking || workshop.program.review.sample.is_some();
    // While the student is waiting for it, a long call may yet be worth the wait.
    let is_stuck_in_vain = dispatcher.0.engine.borrow().is_stuck && !is_live && !is_judging;
    use_effect_with(is_stuck_in_vain, {
        let dispatcher = dispatcher.clone();
        move |&is_stuck_in_vain| {
            if is_stuck_in_vain {
                dispatcher.restart_engine();
            }
        }
    });
    drop(workshop);
    WorkshopHandle { revision: dispatcher.0.revision.get(), dispatcher, on_action }
}

/// A callback that always takes the same action.
pub(super) fn doing<E: 'static>(on_action: &Callback<Action>, action: Action) -> Callback<E> {
    on_action.reform(move |_| action.clone())
}

#[hook]
fn use_drafts_kept(dispatcher: &Dispatcher) {
    use_memo((), |()| {
        dispatcher.write_next_draft();
        let on_change = dispatcher
            .callback(|workshop, (id, record): (String, _)| workshop.hear_of(&id, record));
        draft_database::on_change(dispatcher.0.shelf, move |id, record| {
            on_change.emit((id, record))
        });
        // Phones send only the second, which cannot ask.
        ["beforeunload", "pagehide"].map(|name| {
            let dispatcher = dispatcher.clone();
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&window(), name, options, move |event| {
                if dispatcher.read().prepare_to_close() {
                    event.prevent_default();
                }
            })
        })
    });
    let has_drafts = !dispatcher.read().drafts.kept().is_empty();
    let on_answer = dispatcher.callback(|workshop, retention| workshop.retention = retention);
    use_effect_with(has_drafts, |&has_drafts| {
        if has_drafts {
            spawn_local(async move { on_answer.emit(draft_database::ask_to_keep().await) });
        }
    });
}

fn wire(shelf: Shelf, redraw: UseForceUpdateHandle, stored: Vec<(String, Record)>) -> Dispatcher {
    let browser = BrowserServices {
        local_storage: Rc::new(shelf.part_of(WebStorage::Local)),
        tab_storage: Box::new(shelf.part_of(WebStorage::Session)),
        now: js_sys::Date::now,
        fresh_seed,
        shelf,
    };
    Dispatcher(Rc::new_cyclic(|wiring: &Weak<Wiring>| {
        let wiring = wiring.clone();
        let on_heard = Callback::from(move |heard| {
            if let Some(wiring) = wiring.upgrade() {
                Dispatcher(wiring).hear(heard);
            }
        });
        Wiring {
            shelf,
            workshop: RefCell::new(WorkshopState::new(browser, stored)),
            engine: RefCell::new(JavaEngine::start(on_heard)),
            awaiting_answers: RefCell::default(),
            revision: Cell::new(0),
            redraw,
        }
    }))
}
