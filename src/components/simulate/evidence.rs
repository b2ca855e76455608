//! The charts and tables that bear out a run's answer.

use std::rc::Rc;

use simulation::{DeckQuestion, Experiment, Subject, coordinator::Snapshot, shuffles::Shuffler};
use yew::prelude::*;

use super::{
    heat_map::HeatMapChart,
    histogram::HistogramChart,
    sample::{Sample, SampleProps},
    systems::{ComparisonEvidence, SystemEvidence},
};
use crate::{
    components::{
        hooks::LinkHandle,
        parts::{Chart, Panel, ScrollingTable},
    },
    report::{self, captions, histogram::outcome_title, shuffles},
};

#[derive(PartialEq, Properties)]
pub(super) struct EvidenceProps {
    pub run: Rc<Snapshot>,
    pub link: LinkHandle,
}

#[component]
pub(super) fn Evidence(EvidenceProps { run, link }: &EvidenceProps) -> Html {
    if run.findings.is_empty() {
        return Html::default();
    }
    let sample = Sample { run: run.clone(), index: 0, link: (**link).clone() };
    match run.study.subject.clone() {
        Subject::Comparison(plan) => html! { <ComparisonEvidence {plan} run={run.clone()} /> },
        Subject::One(Experiment::Roulette(plan)) => {
            html! { <SystemEvidence {plan} {sample} link={link.clone()} /> }
        }
        Subject::One(Experiment::Loop(_)) => html! { <LoopEvidence {sample} /> },
        Subject::One(Experiment::Deck(question, shuffler)) => match question {
            DeckQuestion::Poker => html! { <PokerEvidence {sample} /> },
            DeckQuestion::Orders => html! { <OrdersEvidence {sample} /> },
            DeckQuestion::Positions => html! {
                <Panel title={outcome_title(&run.findings[0].experiment)} class="whole">
                    <HeatMapChart {sample} cards={shuffler.cards} />
                </Panel>
            },
            DeckQuestion::Riffles => html! { <RifflesEvidence {sample} {shuffler} /> },
        },
    }
}

#[component]
fn LoopEvidence(SampleProps { sample }: &SampleProps) -> Html {
    html! {
        <Panel title={outcome_title(&sample.finding().experiment)} class="whole">
            <HistogramChart sample={sample.clone()} />
            <ScrollingTable name="Figures" table={report::loops::figures(sample.finding())} />
        </Panel>
    }
}

#[component]
fn PokerEvidence(SampleProps { sample }: &SampleProps) -> Html {
    html! {
        <>
            <Panel title="The top five cards">
                <HistogramChart sample={sample.clone()} />
            </Panel>
            <Panel title="Counts" class="tall">
                <ScrollingTable name="Counts" table={shuffles::poker_counts(sample.finding())} />
            </Panel>
        </>
    }
}

/// The chosen shuffle, beside a fair one if it is not that itself.
#[component]
fn OrdersEvidence(SampleProps { sample }: &SampleProps) -> Html {
    let findings = &sample.run.findings;
    html! {
        for (index, finding) in findings.iter().enumerate() {
            if let Experiment::Deck(_, shuffler) = &finding.experiment {
                <Panel
                    title={format!("After {}", shuffles::described(shuffler))}
                    class={classes!((findings.len() == 1).then_some("whole"))}
                >
                    <HistogramChart sample={Sample { index, ..sample.clone() }} />
                </Panel>
            }
        }
    }
}

#[derive(PartialEq, Properties)]
struct RifflesEvidenceProps {
    sample: Sample,
    shuffler: Shuffler,
}

#[component]
fn RifflesEvidence(RifflesEvidenceProps { sample, shuffler }: &RifflesEvidenceProps) -> Html {
    let distances = shuffles::distance_figure(shuffler);
    html! {
        <>
            <Panel title={format!("After {}", shuffles::described(shuffler))}>
                <HistogramChart sample={sample.clone()} />
                <p class="hint">{ shuffles::rising_sequences_note(shuffler, sample.finding()) }</p>
            </Panel>
            <Panel title={distances.title}>
                <Chart
                    figure={distances.clone()}
                    file_stem={sample.file_stem()}
                    caption={captions::of_riffle_distances(shuffler.cards)}
                />
                <p class="hint">
                    { "The distance is the most by which any bet on the deck's order could have a " }
                    { "better chance than after a fair shuffle." }
                </p>
            </Panel>
        </>
    }
}
