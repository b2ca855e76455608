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
        hooks::{use_fallback_seed, use_link, use_pinned},
        parts::{PageHeading, RefusedSettings, Sheet, SheetButton, SheetKind},
    },
    link::{
        AT, View,
        simulate::{STOP, TRIAL, with_opening_question},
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
    let link = use_link(view);
    let asked = with_opening_question(&link);
    let (study, problems) = Study::read(&asked, use_fallback_seed());
    let link = use_pinned(link, asked.or_seed(study.seed));
    let run =
        use_run(problems.allow_a_run().then(|| study.clone()), link.setter(STOP).reform(Some));
    // A trial of one run, or the place where it was cancelled, means nothing in another.
    let afresh = link.map(|link| link.without(&[TRIAL.name, AT.name, STOP.name]));
    let on_run = {
        let (afresh, restart) = (afresh.clone(), run.restart);
        move |()| {
            afresh.set((*afresh).clone());
            restart.emit(());
        }
    };
    let is_stale = run.drawable != run.current;

    html! {
        <div class="simulate-screen stack">
            <PageHeading link={(*link).clone()} />
            <div class="study">
                <Questions subject={study.subject.clone()} link={afresh.clone()} />
                <section class="panel headline">
                    <h2>{ report::run::question(&study) }</h2>
                    <SheetButton kind={SheetKind::Settings} />
                    if problems.allow_a_run() {
                        <p class="lead">{ run.current.as_deref().map(report::run::answer) }</p>
                        if let Some(plan) = study.subject.plan() {
                            <p class="hint">{ report::systems::terms(plan) }</p>
                        }
                        <Progress run={run.current.clone()} on_cancel={run.cancel} />
                    } else {
                        <RefusedSettings problems={problems.clone()} />
                    }
                </section>
                <div class={classes!("evidence", is_stale.then_some("stale"))} inert={is_stale}>
                    if let Some(drawable) = run.drawable {
                        <Evidence run={drawable} {link} />
                    }
                </div>
                <Sheet kind={SheetKind::Settings}>
                    <StudySettings {study} {problems} link={afresh} {on_run} />
                    if let Some(current) = &run.current {
                        <details class="workings">
                            <summary>{ "How it runs" }</summary>
                            <p class="pace">{ report::run::pace(current) }</p>
                        </details>
                    }
                </Sheet>
            </div>
        </div>
    }
}
