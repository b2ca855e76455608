//! The page where a teacher sets an assignment, a step at a time.

mod assignments;
mod call_form;
mod check_list;
mod checks_step;
mod code_pane;
mod code_steps;
mod desk;
mod folders;
mod mistakes;
mod notices;
mod opening;
mod playing;
mod screen;
mod sending;
mod settings_form;
mod share_step;
mod suggesting;
mod task_step;
mod use_answer;

use std::{cell::RefCell, rc::Rc};

pub(super) use desk::Onward;
use screen::TeachScreen;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::use_workshop::use_workshop;
use crate::{
    browser::draft_database,
    teach::shelf::ASSIGNMENTS,
    workshop::{open_program::Action, record::Record},
};

#[derive(PartialEq, Properties)]
pub(super) struct TeachProps {
    pub is_shown: bool,
    pub onward: Onward,
}

/// Reads the teacher's copies when it is first shown, and then keeps them for the whole visit.
#[component]
pub(super) fn Teach(&TeachProps { is_shown, ref onward }: &TeachProps) -> Html {
    let stored = use_state(|| None);
    use_effect_with(is_shown || stored.is_some(), {
        let stored = stored.setter();
        move |&is_wanted| {
            if is_wanted {
                // Where the database is blocked, the first write says so.
                spawn_local(async move {
                    let all = draft_database::read_all(ASSIGNMENTS).await.unwrap_or_default();
                    stored.set(Some(Rc::new(RefCell::new(all))));
                });
            }
        }
    });
    html! {
        if let Some(stored) = (*stored).clone() {
            <Kept {stored} {is_shown} onward={onward.clone()} />
        }
    }
}

#[derive(PartialEq, Properties)]
struct KeptProps {
    stored: Rc<RefCell<Vec<(String, Record)>>>,
    is_shown: bool,
    onward: Onward,
}

#[component]
fn Kept(KeptProps { stored, is_shown, onward }: &KeptProps) -> Html {
    let handle = use_workshop(ASSIGNMENTS, stored);
    use_effect_with(*is_shown, {
        let on_action = handle.on_action.clone();
        move |_| on_action.emit(Action::Stop)
    });
    html! {
        if *is_shown {
            <main><TeachScreen {handle} onward={onward.clone()} /></main>
        }
    }
}
