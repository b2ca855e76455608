//! A switch for each common mistake of a loop.

use rules::loops::{LoopCall, Mistake};
use text::Keyword;
use yew::prelude::*;

use super::Switch;

#[derive(PartialEq, Properties)]
pub(crate) struct MistakeSwitchesProps {
    pub call: LoopCall,
    pub on_change: Callback<Vec<Mistake>>,
}

#[component]
pub(crate) fn MistakeSwitches(
    MistakeSwitchesProps { call, on_change }: &MistakeSwitchesProps,
) -> Html {
    let toggle = |mistake| {
        let mistakes = call.mistakes_toggling(mistake);
        on_change.reform(move |_| mistakes.clone())
    };
    html! {
        <fieldset class="switches">
            <legend>{ "Common mistakes" }</legend>
            <div>
                for &mistake in call.method.mistakes() {
                    <Switch
                        label={mistake.label()}
                        is_on={call.makes(mistake)}
                        on_change={toggle(mistake)}
                    />
                }
            </div>
        </fieldset>
    }
}
