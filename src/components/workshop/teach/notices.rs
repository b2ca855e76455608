//! What the page has to say above the step.

use text::{listed, quoted};
use yew::prelude::*;

use super::{desk::Desk, share_step::download_whole};
use crate::{
    browser::java_engine::Readiness,
    components::{
        parts::{Alert, Button, Glyph, Look},
        workshop::sentence::Sentence,
    },
    teach::changing::Loss,
};

#[derive(PartialEq, Properties)]
pub(super) struct NoticesProps {
    pub desk: Desk,
    pub loss: Option<Loss>,
}

#[component]
pub(super) fn Notices(NoticesProps { desk, loss }: &NoticesProps) -> Html {
    let dispatcher = desk.dispatcher();
    let workshop = dispatcher.read();
    let at_risk: Vec<_> = workshop.drafts.at_risk().map(|draft| quoted(draft.title())).collect();
    let download_at_risk = desk.callback(|desk, ()| {
        desk.dispatcher().read().drafts.at_risk().for_each(|draft| download_whole(draft));
    });
    let undoing = |loss: Loss| {
        desk.callback(move |desk, ()| {
            desk.on_loss.emit(None);
            desk.dispatcher().change(|workshop| loss.undo(workshop));
        })
    };
    let restart = (dispatcher.readiness() == Readiness::Failed)
        .then(|| desk.callback(|desk, ()| desk.dispatcher().restart_engine()));
    html! {
        <>
            if let Some(refusal) = &workshop.refusal {
                <Alert message={refusal.to_string()} />
            }
            if let Some(notice) = &workshop.notice {
                <div class="note row" role="status" aria-label="Notice">
                    <span>{ notice }</span>
                    <Button label="Dismiss" look={Look::Quiet} on_press={dispatcher.callback(|workshop, ()| workshop.notice = None)} />
                </div>
            }
            if let Some(loss) = loss.as_ref().filter(|loss| loss.can_be_undone(&workshop)) {
                <div class="note row" role="status" aria-label="Removal">
                    <span><Sentence text={loss.message.clone()} /></span>
                    <Button label="Undo" look={Look::Quiet} icon={Glyph::Undo} on_press={undoing(loss.clone())} />
                    <Button label="Dismiss" look={Look::Quiet} on_press={desk.on_loss.reform(|()| None)} />
                </div>
            }
            if !at_risk.is_empty() {
                <div class="alert row" role="alert">
                    <span>
                        { format!("This browser’s storage is blocked or full, so your changes to {} are not saved. Download them before you close the page.", listed(&at_risk, "and")) }
                    </span>
                    <Button label="Download what is not saved" icon={Glyph::Download} on_press={download_at_risk} />
                    <Button label="Try saving again" look={Look::Quiet} on_press={dispatcher.callback(|workshop, ()| workshop.drafts.try_again())} />
                </div>
            }
            { crash_alert(restart.or(desk.rehearsed.on_retry.clone())) }
        </>
    }
}

/// With nothing to retry, all is well.
pub(super) fn crash_alert(on_retry: Option<Callback<()>>) -> Html {
    html! {
        if let Some(on_press) = on_retry {
            <div class="alert row" role="alert">
                <span>{ "Java could not be loaded, or has crashed. Your assignment is safe." }</span>
                <Button label="Try again" {on_press} />
            </div>
        }
    }
}
