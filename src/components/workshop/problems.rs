//! Errors and hints, each of which leads to its place.

use yew::prelude::*;

use super::{sentence::Sentence, use_workbench::WorkbenchHandle};
use crate::{
    components::parts::{Button, Look},
    text::counted,
    workshop::{
        desk::{Action, Edit},
        protocol::ProblemKind,
    },
};

/// Past the first few, errors are mostly one mistake over again.
const MOST_LISTED: usize = 50;

#[derive(PartialEq, Properties)]
pub(super) struct ProblemListProps {
    pub handle: WorkbenchHandle,
}

#[component]
pub(super) fn ProblemList(ProblemListProps { handle }: &ProblemListProps) -> Html {
    let workbench = handle.read();
    let desk = &workbench.desk;
    let mending = use_memo((desk.epoch, desk.tab, desk.is_checked), |_| desk.mending());
    let jump = desk.current_run().filter(|run| run.stepping.is_none()).and_then(|run| run.jump());
    let unlisted = desk.problems().count().saturating_sub(MOST_LISTED);
    let class = |kind| match kind {
        ProblemKind::Error => "error",
        ProblemKind::Unsupported | ProblemKind::Hint => "warning",
    };

    html! {
        <div class="problems">
            if let Some(mending) = &*mending {
                <p class="note row">
                    { &mending.cause }
                    <Button label="Mend it" look={Look::Primary} on_press={handle.doing(Action::Edit(Edit::Mend))} />
                </p>
            }
            <ul aria-label="Problems">
                for (index, problem) in desk.problems().take(MOST_LISTED).enumerate() {
                    <li class={class(problem.kind)}>
                        if let Some(place) = problem.place {
                            <button type="button" class="where" translate="no" onclick={handle.doing(Action::Reveal(place))}>
                                { desk.name_of(place) }
                            </button>
                            { " " }
                        }
                        if problem.kind == ProblemKind::Hint {
                            <b>{ "Hint: " }</b>
                        }
                        <Sentence text={problem.message.clone()} />
                        if let Some((label, step)) = jump.filter(|_| index == 0) {
                            { " " }
                            <Button {label} look={Look::Quiet} on_press={handle.doing(Action::GoTo(step))} />
                        }
                    </li>
                }
            </ul>
            if unlisted > 0 {
                <p class="hint">{ format!("And {}.", counted(unlisted, "more problem")) }</p>
            }
        </div>
    }
}
