//! The player's chips, at the table and beside the console.

use text::grouped;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub(super) struct BankProps {
    pub chips: u64,
    /// What goes under the figure.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub(super) fn Bank(BankProps { chips, children }: &BankProps) -> Html {
    let figure = grouped(chips);
    let style = format!("--characters:{}", figure.len());
    html! {
        <div class="bank">
            <span aria-hidden="true">{ "Chips" }</span>
            <div class="total" role="status" aria-label="Chips" translate="no" {style}>
                { figure }
            </div>
            { children.clone() }
        </div>
    }
}
