//! A message in which code stands between backticks.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub(super) struct SentenceProps {
    pub text: AttrValue,
}

#[component]
pub(super) fn Sentence(SentenceProps { text }: &SentenceProps) -> Html {
    html! {
        for (index, piece) in text.split('`').enumerate() {
            if index % 2 == 0 {
                { piece }
            } else {
                <code translate="no">{ piece }</code>
            }
        }
    }
}
