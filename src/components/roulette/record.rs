//! The game so far: the chart, what the last spin paid, and the ledger.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    components::parts::{Chart, CsvButton, Panel, ScrollingTable},
    report,
    roulette::{Game, ledger},
    text::counted,
};

#[derive(PartialEq, Properties)]
pub(super) struct RecordProps {
    pub game: Rc<Game>,
    /// How the names of its files begin.
    pub file_stem: AttrValue,
}

#[component]
pub(super) fn Record(RecordProps { game, file_stem }: &RecordProps) -> Html {
    let csv = use_callback(game.clone(), |(), game| ledger::csv(game));
    html! {
        if let Some(last) = game.rounds().last() {
            <div class="record">
                <Panel title="Chips against the expected path">
                    <Chart figure={report::game::bank_figure(game)} {file_stem} />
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
