//! The evidence on one betting system, or on all of them side by side.

use std::rc::Rc;

use yew::prelude::*;

use super::{game_replay::GameReplay, histogram::HistogramChart, sample::Sample};
use crate::{
    components::{
        hooks::LinkHandle,
        parts::{Alert, Chart, Later, Panel, ScrollingTable},
    },
    link::trial::replayed_trial,
    random::Seed,
    report::{
        sample_games::first_games,
        systems::{OUTCOME_MEASURES, SystemsCompared, figures},
    },
    roulette::plan::Plan,
    simulation::{Study, coordinator::Snapshot},
};

#[derive(PartialEq, Properties)]
pub(super) struct SystemEvidenceProps {
    pub plan: Plan,
    pub sample: Sample,
    pub link: LinkHandle,
}

#[component]
pub(super) fn SystemEvidence(
    &SystemEvidenceProps { plan, ref sample, ref link }: &SystemEvidenceProps,
) -> Html {
    let Study { seed, trials, .. } = sample.run.study;
    let replayed = replayed_trial(link, trials);
    html! {
        <>
            <Panel title="Final bank">
                <HistogramChart sample={sample.clone()} />
            </Panel>
            <div class="stack">
                <Panel title="Figures" class="tall">
                    <ScrollingTable name="Figures" table={figures(&plan, sample.finding())} />
                    <p class="hint">{ plan.system.rule() }</p>
                </Panel>
                <Panel title="Sample games">
                    <Later milliseconds=100>
                        <FirstGames {plan} {seed} {trials} />
                    </Later>
                </Panel>
            </div>
            if let Ok(Some(trial)) = replayed {
                <GameReplay {plan} {seed} {trial} link={link.clone()} />
            } else if let Err(problem) = replayed {
                <Alert message={problem} />
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct FirstGamesProps {
    plan: Plan,
    seed: Seed,
    trials: u64,
}

/// A component of its own, so that the games are not played again as the run goes on.
#[component]
fn FirstGames(&FirstGamesProps { plan, seed, trials }: &FirstGamesProps) -> Html {
    html! { <Chart figure={first_games(plan, seed, trials)} /> }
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
    let compared = SystemsCompared::of(*plan, &run.findings);
    html! {
        <>
            <Panel title="Loss over stakes" class="whole">
                <Chart figure={compared.figure()} />
                <p class="hint">{ compared.note() }</p>
            </Panel>
            for measure in OUTCOME_MEASURES {
                <Panel title={measure.name} class="tall">
                    <ScrollingTable name={measure.name} table={compared.table(measure)} />
                </Panel>
            }
        </>
    }
}
