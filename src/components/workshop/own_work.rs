//! Says that an assignment has opened on earlier work, and offers its starter instead.

use yew::prelude::*;

use super::{draft_list::on_draft, use_workbench::Dispatcher};
use crate::{
    browser::draft_database::format_time,
    components::{
        hooks::use_focus_kept,
        parts::{Button, Look},
    },
    workshop::workbench::Workbench,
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
    pub(super) fn of(workbench: &Workbench) -> Option<WorkOnTask> {
        let draft = &workbench.desk.draft;
        if draft.task()?.starter() != draft.project {
            return Some(WorkOnTask::Begun { changed: draft.minute_changed() });
        }
        let earlier = workbench.last_deleted().filter(|earlier| earlier.task() == draft.task())?;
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
    let row = use_focus_kept(matches!(work, WorkOnTask::Begun { .. }), "button");
    let (state, label, on_press) = match work {
        WorkOnTask::Begun { changed } => (
            format!("Your work, as of {}.", format_time(*changed)),
            "Start again",
            dispatcher.callback(|workbench, ()| workbench.start_again()),
        ),
        WorkOnTask::PutAway { id } => (
            "Your earlier work is under Programs, in Deleted.".to_owned(),
            "Bring back my work",
            on_draft(dispatcher, id, Workbench::restore),
        ),
    };
    html! {
        <div ref={row} class="row">
            <span class="hint">{ state }</span>
            <Button {label} look={Look::Quiet} {on_press} />
        </div>
    }
}
