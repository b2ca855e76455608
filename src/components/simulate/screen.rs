//! A Simulate screen, put together.

use yew::prelude::*;

use super::{
    evidence::Evidence,
    progress::Progress,
    settings::{Questions, StudySettings},
    use_run::use_run,
};
use crate::{
    components::{
        hooks::{use_fallback_seed, use_link},
        parts::{PageHeading, Panel},
    },
    link::{
        AT, View,
        simulate::{TRIAL, with_opening_question},
    },
    report,
    simulation::Study,
};

#[derive(PartialEq, Properties)]
pub(crate) struct SimulationProps {
    pub view: View,
}

#[component]
pub(crate) fn Simulation(&SimulationProps { view }: &SimulationProps) -> Html {
    let link = use_link(view).map(with_opening_question);
    let (study, problems) = Study::read(&link, use_fallback_seed());
    let link = link.map(|link| link.or_seed(study.seed));
    // A trial of one run means nothing in another.
    let unreplayed = link.map(|link| link.without(&[TRIAL.name, AT.name]));
    let run = use_run(problems.allow_a_run().then(|| study.clone()));

    html! {
        <div class="simulate-screen stack">
            <PageHeading link={(*link).clone()} />
            <Questions subject={study.subject.clone()} link={unreplayed.clone()} />
            <section class="panel stack headline">
                <h2>{ report::run::question(&study) }</h2>
                if let Some(snapshot) = &run.snapshot {
                    <p class="lead">{ report::run::answer(snapshot) }</p>
                    if let Some(plan) = study.subject.plan() {
                        <p class="hint">{ report::systems::terms(plan) }</p>
                    }
                    <Progress run={snapshot.clone()} on_cancel={run.cancel} />
                } else if !problems.allow_a_run() {
                    <p class="lead">{ "A setting below needs mending first." }</p>
                }
            </section>
            <div class="evidence">
                if let Some(snapshot) = run.snapshot {
                    <Evidence run={snapshot} {link} />
                }
            </div>
            <Panel title="Settings">
                <StudySettings {study} {problems} link={unreplayed} on_run={run.restart} />
            </Panel>
        </div>
    }
}
