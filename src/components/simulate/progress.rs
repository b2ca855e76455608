//! How far a run has got.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    components::parts::{Alert, Button},
    report,
    simulation::coordinator::{RunStatus, Snapshot},
};

const FAILURE: &str = "A simulation worker failed to load, or stopped. Check your connection, \
    then press Run to try again.";

#[derive(PartialEq, Properties)]
pub(super) struct ProgressProps {
    pub run: Rc<Snapshot>,
    pub on_cancel: Callback<()>,
}

#[component]
pub(super) fn Progress(ProgressProps { run, on_cancel }: &ProgressProps) -> Html {
    html! {
        <div class="progress">
            <progress max={run.trials_wanted.to_string()} value={run.trials_done.to_string()} aria-label="Trials run" />
            <div class="hint">
                <div role="status" aria-label="Progress">
                    if let Some(ending) = report::run::ending(run) {
                        { ending }
                    }
                    // The answer is spoken at the end, and not at each change on the way.
                    if run.status == RunStatus::Finished {
                        <span class="visually-hidden">{ ". " }{ report::run::answer(run) }</span>
                    }
                </div>
                if let Some(pace) = report::run::pace(run) {
                    <span class="pace">{ pace }</span>
                }
            </div>
            <Button label="Cancel" is_idle={run.status != RunStatus::Running} on_press={on_cancel} />
            if run.status == RunStatus::Failed {
                <Alert message={FAILURE} />
            }
        </div>
    }
}
