//! The odds of the chips on the felt, and why they cost what they do.

use rules::roulette::{Bets, Wheel};
use yew::prelude::*;

use crate::{components::parts::Facts, report};

#[derive(PartialEq, Properties)]
pub(super) struct SpinOddsProps {
    pub placed: Bets,
    pub wheel: Wheel,
}

#[component]
pub(super) fn SpinOdds(&SpinOddsProps { ref placed, wheel }: &SpinOddsProps) -> Html {
    let is_explained = use_state_eq(|| false);
    let onclick = {
        let is_explained = is_explained.clone();
        move |_| is_explained.set(!*is_explained)
    };
    html! {
        <div class="spin-odds" role="group" aria-label="Odds of this spin">
            <Facts class="odds" facts={report::game::odds(placed, wheel)} />
            <button type="button" class="why" aria-expanded={is_explained.to_string()} {onclick}>
                { "Why?" }
            </button>
            <div class="working" role="status" aria-label="Expected value">
                if *is_explained {
                    for line in report::game::working(placed, wheel) {
                        <p>{ line }</p>
                    }
                }
            </div>
        </div>
    }
}
