//! The results of a program's JUnit tests, with the failures first.

use std::rc::Rc;

use java_protocol::test_results::{TestLine, TestOutcome};
use text::counted;
use yew::prelude::*;

use super::sentence::Sentence;
use crate::components::parts::{Button, Glyph, Icon, Look};

const MOST_LISTED: usize = 500;

#[derive(PartialEq, Properties)]
pub(super) struct TestListProps {
    pub tests: Rc<Vec<TestLine>>,
    /// While a step is shown, only its test is listed.
    pub step: Option<u64>,
    /// With a step. None once the code has changed.
    pub on_show: Option<Callback<u64>>,
}

#[component]
pub(super) fn TestList(TestListProps { tests, step, on_show }: &TestListProps) -> Html {
    let is_listed = |test: &&TestLine| step.is_none_or(|step| test.steps.contains(&step));
    let mut listed: Vec<_> = tests.iter().filter(is_listed).collect();
    listed.sort_by_key(|test| test.outcome);
    let unlisted = listed.len().saturating_sub(MOST_LISTED);
    html! {
        <div class="tests" role="group" aria-label="Tests" tabindex="0">
            <ul class={on_show.is_none().then_some("stale")}>
                for test in listed.into_iter().take(MOST_LISTED) {
                    <TestItem test={test.clone()} on_show={on_show.clone().filter(|_| step.is_none())} />
                }
            </ul>
            if unlisted > 0 {
                <p class="hint">{ format!("And {}.", counted(unlisted, "more test")) }</p>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct TestItemProps {
    test: TestLine,
    on_show: Option<Callback<u64>>,
}

#[component]
fn TestItem(TestItemProps { test, on_show }: &TestItemProps) -> Html {
    let (class, glyph) = match test.outcome {
        TestOutcome::Passed => ("pass", Glyph::Tick),
        TestOutcome::Failed => ("fail", Glyph::Cross),
        TestOutcome::Refused | TestOutcome::Skipped => ("unsure", Glyph::Query),
    };
    html! {
        <li {class}>
            <Icon {glyph} />
            <div>
                <b translate="no">{ &test.name }</b>{ " " }
                <span class="word">{ test.outcome.word() }</span>
                if let Some(place) = &test.place {
                    <span class="hint">{ " at " }<span translate="no">{ place }</span></span>
                }
                if let Some(text) = test.explanation.clone() {
                    <p><Sentence {text} /></p>
                }
                if let Some(message) = &test.message {
                    <p translate="no">{ message }</p>
                }
                if let (Some(step), Some(on_show)) = (test.failed_at, on_show) {
                    <Button label="Show me" look={Look::Quiet} on_press={on_show.reform(move |()| step)} />
                }
            </div>
        </li>
    }
}
