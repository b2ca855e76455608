//! The row under the dock: other ways to bet, the simulator, the starting bank and the sound.

use rules::roulette::{Opening, Wheel, seat::SeatAction, table::BettingTable};
use text::grouped;
use yew::prelude::*;

use super::use_sound::SoundHandle;
use crate::{
    browser::address,
    components::parts::{Button, Glyph, Look, Menu},
    link::{Link, plan::simulating, roulette::BANK},
};

const USUAL_BANKS: [u64; 6] = [100, 200, 500, 1000, 10_000, 100_000];

/// What can lie over the felt.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cover {
    Racetrack,
    Favourites,
}

impl Cover {
    /// Both place several bets at once, which the classic table does not take.
    pub(super) fn suits(wheel: Wheel) -> bool {
        wheel != Wheel::Classic
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct ExtrasProps {
    pub table: BettingTable,
    /// The new game that the player is being asked about.
    pub proposed: Option<Opening>,
    pub cover: Option<Cover>,
    pub sound: SoundHandle,
    pub link: Link,
    pub on_cover: Callback<Option<Cover>>,
    pub on_action: Callback<SeatAction>,
}

#[component]
pub(super) fn Extras(props: &ExtrasProps) -> Html {
    let &ExtrasProps { ref table, cover, ref sound, ref on_action, .. } = props;
    let opening = table.opening();
    let bets = table.latest_bets();
    let is_on = sound.is_on;
    let simulation = simulating(&bets, table.wheel(), table.shown().chips());
    html! {
        <div class="extras">
            if Cover::suits(table.wheel()) {
                for (own, label) in [(Cover::Racetrack, "Racetrack"), (Cover::Favourites, "Favourites")] {
                    <Button
                        {label}
                        look={Look::OnFelt}
                        is_pressed={cover == Some(own)}
                        on_press={props.on_cover.reform(move |()| (cover != Some(own)).then_some(own))}
                    />
                }
            }
            if bets.is_empty() {
                <Button
                    label="Simulate these bets"
                    look={Look::OnFelt}
                    is_idle=true
                    on_press={on_action.reform(|()| SeatAction::AskForBets)}
                />
            } else {
                <a class="button on-felt" href={address::href(&simulation.framed_like(&props.link))}>
                    { "Simulate these bets" }
                </a>
            }
            if opening.has_choice_of_bank() {
                <StartingBank
                    bank={props.proposed.unwrap_or(opening).bank}
                    on_choose={on_action.reform(move |bank| SeatAction::AskForNewGame(Opening { bank, ..opening }))}
                />
            }
            <Button
                label="Sound"
                look={Look::OnFelt}
                class="sound"
                icon={if is_on { Glyph::Sound } else { Glyph::Muted }}
                is_pressed={is_on}
                on_press={sound.switch.reform(move |()| !is_on)}
            />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct StartingBankProps {
    bank: u64,
    on_choose: Callback<u64>,
}

#[component]
fn StartingBank(&StartingBankProps { bank, ref on_choose }: &StartingBankProps) -> Html {
    let mut banks = USUAL_BANKS.to_vec();
    // A link may name any bank.
    let chosen = banks.binary_search(&bank).unwrap_or_else(|place| {
        banks.insert(place, bank);
        place
    });
    let options: Vec<String> = banks.iter().map(grouped).collect();
    let on_choose = on_choose.reform(move |index: usize| banks[index]);
    html! { <Menu id="starting-bank" label={BANK.label} {options} {chosen} {on_choose} /> }
}
