//! Says that an assignment has opened on earlier work, and offers its starter instead.

use yew::prelude::*;

use super::{draft_list::on_draft, use_workshop::Dispatcher};
use crate::{
    browser::draft_database::format_time,
    components::{
        hooks::use_own_focus_kept,
        parts::{Button, Look},
    },
    workshop::state::WorkshopState,
};

#[derive(Clone, PartialEq)]
pub(super) enum WorkOnTask {
    Begun {
        changed: f64,
    },
    /// The starter is open, in place of the work that has this id.
    PutAway {
        id: String,
    },
}

impl WorkOnTask {
    pub(super) fn of(workshop: &WorkshopState) -> Option<WorkOnTask> {
        let draft = &workshop.program.draft;
        let task = draft.task()?;
        if !draft.is_as_it_started() {
            return Some(WorkOnTask::Begun { changed: draft.minute_changed() });
        }
        let earlier = workshop.last_deleted().filter(|earlier| earlier.is_work_on(&task))?;
        Some(WorkOnTask::PutAway { id: earlier.id.clone() })
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct OwnWorkProps {
    pub work: WorkOnTask,
    pub dispatcher: Dispatcher,
}

#[component]
pub(super) fn OwnWork(OwnWorkProps { work, dispatcher }: &OwnWorkProps) -> Html {
    let row = use_own_focus_kept(matches!(work, WorkOnTask::Begun { .. }), "button");
    let (state, label, on_press) = match work {
        WorkOnTask::Begun { changed } => (
            format!("Your work, as of {}.", format_time(*changed)),
            "Start again",
            dispatcher.callback(|workshop, ()| workshop.start_again()),
        ),
        WorkOnTask::PutAway { id } => (
            "Your earlier work is under Programs, in Deleted.".to_owned(),
            "Bring back my work",
            on_draft(dispatcher, id, WorkshopState::restore),
        ),
    };
    html! {
        <div ref={row} class="row">
            <span class="hint">{ state }</span>
            <Button {label} look={Look::Quiet} {on_press} />
        </div>
    }
}
