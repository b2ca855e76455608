//! A question for the grader, which a worker of its own answers while the page goes on.

use std::{cell::RefCell, rc::Rc};

use java_protocol::{Reply, Request};
use marking::rehearsal::Rehearsal;
use yew::prelude::*;

use crate::{
    browser::{
        java_engine::{JavaEngine, Readiness},
        java_worker::Heard,
    },
    components::hooks::use_timeout,
};

const MILLISECONDS_OF_QUIET: u32 = 150;

#[derive(Clone, PartialEq)]
pub(super) struct Answered {
    /// It may be to an earlier question.
    last: Option<Rc<Reply>>,
    is_fresh: bool,
    /// Given if the worker could not be loaded, or has crashed.
    pub on_retry: Option<Callback<()>>,
}

impl Answered {
    /// The reply to the question as it now stands.
    pub(super) fn reply(&self) -> Option<&Reply> {
        self.last.as_deref().filter(|_| self.is_fresh)
    }

    pub(super) fn rehearsal(&self) -> Option<&Rehearsal> {
        self.last_rehearsal().filter(|_| self.is_fresh)
    }

    /// Only to be shown until the next comes, so that a list does not flicker.
    pub(super) fn last_rehearsal(&self) -> Option<&Rehearsal> {
        match self.last.as_deref()? {
            Reply::Rehearsed(rehearsal) => Some(rehearsal),
            _ => None,
        }
    }
}

#[derive(Default)]
struct Asker {
    engine: Option<JavaEngine>,
    /// One is asked at a time, so that typing builds no queue.
    under_way: Option<Rc<Request>>,
    /// The last question that was settled, with its reply unless the worker failed.
    settled: Option<(Rc<Request>, Option<Rc<Reply>>)>,
}

impl Asker {
    fn is_due(&self, question: &Rc<Request>) -> bool {
        let is_stuck = self.engine.as_ref().is_some_and(|engine| engine.is_stuck);
        self.settled.as_ref().is_none_or(|(settled, _)| settled != question)
            && self.under_way.as_ref().is_none_or(|asked| asked != question && is_stuck)
    }

    fn ask(&mut self, question: Rc<Request>, on_heard: Callback<Heard>) {
        self.give_up();
        let engine = self.engine.get_or_insert_with(|| JavaEngine::start(on_heard));
        self.under_way = Some(question.clone());
        match engine.readiness {
            Readiness::Failed => self.hear(Heard::Failure),
            Readiness::Loading | Readiness::Ready => engine.ask(0, Request::clone(&question)),
        }
    }

    /// A worker that is busy can only be ended.
    fn give_up(&mut self) {
        if self.under_way.take().is_some() {
            self.engine = None;
        }
    }

    fn hear(&mut self, heard: Heard) {
        if let Some(engine) = &mut self.engine {
            engine.note(&heard);
        }
        let reply = match heard {
            Heard::Reply(_, Reply::Ready) | Heard::Silence => return,
            Heard::Reply(_, reply) => Some(Rc::new(reply)),
            Heard::Failure => {
                self.engine = None;
                None
            }
        };
        if let Some(question) = self.under_way.take() {
            self.settled = Some((question, reply));
        }
    }
}

/// Asks once the question has stopped changing. To cancel, have no question, or go.
#[hook]
pub(super) fn use_answer(question: Option<Request>) -> Answered {
    let question = question.map(Rc::new);
    let redraw = use_force_update();
    let asker = use_mut_ref(Asker::default);
    let on_heard = updating(&asker, &redraw, Asker::hear);
    let due = question.clone().filter(|question| asker.borrow().is_due(question));
    let ask = updating(&asker, &redraw, {
        let due = due.clone();
        move |asker, ()| {
            due.iter().for_each(|question| asker.ask(question.clone(), on_heard.clone()))
        }
    });
    use_timeout(due.is_some().then_some(MILLISECONDS_OF_QUIET), due, move || ask.emit(()));
    use_effect_with(question.is_none(), {
        let asker = asker.clone();
        move |&is_unwanted| {
            if is_unwanted {
                asker.borrow_mut().give_up();
            }
        }
    });

    let (settled, last) = asker.borrow().settled.clone().unzip();
    let (is_fresh, last) = (question.is_some() && settled == question, last.flatten());
    let on_retry = updating(&asker, &redraw, |asker, ()| asker.settled = None);
    Answered { on_retry: (is_fresh && last.is_none()).then_some(on_retry), last, is_fresh }
}

fn updating<E>(
    asker: &Rc<RefCell<Asker>>,
    redraw: &UseForceUpdateHandle,
    change: impl Fn(&mut Asker, E) + 'static,
) -> Callback<E> {
    // The worker holds such a callback, and must end with the component.
    let (asker, redraw) = (Rc::downgrade(asker), redraw.clone());
    Callback::from(move |event| {
        if let Some(asker) = asker.upgrade() {
            change(&mut asker.borrow_mut(), event);
            redraw.force_update();
        }
    })
}
