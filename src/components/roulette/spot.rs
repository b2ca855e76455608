//! One place on the felt that takes a bet.

use rules::roulette::{Bet, BetKind, Outside, grid::GridArea, layout::Spot};
use text::Keyword;
use yew::prelude::*;

use super::chip::chip_classes;
use crate::report::felt::{compact, printed_name, spoken_name};

#[derive(PartialEq, Properties)]
pub(super) struct SpotButtonProps {
    pub index: usize,
    pub spot: Spot,
    pub stake: u64,
    pub won: u64,
    pub has_ball: bool,
    pub is_lit: bool,
    pub is_tab_stop: bool,
}

#[component]
pub(super) fn SpotButton(props: &SpotButtonProps) -> Html {
    let &SpotButtonProps { spot, stake, won, .. } = props;
    let bet = spot.bet;
    let flat = GridArea::flat(spot);
    let folded = GridArea::folded(spot);
    let name = spoken_name(bet, stake);
    let class = classes!(
        "spot",
        shape(bet),
        flat.is_topmost().then_some("topmost"),
        props.is_lit.then_some("lit"),
        props.has_ball.then_some("has-ball")
    );
    html! {
        <button
            type="button"
            {class}
            style={format!("--flat:{flat};--folded:{folded}")}
            data-spot={props.index.to_string()}
            tabindex={if props.is_tab_stop { "0" } else { "-1" }}
            aria-label={name.clone()}
            title={name}
        >
            <span class="print">{ printed_name(bet) }</span>
            if stake > 0 {
                <span class={chip_classes(stake)}>{ compact(stake) }</span>
            }
            if won > 0 {
                <span class="winnings">{ format!("+{}", compact(won)) }</span>
            }
        </button>
    }
}

fn shape(bet: Bet) -> Classes {
    if let Some(pocket) = bet.straight() {
        return classes!("number", bet.wheel().color(pocket).keyword());
    }
    match bet.kind() {
        BetKind::Outside(Outside::Column(_)) => classes!("column"),
        BetKind::Outside(Outside::Dozen(_)) => classes!("dozen"),
        BetKind::Outside(Outside::Color(color)) => classes!("even-money", color.keyword()),
        BetKind::Outside(_) => classes!("even-money"),
        _ => classes!("line"),
    }
}
