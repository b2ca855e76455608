//! A control for each of the deck's methods.

use rules::deck::call::DeckCall;
use yew::prelude::*;

use crate::components::parts::{Alert, Button, Panel, TextField};

const METHODS: [(&str, DeckCall); 7] = [
    ("Take top card", DeckCall::TakeTopCard),
    ("Shuffle", DeckCall::Shuffle),
    ("Riffle", DeckCall::Riffle),
    ("Naive shuffle", DeckCall::NaiveShuffle),
    ("Add a deck", DeckCall::AddDeck),
    ("Cards left", DeckCall::CardsLeft),
    ("New deck", DeckCall::New),
];

#[derive(PartialEq, Properties)]
pub(super) struct MethodsProps {
    /// Why the last call was refused, if it was.
    pub refusal: Option<String>,
    pub on_call: Callback<DeckCall>,
}

#[component]
pub(super) fn Methods(MethodsProps { refusal, on_call }: &MethodsProps) -> Html {
    let count = use_state_eq(|| String::from("5"));
    let on_input = use_callback(count.setter(), |text, count| count.set(text));
    let deal = DeckCall::deal(&count);
    let problem = deal.as_ref().err().map(ToString::to_string);
    let onsubmit = {
        let on_call = on_call.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            if let Ok(call) = &deal {
                on_call.emit(call.clone());
            }
        }
    };

    html! {
        <Panel title="Call a method" class="calling">
            <form class="settings" {onsubmit}>
                <TextField
                    id="count"
                    label="Cards to deal"
                    value={(*count).clone()}
                    {problem}
                    {on_input}
                />
                <button class="button primary">{ "Deal" }</button>
            </form>
            <div class="methods">
                for (label, call) in METHODS {
                    <Button {label} on_press={on_call.reform(move |()| call.clone())} />
                }
            </div>
            if let Some(refusal) = refusal {
                <Alert message={refusal.clone()} />
            }
        </Panel>
    }
}
