//! A control that is on or off.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub(crate) struct SwitchProps {
    pub label: AttrValue,
    pub is_on: bool,
    pub on_change: Callback<bool>,
}

#[component]
pub(crate) fn Switch(&SwitchProps { ref label, is_on, ref on_change }: &SwitchProps) -> Html {
    html! {
        <button
            type="button"
            class="switch"
            role="switch"
            aria-checked={is_on.to_string()}
            onclick={on_change.reform(move |_| !is_on)}
        >
            { label }
        </button>
    }
}
