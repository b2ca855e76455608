//! What every step is given: the open assignment, and the ways to change it.

use std::rc::Rc;

use marking::assignment::Assignment;
use text::InputError;
use yew::{html::ImplicitClone, prelude::*};

use super::use_answer::Answered;
use crate::{
    components::workshop::use_workshop::{Dispatcher, WorkshopHandle},
    link::teach::Step,
    teach::{
        changing::{self, Loss},
        files::place_in,
        progress::step_of,
    },
    workshop::open_program::Action,
};

/// The other screens that an assignment is taken to.
#[derive(Clone, PartialEq)]
pub(in crate::components::workshop) struct Onward {
    /// With the students' copy.
    pub on_try: Callback<Assignment>,
    /// With the teacher's own.
    pub on_mark: Callback<Assignment>,
}

#[derive(Clone, PartialEq)]
pub(super) struct Desk {
    pub onward: Onward,
    pub handle: WorkshopHandle,
    pub assignment: Rc<Assignment>,
    pub rehearsed: Answered,
    pub on_action: Callback<Action>,
    pub on_step: Callback<Step>,
    pub on_loss: Callback<Option<Loss>>,
}

impl ImplicitClone for Desk {}

#[derive(PartialEq, Properties)]
pub(super) struct DeskProps {
    pub desk: Desk,
}

impl Desk {
    pub(super) fn dispatcher(&self) -> &Dispatcher {
        &self.handle.dispatcher
    }

    /// Makes a change that loses nothing.
    pub(super) fn change<T>(&self, make: impl FnOnce(&mut Assignment) -> T) -> T {
        self.dispatcher().change(|workshop| changing::change(workshop, make))
    }

    /// Makes a change, or says above the step why it cannot be made.
    pub(super) fn attempt<T>(
        &self,
        make: impl FnOnce(&mut Assignment) -> Result<T, InputError>,
    ) -> Option<T> {
        self.dispatcher().change(|workshop| {
            let result = changing::change(workshop, make);
            workshop.refusal = result.as_ref().err().cloned();
            result.ok()
        })
    }

    /// Makes a change that takes something away, and offers to undo it.
    pub(super) fn discard(&self, message: String, make: impl FnOnce(&mut Assignment)) {
        let loss = self.dispatcher().change(|workshop| changing::discard(workshop, message, make));
        self.on_loss.emit(loss);
    }

    /// Puts the cursor on a line of a file, in the step that is open.
    pub(super) fn reveal(&self, path: &str, line: u32) {
        let place = place_in(&self.dispatcher().read().program.project().files, path, line);
        if let Some(place) = place {
            self.on_action.emit(Action::Reveal(place));
        }
    }

    pub(super) fn go_to(&self, path: &str, line: u32) {
        self.on_step.emit(step_of(path));
        self.reveal(path, line);
    }

    pub(super) fn callback<E>(&self, run: impl Fn(&Desk, E) + 'static) -> Callback<E> {
        let desk = self.clone();
        Callback::from(move |event| run(&desk, event))
    }

    pub(super) fn leading_to<E: 'static>(&self, step: Step) -> Callback<E> {
        self.on_step.reform(move |_| step)
    }
}
