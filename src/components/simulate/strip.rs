//! A run of wins and losses to flip, over the stakes that a system answers it with.

use rules::roulette::{plan::Plan, replay::Spin, strip};
use text::{grouped, listed};
use yew::prelude::*;

use crate::report::felt::compact;

/// Runs of each kind, long enough to show most systems at work.
const FIRST_RUN: [bool; 10] = [false, false, false, false, true, true, true, true, false, true];

#[derive(PartialEq, Properties)]
pub(super) struct StripProps {
    /// None while a setting is refused.
    pub plan: Option<Plan>,
}

#[component]
pub(super) fn Strip(StripProps { plan }: &StripProps) -> Html {
    let wins = use_state_eq(|| FIRST_RUN);
    let spins = plan.as_ref().map(|plan| strip::spins(plan, &*wins));
    let note = match &spins {
        Some(None) => "These bets cannot both win and lose.".into(),
        Some(Some(spins)) if spins.len() < wins.len() => {
            format!("The game ends after spin {}.", spins.len())
        }
        _ => "Flip a result to see what it stakes next.".into(),
    };
    let spins = spins.flatten().unwrap_or_default();
    let stakes: Vec<String> = spins.iter().map(|spin| grouped(spin.stake)).collect();
    let row = |heading: &'static str, figure: fn(&Spin) -> u64| {
        html! {
            <tr>
                <th scope="row">{ heading }</th>
                for index in 0..wins.len() {
                    <td>{ spins.get(index).map_or("–".into(), |spin| compact(figure(spin))) }</td>
                }
            </tr>
        }
    };
    let flip = |index: usize| {
        let wins = wins.clone();
        move |_| {
            let mut flipped = *wins;
            flipped[index] = !flipped[index];
            wins.set(flipped);
        }
    };

    html! {
        <div class="strip">
            <table aria-label="Stakes through these wins and losses">
                <tbody>
                    { row("Stake", |spin| spin.stake) }
                    <tr>
                        <th scope="row">{ "Result" }</th>
                        for (index, &is_win) in wins.iter().enumerate() {
                            <td>
                                <button
                                    type="button"
                                    translate="no"
                                    aria-label={format!("Win spin {}", index + 1)}
                                    aria-pressed={is_win.to_string()}
                                    onclick={flip(index)}
                                >
                                    { if is_win { "W" } else { "L" } }
                                </button>
                            </td>
                        }
                    </tr>
                    { row("Bank", |spin| spin.bank) }
                </tbody>
            </table>
            <p class="hint">{ note }</p>
            <div class="visually-hidden" role="status" aria-label="Stakes">
                { listed(&stakes, "and") }
            </div>
        </div>
    }
}
