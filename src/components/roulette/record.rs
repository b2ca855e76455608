//! The game so far: the chart, what the last spin paid, and the ledger.

use std::rc::Rc;

use rules::{
    random::Seed,
    roulette::{Game, ledger},
};
use text::counted;
use yew::prelude::*;

use crate::{
    components::parts::{Chart, CsvButton, Panel, ScrollingTable},
    report::{self, captions, files::game_stem},
};

#[derive(PartialEq, Properties)]
pub(super) struct RecordProps {
    pub game: Rc<Game>,
    pub seed: Seed,
}

#[component]
pub(super) fn Record(&RecordProps { ref game, seed }: &RecordProps) -> Html {
    let file_stem = AttrValue::from(game_stem(game.wheel(), seed));
    let csv = use_callback(game.clone(), |(), game| ledger::csv(game));
    html! {
        if let Some(last) = game.rounds().last() {
            <div class="record">
                <Panel title="Chips against the expected path">
                    <Chart
                        figure={report::game::bank_figure(game)}
                        file_stem={&file_stem}
                        caption={captions::of_game(game, seed)}
                    />
                </Panel>
                <Panel title="What each bet paid">
                    <ScrollingTable
                        name="Bets of the last spin"
                        table={report::game::payouts(last)}
                    />
                </Panel>
                <Panel title="Ledger">
                    <ScrollingTable name="Latest spins" table={report::game::latest_spins(game)} />
                    <div class="row">
                        <CsvButton {file_stem} title="ledger" text={csv} />
                        <span class="hint">
                            { format!("Every bet of {}", counted(game.rounds().len(), "spin")) }
                        </span>
                    </div>
                </Panel>
            </div>
        }
    }
}
