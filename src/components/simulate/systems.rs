//! The evidence on one betting system, or on all of them side by side.

use std::rc::Rc;

use rules::{random::Seed, roulette::plan::Plan};
use simulation::{Study, coordinator::Snapshot};
use yew::prelude::*;

use super::{game_replay::GameReplay, histogram::HistogramChart, sample::Sample};
use crate::{
    components::{
        hooks::LinkHandle,
        parts::{Alert, Chart, CsvButton, Later, Panel, ScrollingTable},
    },
    link::trial::replayed_trial,
    report::{
        captions,
        files::{run_csv, run_stem},
        histogram::outcome_title,
        sample_games::first_games,
        systems::{SystemsCompared, figures, rule},
    },
};

#[derive(PartialEq, Properties)]
pub(super) struct SystemEvidenceProps {
    pub plan: Plan,
    pub sample: Sample,
    pub link: LinkHandle,
}

#[component]
pub(super) fn SystemEvidence(
    SystemEvidenceProps { plan, sample, link }: &SystemEvidenceProps,
) -> Html {
    let Study { seed, trials, .. } = sample.run.study;
    let caption = AttrValue::from(captions::of_experiment(&sample.run, sample.index));
    let replayed = replayed_trial(link, trials);
    html! {
        <>
            if let Ok(Some(trial)) = replayed {
                <GameReplay
                    plan={plan.clone()}
                    {seed}
                    {trial}
                    file_stem={sample.file_stem()}
                    caption={&caption}
                    link={link.clone()}
                />
            } else if let Err(problem) = replayed {
                <Alert message={problem} />
            }
            <Panel title={outcome_title(&sample.finding().experiment)}>
                <HistogramChart sample={sample.clone()} />
            </Panel>
            <div class="stack">
                <Panel title="Figures" class="tall">
                    <ScrollingTable name="Figures" table={figures(plan, sample.finding())} />
                    <p class="hint">{ rule(plan) }</p>
                </Panel>
                <Panel title="Sample games">
                    <Later milliseconds=100>
                        <FirstGames plan={plan.clone()} {seed} {trials} file_stem={sample.file_stem()} {caption} />
                    </Later>
                </Panel>
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct FirstGamesProps {
    plan: Plan,
    seed: Seed,
    trials: u64,
    file_stem: AttrValue,
    caption: AttrValue,
}

/// A component of its own, so that the games are not played again as the run goes on.
#[component]
fn FirstGames(
    &FirstGamesProps { ref plan, seed, trials, ref file_stem, ref caption }: &FirstGamesProps,
) -> Html {
    html! { <Chart figure={first_games(plan, seed, trials)} {file_stem} {caption} /> }
}

#[derive(PartialEq, Properties)]
pub(super) struct ComparisonEvidenceProps {
    pub plan: Plan,
    pub run: Rc<Snapshot>,
}

#[component]
pub(super) fn ComparisonEvidence(
    ComparisonEvidenceProps { plan, run }: &ComparisonEvidenceProps,
) -> Html {
    let compared = SystemsCompared::of(plan, &run.findings);
    let figure = compared.figure();
    let file_stem = run_stem(run, 0);
    let csv = use_callback((plan.clone(), run.clone()), |(), (plan, run)| {
        run_csv(run, SystemsCompared::of(plan, &run.findings).unrounded())
    });
    html! {
        <>
            <Panel title="Side by side" class="whole tall">
                <ScrollingTable name="Systems compared" table={compared.table()} />
                <p class="hint">{ compared.note() }</p>
            </Panel>
            <Panel title={figure.title} class="whole">
                <Chart figure={figure.clone()} file_stem={file_stem.clone()} caption={captions::of_sample(run, 0)}>
                    <CsvButton file_stem={file_stem.clone()} title="comparison" text={csv} />
                </Chart>
            </Panel>
        </>
    }
}
