//! Radio buttons that look like one control.

use text::Keyword;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub(crate) struct ChoicesProps<T: Keyword> {
    /// It also names the group, so no two on a screen may share one.
    pub legend: &'static str,
    pub chosen: T,
    pub on_choose: Callback<T>,
}

#[component]
pub(crate) fn Choices<T: Keyword>(props: &ChoicesProps<T>) -> Html {
    html! {
        <fieldset class="choices">
            <legend>{ props.legend }</legend>
            <div>
                for &choice in T::CHOICES {
                    <label>
                        <input
                            type="radio"
                            name={props.legend}
                            value={choice.keyword()}
                            checked={choice == props.chosen}
                            onchange={props.on_choose.reform(move |_| choice)}
                        />
                        { choice.label() }
                    </label>
                }
            </div>
        </fieldset>
    }
}
