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
    pub shows_more: bool,
    pub on_call: Callback<DeckCall>,
    pub on_more: Callback<bool>,
}

#[component]
pub(super) fn Methods(
    &MethodsProps { ref refusal, shows_more, ref on_call, ref on_more }: &MethodsProps,
) -> Html {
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
                    <Button
                        {label}
                        class={classes!((call != DeckCall::Shuffle).then_some("further"))}
                        on_press={on_call.reform({
                            let call = call.clone();
                            move |()| call.clone()
                        })}
                    />
                }
                <Button
                    label="More controls"
                    class="more"
                    is_pressed={shows_more}
                    on_press={on_more.reform(move |()| !shows_more)}
                />
            </div>
            if let Some(refusal) = refusal {
                <Alert message={refusal.clone()} />
            }
        </Panel>
    }
}
