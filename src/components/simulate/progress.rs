//! How far a run has got.

use std::rc::Rc;

use simulation::coordinator::{RunStatus, Snapshot};
use yew::prelude::*;

use crate::{
    browser::focus,
    components::parts::{Alert, Button},
    report,
};

const FAILURE: &str = "A simulation worker failed to load, or stopped. Check your connection, \
    then press Run to try again.";

#[derive(PartialEq, Properties)]
pub(super) struct ProgressProps {
    /// None for the moment before the run starts.
    pub run: Option<Rc<Snapshot>>,
    pub on_cancel: Callback<()>,
}

#[component]
pub(super) fn Progress(ProgressProps { run, on_cancel }: &ProgressProps) -> Html {
    let status = use_node_ref();
    // Cancel goes when the run ends, so the focus moves off it first.
    let cancel = on_cancel.reform({
        let status = status.clone();
        move |()| focus::on(&status)
    });
    let with_status = |wanted| run.as_ref().filter(|run| run.status == wanted);

    html! {
        <div class="progress">
            <div ref={status} class="hint" role="status" tabindex="-1" aria-label="Progress">
                { run.as_deref().and_then(report::run::ending) }
                // The answer is spoken at the end, and not at each change on the way.
                if let Some(run) = with_status(RunStatus::Finished) {
                    <span class="visually-hidden">{ ". " }{ report::run::answer(run) }</span>
                }
            </div>
            if let Some(run) = with_status(RunStatus::Running) {
                <div class="headway">
                    <progress
                        max={run.study.trials.to_string()}
                        value={run.trials_done.to_string()}
                        aria-label="Trials run"
                    />
                    <span class="hint">{ report::run::headway(run) }</span>
                </div>
                <Button label="Cancel" on_press={cancel} />
            }
            if with_status(RunStatus::Failed).is_some() {
                <Alert message={FAILURE} />
            }
        </div>
    }
}
