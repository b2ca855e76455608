//! A sample's bars under its exact distribution. Choosing a bar offers a trial that landed in it.

use yew::prelude::*;

use super::sample::{ReplayOffer, SampleCsv, SampleFit, SampleProps};
use crate::{
    components::parts::{Chart, Menu},
    report::histogram::Histogram,
};

#[component]
pub(super) fn HistogramChart(SampleProps { sample }: &SampleProps) -> Html {
    // An outcome and not a bar, because the bars change as the sample grows.
    let chosen_outcome = use_state_eq(|| None::<f64>);
    let choose = use_callback(chosen_outcome.setter(), |outcome, chosen| chosen.set(Some(outcome)));

    let histogram = Histogram::in_run(&sample.run, sample.index);
    let chosen_bar = chosen_outcome.map(|outcome| histogram.bars.nearest(outcome));
    let offered_bar = chosen_bar.unwrap_or_else(|| histogram.bars.tallest());
    let bars = histogram.bars.clone();

    html! {
        <>
            <Chart
                figure={histogram.figure(chosen_bar)}
                file_stem={sample.file_stem()}
                caption={sample.caption()}
                on_pick={choose.reform(|(outcome, _)| outcome)}
            >
                <SampleCsv sample={sample.clone()} />
            </Chart>
            <div class="settings">
                <Menu
                    id={format!("bar-{}", sample.index)}
                    label="Choose a bar"
                    options={histogram.bar_names()}
                    chosen={offered_bar}
                    on_choose={choose.reform(move |index| bars.middle(index))}
                />
                <ReplayOffer
                    sample={sample.clone()}
                    trial={histogram.bars.rows[offered_bar].example}
                />
            </div>
            <SampleFit sample={sample.clone()} />
        </>
    }
}
