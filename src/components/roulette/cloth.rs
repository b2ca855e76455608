//! Where bets are chosen: the felt, or what lies over it.

use rules::roulette::{
    seat::SeatAction,
    table::{BettingTable, FeltEdit},
};
use text::Keyword;
use yew::prelude::*;

use super::{extras::Cover, favourites::FavouriteList, felt::Felt, racetrack::Racetrack};

#[derive(PartialEq, Properties)]
pub(super) struct ClothProps {
    pub table: BettingTable,
    pub on_action: Callback<SeatAction>,
    #[prop_or_default]
    pub cover: Option<Cover>,
    #[prop_or_default]
    pub on_cover: Callback<Option<Cover>>,
}

/// A covered felt keeps its room, so that no control moves.
#[component]
pub(super) fn Cloth(ClothProps { table, on_action, cover, on_cover }: &ClothProps) -> Html {
    let wheel = table.wheel();
    let result = table.round_on_show();
    let place_favourite = {
        let on_action = on_action.clone();
        let on_cover = on_cover.clone();
        move |bets| {
            on_action.emit(SeatAction::PlaceAll(bets));
            on_cover.emit(None);
        }
    };
    html! {
        <div class={classes!("felt-holder", cover.map(|_| "covered"))}>
            <Felt
                key={wheel.keyword()}
                {wheel}
                placed={table.placed().clone()}
                result={result.cloned()}
                on_press={on_action.reform(SeatAction::Press)}
                on_remove={on_action.reform(|bet| SeatAction::Edit(FeltEdit::Remove(bet)))}
            />
            if *cover == Some(Cover::Racetrack) {
                <Racetrack
                    {wheel}
                    placed={table.placed().clone()}
                    ball={result.map(|round| round.pocket)}
                    on_call={on_action.reform(SeatAction::Call)}
                />
            } else if *cover == Some(Cover::Favourites) {
                <FavouriteList {wheel} bets={table.latest_bets()} on_place={place_favourite} />
            }
        </div>
    }
}
