//! A Simulate screen, put together.

use simulation::coordinator::RunStatus;
use web_sys::Element;
use yew::prelude::*;

use super::{
    evidence::Evidence,
    own_system::OwnSystem,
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
        View,
        simulate::{STOP, read_study, whole_run, with_default_limit},
    },
    report,
};

#[derive(PartialEq, Properties)]
pub(crate) struct SimulationProps {
    pub view: View,
}

#[component]
pub(crate) fn Simulation(&SimulationProps { view }: &SimulationProps) -> Html {
    let link = use_link(view);
    let asked = with_default_limit(&link);
    let (study, problems) = read_study(&asked, use_fallback_seed());
    let link = use_pinned(link, asked.or_seed(study.seed));
    let run =
        use_run(problems.allow_a_run().then(|| study.clone()), link.setter(STOP).reform(Some));
    let afresh = link.map(whole_run);
    let on_run = {
        let afresh = afresh.clone();
        let restart = run.restart;
        move |()| {
            afresh.set((*afresh).clone());
            restart.emit(());
        }
    };
    let is_stale = run.drawable != run.current;
    let is_running = run.current.as_ref().is_some_and(|run| run.status == RunStatus::Running);
    let evidence = use_node_ref();
    let held_height = use_held_height(&evidence, is_stale || is_running);

    html! {
        <div class="simulate-screen stack">
            <PageHeading link={(*link).clone()} />
            <div class="study">
                <Questions subject={study.subject.clone()} link={afresh.clone()} />
                if let Some(plan) = study.subject.own_system() {
                    <OwnSystem plan={plan.clone()} problems={problems.clone()} link={afresh.clone()} />
                }
                <section class="panel headline">
                    <h2>{ report::run::question(&study) }</h2>
                    <SheetButton kind={SheetKind::Settings} />
                    if problems.allow_a_run() {
                        <p class="lead">{ run.current.as_deref().map(report::run::answer) }</p>
                        if let Some(terms) = report::run::terms(&study) {
                            <p class="hint">{ terms }</p>
                        }
                        <Progress run={run.current.clone()} on_cancel={run.cancel} />
                    } else {
                        <RefusedSettings problems={problems.clone()} />
                    }
                </section>
                <div
                    ref={evidence}
                    class={classes!("evidence", is_stale.then_some("stale"))}
                    style={held_height.map(|height| format!("min-height:{height}px"))}
                    inert={is_stale}
                >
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

/// The height that an element had when the hold began. A run's early charts have fewer notes than
/// its last, and would pull up the settings under them.
#[hook]
fn use_held_height(node: &NodeRef, is_held: bool) -> Option<i32> {
    let height = use_state_eq(|| None);
    use_effect_with(is_held, {
        let node = node.clone();
        let height = height.setter();
        move |&is_held| {
            let element = node.cast::<Element>().filter(|_| is_held);
            height.set(element.map(|element| element.client_height()));
        }
    });
    *height
}
