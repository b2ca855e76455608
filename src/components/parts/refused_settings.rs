//! What stands in place of a run whose settings are refused.

use yew::prelude::*;

use crate::link::Problems;

#[derive(PartialEq, Properties)]
pub(crate) struct RefusedSettingsProps {
    pub problems: Problems,
}

/// The settings may be out of sight, so their messages are repeated here, without being spoken again.
#[component]
pub(crate) fn RefusedSettings(RefusedSettingsProps { problems }: &RefusedSettingsProps) -> Html {
    html! {
        <div class="stack">
            <p class="lead">{ "A setting needs mending first." }</p>
            for message in problems.all() {
                <p class="hint">{ message }</p>
            }
        </div>
    }
}
