//! Run, Stop and Step through, and how the run stands.

use yew::prelude::*;

use super::{opening::FilePicker, use_workshop::doing};
use crate::{
    browser::files::Picked,
    components::parts::{Button, Glyph, Look, SheetButton, SheetKind},
    workshop::{execution::Execution, open_program::Action},
};

#[derive(PartialEq, Properties)]
pub(super) struct RunBarProps {
    pub run: Option<Execution>,
    /// Whether Run would start the class that it did.
    pub is_run_chosen: bool,
    pub is_loading: bool,
    pub on_action: Callback<Action>,
    /// With the step to show, if the run is to be stepped through.
    pub on_start: Callback<Option<u64>>,
    pub on_pick: Callback<Picked>,
}

#[component]
pub(super) fn RunBar(props: &RunBarProps) -> Html {
    let RunBarProps { run, is_run_chosen, is_loading, on_action, on_start, on_pick } = props;
    let run = run.as_ref();
    let is_stepping = run.is_some_and(|run| run.stepping.is_some());
    let toggle_stepping = match run.filter(|run| run.is_current() && *is_run_chosen) {
        _ if is_stepping => doing(on_action, Action::StopStepping),
        Some(_) => doing(on_action, Action::GoTo(0)),
        None => on_start.reform(|()| Some(0)),
    };
    html! {
        <div class="toolbar run-bar">
            <Button
                label="Run"
                look={Look::Primary}
                icon={Glyph::Play}
                shortcut="Control+Enter"
                on_press={on_start.reform(|()| None)}
            />
            <Button
                label="Stop"
                class="shrinks"
                icon={Glyph::Stop}
                is_idle={!run.is_some_and(|run| run.is_live())}
                on_press={doing(on_action, Action::Stop)}
            />
            <Button label="Step through" is_pressed={is_stepping} on_press={toggle_stepping} />
            <Button label="Check" icon={Glyph::Tick} on_press={doing(on_action, Action::Judge)} />
            <div class="standing">
                if *is_loading {
                    <label class="hint">{ "Loading Java " }<progress /></label>
                }
                <p role="status" aria-label="Run status" class={run.is_some_and(|run| run.is_stale).then_some("stale")}>
                    { run.map(|run| run.status()) }
                </p>
            </div>
            <FilePicker {on_pick} />
            <SheetButton kind={SheetKind::Programs} />
        </div>
    }
}
