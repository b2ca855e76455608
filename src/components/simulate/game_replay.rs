//! One game of a roulette simulation, spin by spin.

use rules::{
    random::Seed,
    roulette::{plan::Plan, replay::ReplayedGame},
};
use simulation::seeds::TrialSeeds;
use text::grouped;
use web_sys::Element;
use yew::prelude::*;

use crate::{
    browser::focus,
    components::{
        hooks::LinkHandle,
        parts::{Alert, Chart, ScrollingTable, Stepper},
    },
    link::{AT, PREDICT},
    prediction,
    report::sample_games::game_so_far,
};

#[derive(PartialEq, Properties)]
pub(super) struct GameReplayProps {
    pub plan: Plan,
    /// The seed of the whole run.
    pub seed: Seed,
    pub trial: u64,
    pub file_stem: AttrValue,
    pub caption: AttrValue,
    pub link: LinkHandle,
}

#[component]
pub(super) fn GameReplay(
    &GameReplayProps { ref plan, seed, trial, ref file_stem, ref caption, ref link }: &GameReplayProps,
) -> Html {
    let game = use_memo((plan.clone(), TrialSeeds::of(seed).nth(trial)), |(plan, seed)| {
        ReplayedGame::of(plan, *seed)
    });
    let section = use_node_ref();
    use_effect_with((trial, link.visit), {
        let section = section.clone();
        move |_| {
            focus::on_first(&section, "h2");
            if let Some(section) = section.cast::<Element>() {
                section.scroll_into_view();
            }
        }
    });
    let last = game.spins.len();
    let position = link.position(AT, last);
    let at = link.step_shown(&position, last);
    let figure = game_so_far(&game, at);

    html! {
        <section ref={section} class="panel stack whole">
            <h2 tabindex="-1">{ format!("Trial {}, spin by spin", grouped(trial + 1)) }</h2>
            if let Some(problem) = position.problem {
                <Alert message={problem} />
            }
            <Stepper
                unit="Spin"
                {at}
                {last}
                is_predicting={link.is_on(PREDICT)}
                question={prediction::roulette::next_stake(&game, at)}
                on_move={link.step_setter(AT)}
            />
            <div role="status" aria-label="This spin">{ game.sentence(at) }</div>
            <div class="evidence">
                <Chart
                    figure={figure.clone()}
                    file_stem={format!("{file_stem}-trial-{}", trial + 1)}
                    caption={format!("{caption} Trial {}.", grouped(trial + 1))}
                />
                <div class="tall"><ScrollingTable name="Latest spins" table={figure.data} /></div>
            </div>
        </section>
    }
}
