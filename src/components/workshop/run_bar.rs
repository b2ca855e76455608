//! Run, Stop and Step through, and how the run stands.

use yew::prelude::*;

use super::{opening::FilePicker, use_workbench::WorkbenchHandle};
use crate::{
    browser::{files::Picked, java_engine::Readiness},
    components::parts::{Button, Glyph, Look, SheetButton, SheetKind},
    workshop::desk::Action,
};

#[derive(PartialEq, Properties)]
pub(super) struct RunBarProps {
    pub handle: WorkbenchHandle,
    /// With the step to show, if the run is to be stepped through.
    pub on_start: Callback<Option<u64>>,
    pub on_pick: Callback<Picked>,
}

#[component]
pub(super) fn RunBar(RunBarProps { handle, on_start, on_pick }: &RunBarProps) -> Html {
    let workbench = handle.read();
    let run = workbench.desk.execution.as_ref();
    let is_stepping = run.is_some_and(|run| run.stepping.is_some());
    let toggle_stepping = match workbench.desk.current_run() {
        _ if is_stepping => handle.doing(Action::StopStepping),
        Some(_) => handle.doing(Action::GoTo(0)),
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
                on_press={handle.doing(Action::Stop)}
            />
            <Button label="Step through" is_pressed={is_stepping} on_press={toggle_stepping} />
            <Button label="Check" icon={Glyph::Tick} on_press={handle.doing(Action::Judge)} />
            <div class="standing">
                if handle.readiness() == Readiness::Loading {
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
