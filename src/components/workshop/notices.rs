//! What the workshop has to say above the code.

use std::rc::Rc;

use project::chosen_files::ChosenFiles;
use text::{listed, quoted};
use yew::prelude::*;

use super::{
    draft_list::SaveAllDrafts,
    encoding_question::EncodingQuestion,
    sentence::Sentence,
    use_workshop::{Dispatcher, doing},
};
use crate::{
    browser::java_engine::Readiness,
    components::parts::{Alert, Button, Look},
    workshop::{
        backup::Retention,
        open_program::{Action, Edit},
        state::WorkshopState,
    },
};

#[derive(PartialEq)]
pub(super) struct News {
    refusal: Option<String>,
    undecoded: Option<Rc<ChosenFiles>>,
    notice: Option<String>,
    is_opening: bool,
    /// The detail of the check whose run is in the stepper.
    failure: Option<String>,
    /// The quoted titles of the drafts that could not be saved.
    at_risk: Vec<String>,
    /// Given when it is time to save the drafts to a file.
    backup_reason: Option<Retention>,
    has_engine_failed: bool,
    /// The quoted names of the files that the run wrote.
    written: Vec<String>,
}

impl News {
    pub(super) fn of(workshop: &WorkshopState, readiness: Readiness) -> News {
        let written = workshop.program.execution.as_ref().map_or(&[][..], |run| run.written());
        News {
            refusal: workshop.refusal.as_ref().map(ToString::to_string),
            undecoded: workshop.undecoded.clone(),
            notice: workshop.notice.clone(),
            is_opening: workshop.is_opening,
            failure: workshop.program.review.shown.as_ref().map(|failure| failure.detail.clone()),
            at_risk: workshop.drafts.at_risk().map(|draft| quoted(draft.title())).collect(),
            backup_reason: workshop.is_backup_due().then_some(workshop.retention),
            has_engine_failed: readiness == Readiness::Failed,
            written: written.iter().map(|file| quoted(&file.name)).collect(),
        }
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct NoticesProps {
    pub news: News,
    pub dispatcher: Dispatcher,
    pub on_action: Callback<Action>,
}

#[component]
pub(super) fn Notices(NoticesProps { news, dispatcher, on_action }: &NoticesProps) -> Html {
    let restart = {
        let dispatcher = dispatcher.clone();
        move |()| dispatcher.restart_engine()
    };
    html! {
        <>
            if let Some(message) = news.refusal.clone() {
                <Alert {message} />
            }
            if news.is_opening {
                <p class="note" role="status" aria-label="Opening">{ "Opening the assignment…" }</p>
            }
            if let Some(chosen_files) = news.undecoded.clone() {
                <EncodingQuestion
                    chosen_files={chosen_files.clone()}
                    on_choose={dispatcher.callback(move |workshop, encoding| workshop.open_files(chosen_files.clone(), Some(encoding)))}
                    on_cancel={dispatcher.callback(|workshop, ()| workshop.undecoded = None)}
                />
            }
            if let Some(notice) = &news.notice {
                <div class="note row" role="status" aria-label="Notice">
                    <span>{ notice }</span>
                    <Button label="Dismiss" look={Look::Quiet} on_press={dispatcher.callback(|workshop, ()| workshop.notice = None)} />
                </div>
            }
            if let Some(text) = news.failure.clone() {
                <p class="note failure" role="status" aria-label="The failure" tabindex="0"><Sentence {text} /></p>
            }
            if !news.at_risk.is_empty() {
                <div class="alert row" role="alert">
                    <span>
                        { format!("This browser’s storage is blocked or full, so your changes to {} are not saved. Keep them in a file before you close the page.", listed(&news.at_risk, "and")) }
                    </span>
                    <SaveAllDrafts {dispatcher} />
                    <Button label="Try saving again" look={Look::Quiet} on_press={dispatcher.callback(|workshop, ()| workshop.drafts.try_again())} />
                </div>
            } else if let Some(retention) = news.backup_reason {
                <div class="note row" role="status" aria-label="Reminder">
                    if retention == Retention::OneWeek {
                        <span>{ "This browser deletes your drafts after a week without a visit." }</span>
                    } else {
                        <span>{ "Your drafts are only in this browser, which may delete them to make room." }</span>
                    }
                    <SaveAllDrafts {dispatcher} />
                    <Button label="Not now" look={Look::Quiet} on_press={dispatcher.callback(|workshop, ()| workshop.settle_backup())} />
                </div>
            }
            if news.has_engine_failed {
                <div class="alert row" role="alert">
                    { "Java could not be loaded, or has crashed. Your code is safe." }
                    <Button label="Try again" on_press={restart} />
                </div>
            }
            if !news.written.is_empty() {
                <div class="note row">
                    { format!("The program wrote {}.", listed(&news.written, "and")) }
                    <Button label="Keep what it wrote" on_press={doing(on_action, Action::Edit(Edit::KeepWritten))} />
                </div>
            }
        </>
    }
}
