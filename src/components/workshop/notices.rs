//! What the workshop has to say above the code.

use yew::prelude::*;

use super::{
    draft_list::SaveAllDrafts, encoding_question::EncodingQuestion, sentence::Sentence,
    use_workbench::WorkbenchHandle,
};
use crate::{
    browser::java_engine::Readiness,
    components::parts::{Alert, Button, Look},
    text::{listed, quoted},
    workshop::{
        backup::Retention,
        desk::{Action, Edit},
    },
};

#[derive(PartialEq, Properties)]
pub(super) struct NoticesProps {
    pub handle: WorkbenchHandle,
}

#[component]
pub(super) fn Notices(NoticesProps { handle }: &NoticesProps) -> Html {
    let workbench = handle.read();
    let restart = {
        let handle = handle.clone();
        move |()| handle.restart_engine()
    };
    let written = workbench.desk.execution.as_ref().map_or(&[][..], |run| run.written());
    let written: Vec<_> = written.iter().map(|file| quoted(&file.name)).collect();
    let at_risk: Vec<_> = workbench.drafts.at_risk().map(|draft| quoted(draft.title())).collect();
    html! {
        <>
            if let Some(refusal) = &workbench.refusal {
                <Alert message={refusal.to_string()} />
            }
            if let Some(opening) = workbench.undecoded.clone() {
                <EncodingQuestion
                    opening={opening.clone()}
                    on_choose={handle.callback(move |workbench, encoding| workbench.open_files(opening.clone(), Some(encoding)))}
                    on_cancel={handle.callback(|workbench, ()| workbench.undecoded = None)}
                />
            }
            if let Some(notice) = &workbench.notice {
                <div class="note row" role="status" aria-label="Notice">
                    <span>{ notice }</span>
                    <Button label="Dismiss" look={Look::Quiet} on_press={handle.callback(|workbench, ()| workbench.notice = None)} />
                </div>
            }
            if let Some(failure) = &workbench.desk.review.shown {
                <p class="note failure" role="status" aria-label="The failure" tabindex="0"><Sentence text={failure.detail.clone()} /></p>
            }
            if !at_risk.is_empty() {
                <div class="alert row" role="alert">
                    <span>
                        { format!("This browser’s storage is blocked or full, so your changes to {} are not saved. Keep them in a file before you close the page.", listed(&at_risk, "and")) }
                    </span>
                    <SaveAllDrafts {handle} />
                    <Button label="Try saving again" look={Look::Quiet} on_press={handle.callback(|workbench, ()| workbench.drafts.try_again())} />
                </div>
            } else if workbench.is_backup_due() {
                <div class="note row" role="status" aria-label="Reminder">
                    if workbench.retention == Retention::OneWeek {
                        <span>{ "This browser deletes your drafts after a week without a visit." }</span>
                    } else {
                        <span>{ "Your drafts are only in this browser, which may delete them to make room." }</span>
                    }
                    <SaveAllDrafts {handle} />
                    <Button label="Not now" look={Look::Quiet} on_press={handle.callback(|workbench, ()| workbench.settle_backup())} />
                </div>
            }
            if handle.readiness() == Readiness::Failed {
                <div class="alert row" role="alert">
                    { "Java could not be loaded, or has crashed. Your code is safe." }
                    <Button label="Try again" on_press={restart} />
                </div>
            }
            if !written.is_empty() {
                <div class="note row">
                    { format!("The program wrote {}.", listed(&written, "and")) }
                    <Button label="Keep what it wrote" on_press={handle.doing(Action::Edit(Edit::KeepWritten))} />
                </div>
            }
        </>
    }
}
