//! Errors and hints, each of which leads to its place, and may offer its cure.

use java_protocol::{Problem, ProblemKind};
use text::counted;
use yew::prelude::*;

use super::{sentence::Sentence, use_workshop::doing};
use crate::{
    components::parts::{Button, Look},
    workshop::open_program::{Action, Edit, OpenProgram},
};

/// Past the first few, errors are mostly one mistake over again.
const MOST_LISTED: usize = 50;

#[derive(PartialEq)]
pub(super) struct ListedProblems {
    /// Each with the name of its place.
    listed: Vec<(Problem, Option<String>)>,
    unlisted: usize,
    /// A cure waits until the text as it now is has been checked.
    are_cures_idle: bool,
    /// What Mend it would take out.
    mendable_cause: Option<String>,
    jump: Option<(&'static str, u64)>,
}

impl ListedProblems {
    pub(super) fn of(program: &OpenProgram, mendable_cause: Option<String>) -> ListedProblems {
        let named = |problem: &Problem| {
            (problem.clone(), problem.place.map(|place| program.name_of(place)))
        };
        ListedProblems {
            listed: program.problems().take(MOST_LISTED).map(named).collect(),
            unlisted: program.problems().count().saturating_sub(MOST_LISTED),
            are_cures_idle: !program.is_checked && program.problems().any(|own| own.cure.is_some()),
            mendable_cause,
            jump: program
                .current_run()
                .filter(|run| run.stepping.is_none())
                .and_then(|run| run.jump()),
        }
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct ProblemListProps {
    pub problems: ListedProblems,
    pub on_action: Callback<Action>,
}

#[component]
pub(super) fn ProblemList(ProblemListProps { problems, on_action }: &ProblemListProps) -> Html {
    let ListedProblems { listed, unlisted, are_cures_idle, mendable_cause, jump } = problems;
    let class = |kind| match kind {
        ProblemKind::Error => "error",
        ProblemKind::Unsupported | ProblemKind::Hint => "warning",
    };

    html! {
        <div class="problems">
            if let Some(cause) = mendable_cause {
                <p class="note row">
                    { cause }
                    <Button label="Mend it" look={Look::Primary} on_press={doing(on_action, Action::Edit(Edit::Mend))} />
                </p>
            }
            <ul aria-label="Problems">
                for (index, (problem, place_name)) in listed.iter().enumerate() {
                    <li class={class(problem.kind)}>
                        if let Some(place) = problem.place {
                            <button type="button" class="where" translate="no" onclick={doing(on_action, Action::Reveal(place))}>
                                { place_name.clone() }
                            </button>
                            { " " }
                        }
                        if problem.kind == ProblemKind::Hint {
                            <b>{ "Hint: " }</b>
                        }
                        <Sentence text={problem.message.clone()} />
                        if let Some(cure) = &problem.cure {
                            { " " }
                            <button type="button" class="cure" aria-disabled={are_cures_idle.then_some("true")} onclick={doing(on_action, Action::Cure(cure.clone()))}>
                                <Sentence text={cure.label.clone()} />
                            </button>
                        }
                        if let Some((label, step)) = jump.filter(|_| index == 0) {
                            { " " }
                            <Button {label} look={Look::Quiet} on_press={doing(on_action, Action::GoTo(step))} />
                        }
                    </li>
                }
            </ul>
            if *unlisted > 0 {
                <p class="hint">{ format!("And {}.", counted(*unlisted, "more problem")) }</p>
            }
        </div>
    }
}
