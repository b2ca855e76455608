//! The checker's verdicts on the open program.

use marking::{
    csv::csv,
    report::{Finding, Points, Verdict},
};
use yew::prelude::*;

use super::{
    difference::Comparison, mistakes::Mistakes, sentence::Sentence, use_workshop::doing,
    way_on::WayOn,
};
use crate::{
    browser::{address, fresh_seed, scroll},
    components::parts::{Button, Chart, CsvButton, Glyph, Icon, Look},
    link::{Link, View},
    workshop::{open_program::Action, review::Review, sample::Sample, task::Task},
};

#[derive(PartialEq, Properties)]
pub(super) struct ChecksProps {
    pub review: Review,
    pub title: String,
    pub has_tests: bool,
    pub on_action: Callback<Action>,
}

#[component]
pub(super) fn Checks(ChecksProps { review, title, has_tests, on_action }: &ChecksProps) -> Html {
    let title = title.clone();
    let pane = use_node_ref();
    let sampling = review.sample.as_ref().map(|own| (own.check.clone(), own.wants_more()));
    let in_view = to_keep_in_view(review);
    use_effect_with((sampling, review.is_checking), {
        let pane = pane.clone();
        move |_| scroll::to_show(&pane, in_view)
    });
    let findings = review.report.as_ref().map_or(&[][..], |report| &report.findings);
    let is_current = !review.is_stale && !review.is_checking;
    let has_points = findings.iter().any(|finding| finding.worth > Points::default());
    let assignment = review.task.as_ref().map(|task| task.name().to_owned()).unwrap_or_default();

    html! {
        <section ref={pane} class="panel side checks" aria-label="Checks" tabindex="0">
            <div class="standing-of-checks">
                <p role="status" aria-label="Check status">{ review.status() }</p>
                if let Some(report) = review.report.as_ref().filter(|_| is_current && has_points) {
                    <p class="score">{ report.score() }</p>
                }
            </div>
            if *has_tests && review.task.is_none() && review.has_begun() {
                <p class="note">{ "Check is for assignments. To run your own JUnit tests, open a test's file and press Run." }</p>
            }
            if let Some(success) = review.success.filter(|_| is_current) {
                <WayOn {success} />
            }
            if !review.has_begun() {
                <p class="hint">{ "Press Check at any time, to see how far you have come." }</p>
            }
            if !review.mistakes.is_empty() {
                <Mistakes
                    lead="The assignment has a mistake, which is no fault of your work. Show this to your teacher."
                    mistakes={review.mistakes.clone()}
                />
            }
            if let Some(report) = review.report.clone() {
                <ul class={(!is_current).then_some("stale")} aria-label="Verdicts">
                    for finding in findings {
                        <FindingItem
                            finding={finding.clone()}
                            is_shown={review.shown.as_ref() == Some(finding)}
                            sample={review.sample.clone().filter(|sample| sample.check == finding.check)}
                            on_action={is_current.then(|| on_action.clone())}
                            points={points_won(finding)}
                        />
                    }
                </ul>
                if review.task.is_none() {
                    <p class="hint">{ "For any other assignment, open its link or its zip, and then your files." }</p>
                }
                if review.task.as_ref().is_none_or(Task::is_handed_in) {
                    <div class="row">
                        <CsvButton file_stem={title.clone()} title="checks" text={move |()| csv([(&*title, &*assignment, (*report).clone())])} />
                        <a href={address::href(&Link::to(View::JavaCheck))}>{ "Check a class" }</a>
                    </div>
                }
            }
        </section>
    }
}

/// A selector among the verdicts.
pub(super) fn to_keep_in_view(review: &Review) -> &'static str {
    match review {
        Review { sample: Some(_), .. } => ".sample",
        Review { shown: Some(_), .. } => "li[aria-current]",
        _ => "li.fail, li.unsure, .way-on",
    }
}

fn points_won(finding: &Finding) -> Html {
    let won = finding.points().map_or("?".into(), |points| points.to_string());
    html! { <span class="points">{ format!("{won} of {}", finding.worth) }</span> }
}

#[derive(PartialEq, Properties)]
pub(super) struct FindingItemProps {
    pub finding: Finding,
    /// Whether its failure is in the stepper.
    pub is_shown: bool,
    pub sample: Option<Sample>,
    /// None once the code has changed.
    pub on_action: Option<Callback<Action>>,
    /// Shown if the check is worth any.
    pub points: Html,
}

#[component]
pub(super) fn FindingItem(
    FindingItemProps { finding, is_shown, sample, on_action, points }: &FindingItemProps,
) -> Html {
    let sampling = {
        let finding = finding.clone();
        move |()| Action::Sample(finding.clone(), fresh_seed().0)
    };
    html! {
        <li class={finding.verdict.word()} aria-current={is_shown.then_some("true")}>
            <VerdictMark verdict={finding.verdict} />
            <div>
                <b translate="no">{ &finding.check }</b>{ " " }
                <span class="word">{ finding.verdict.word() }</span>{ " " }
                if finding.is_hidden {
                    <span class="hint">{ "hidden " }</span>
                }
                <p><Sentence text={finding.detail.clone()} /></p>
                if let Some(difference) = finding.difference.clone() {
                    <Comparison {difference} />
                }
                if let Some(text) = finding.hint.clone() {
                    <p class="advice"><strong>{ "Hint: " }</strong><Sentence {text} /></p>
                }
                if let Some(on_action) = on_action {
                    if finding.case.is_some() {
                        <Button label="Show me" look={Look::Quiet} on_press={doing(on_action, Action::ShowFailure(finding.clone()))} />
                    }
                    if finding.has_chart {
                        <Button label="Run it many times" look={Look::Quiet} on_press={on_action.reform(sampling)} />
                    }
                }
            </div>
            if finding.worth > Points::default() {
                { points.clone() }
            }
            if let Some(sample) = sample {
                <div class="sample">
                    <p><strong><Sentence text={sample.title.clone()} /></strong></p>
                    <p role="status" aria-label="Sample" aria-busy={sample.wants_more().to_string()}><Sentence text={sample.summary()} /></p>
                    if let Some(figure) = sample.figure() {
                        <Chart {figure} caption={format!("{}: {}", sample.title, sample.summary()).replace('`', "")} file_stem={finding.check.clone()} />
                    }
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
