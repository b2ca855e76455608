//! The assignment, and the checker's verdicts on the open program.

use marking::{
    assignment::Assignment,
    csv::csv,
    report::{Chance, Finding, Verdict},
};
use yew::prelude::*;

use super::{
    own_work::{OwnWork, WorkOnTask},
    sentence::Sentence,
    use_workshop::Dispatcher,
};
use crate::{
    browser::{address, fresh_seed, scroll},
    components::parts::{Button, Chart, CsvButton, Glyph, Icon, Look},
    link::{Link, View},
    workshop::{open_program::Action, review::Review, sample::Sample},
};

#[derive(PartialEq, Properties)]
pub(super) struct ChecksProps {
    pub review: Review,
    pub title: String,
    pub work: Option<WorkOnTask>,
    pub dispatcher: Dispatcher,
    pub on_action: Callback<Action>,
}

#[component]
pub(super) fn Checks(
    ChecksProps { review, title, work, dispatcher, on_action }: &ChecksProps,
) -> Html {
    let title = title.clone();
    let pane = use_node_ref();
    use_effect_with(review.sample.as_ref().map(|sample| (sample.chance, sample.wants_more())), {
        let pane = pane.clone();
        move |_| scroll::to_show(&pane, ".sample")
    });
    let findings = review.report.as_ref().map_or(&[][..], |report| &report.findings);
    let sample_of = |finding: &Finding| {
        review.sample.clone().filter(|sample| Some(sample.chance) == Chance::behind(&finding.check))
    };

    html! {
        <section ref={pane} class="panel checks" aria-label="Checks" tabindex="0">
            <p role="status" aria-label="Check status">{ review.status() }</p>
            if let Some(report) = review.report.clone() {
                <ul class={review.is_stale.then_some("stale")} aria-label="Verdicts">
                    for finding in findings {
                        <FindingItem
                            finding={finding.clone()}
                            sample={sample_of(finding)}
                            on_action={(!review.is_stale).then(|| on_action.clone())}
                        />
                    }
                </ul>
                <div class="row">
                    <CsvButton file_stem={title.clone()} title="checks" text={move |()| csv([(&*title, (*report).clone())])} />
                    <a href={address::href(&Link::to(View::JavaCheck))}>{ "Check a class" }</a>
                </div>
            }
            if let Some(work) = work.clone() {
                <OwnWork {work} {dispatcher} />
            }
            if let Some(assignment) = review.assignment() {
                <TaskText {assignment} />
            }
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct FindingItemProps {
    finding: Finding,
    sample: Option<Sample>,
    /// None once the code has changed.
    on_action: Option<Callback<Action>>,
}

#[component]
fn FindingItem(FindingItemProps { finding, sample, on_action }: &FindingItemProps) -> Html {
    let was_run = finding.verdict == Verdict::Pass || finding.case.is_some();
    let chance = Chance::behind(&finding.check).filter(|_| was_run);
    let showing = Action::ShowFailure(finding.clone());
    html! {
        <li class={finding.verdict.word()}>
            <VerdictMark verdict={finding.verdict} />
            <div>
                <b translate="no">{ &finding.check }</b>{ " " }
                <span class="word">{ finding.verdict.word() }</span>{ " " }
                <p><Sentence text={finding.detail.clone()} /></p>
                if let Some(on_action) = on_action {
                    if finding.case.is_some() {
                        <Button label="Show me" look={Look::Quiet} on_press={on_action.reform(move |()| showing.clone())} />
                    }
                    if let Some(chance) = chance {
                        <Button label="Run it many times" look={Look::Quiet} on_press={on_action.reform(move |()| Action::Sample(chance, fresh_seed().0))} />
                    }
                }
            </div>
            if let Some(sample) = sample {
                <div class="sample">
                    <p role="status" aria-label="Sample" aria-busy={sample.wants_more().to_string()}><Sentence text={sample.summary()} /></p>
                    <Chart figure={sample.figure()} caption={sample.summary().replace('`', "")} file_stem={finding.check.clone()} />
                </div>
            }
        </li>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct VerdictMarkProps {
    pub verdict: Verdict,
}

#[component]
pub(super) fn VerdictMark(&VerdictMarkProps { verdict }: &VerdictMarkProps) -> Html {
    let glyph = match verdict {
        Verdict::Pass => Glyph::Tick,
        Verdict::Fail => Glyph::Cross,
        Verdict::Unsure => Glyph::Query,
    };
    html! { <Icon {glyph} /> }
}

#[derive(PartialEq, Properties)]
struct TaskTextProps {
    assignment: Assignment,
}

#[component]
fn TaskText(TaskTextProps { assignment }: &TaskTextProps) -> Html {
    let task = assignment.task();
    html! {
        <div class="task">
            <h2>{ task.title }</h2>
            <p><Sentence text={task.introduction} /></p>
            <ol>
                for &rule in task.rules {
                    <li><Sentence text={rule} /></li>
                }
            </ol>
            <p class="hint">{ "Press Check at any time. Your prompts and titles can say what you like." }</p>
        </div>
    }
}
