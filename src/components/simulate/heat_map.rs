//! Where each card lands. Choosing a square offers a trial that made that move.

use yew::prelude::*;

use super::sample::{ReplayOffer, Sample, SampleCsv, SampleFit};
use crate::{
    components::parts::{Chart, Menu},
    report::heat_map::{HeatMap, Move},
};

#[derive(PartialEq, Properties)]
pub(super) struct HeatMapChartProps {
    pub sample: Sample,
    pub cards: usize,
}

#[component]
pub(super) fn HeatMapChart(&HeatMapChartProps { ref sample, cards }: &HeatMapChartProps) -> Html {
    let state = use_state_eq(Move::default);
    let choose = use_callback(state.setter(), |square, state| state.set(square));
    let chosen = state.within(cards);
    let map = HeatMap::of(sample.finding(), cards);
    let places: Vec<String> = (1..=cards).map(|place| place.to_string()).collect();

    html! {
        <>
            <p class="hint">
                { "Each square shows how often a card makes that move, as a multiple of its fair " }
                { "share. Place 1 is the top." }
            </p>
            <Chart
                figure={map.figure(chosen)}
                file_stem={sample.file_stem()}
                caption={sample.caption()}
                on_pick={choose.reform(Move::at)}
            >
                <SampleCsv sample={sample.clone()} />
            </Chart>
            <div class="settings">
                <Menu
                    id="before"
                    label="Place before"
                    options={places.clone()}
                    chosen={chosen.before}
                    on_choose={choose.reform(move |before| Move { before, ..chosen })}
                />
                <Menu
                    id="after"
                    label="Place after"
                    options={places}
                    chosen={chosen.after}
                    on_choose={choose.reform(move |after| Move { after, ..chosen })}
                />
                <ReplayOffer sample={sample.clone()} trial={map.cell(chosen).example} />
                <p class="hint">{ map.sentence(chosen) }</p>
            </div>
            <SampleFit sample={sample.clone()} />
        </>
    }
}
