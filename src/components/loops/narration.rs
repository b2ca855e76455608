//! What a step did, and the variables after it.

use rules::loops::{
    narration::{sentence, variables},
    walkthrough::Moment,
};
use text::Keyword;
use yew::prelude::*;

use crate::components::parts::Facts;

#[derive(PartialEq, Properties)]
pub(super) struct NarrationProps {
    pub moment: Moment,
    /// Says which loop this is, where there are two.
    pub is_named: bool,
}

#[component]
pub(super) fn Narration(NarrationProps { moment, is_named }: &NarrationProps) -> Html {
    let trace = moment.trace();
    let at = moment.at;
    let name = trace.call.method.keyword();
    html! {
        <div class="narration" data-loop={name}>
            <p class="sentence">
                <b class="phase">
                    if *is_named {
                        { name }{ ": " }
                    }
                    { trace.part_at(at).phase.name() }
                </b>
                { " " }{ sentence(trace, at) }
                if let Some(aside) = moment.walk.aside(at) {
                    { " " }<em>{ aside }</em>
                }
            </p>
            <div aria-live="off" role="group" aria-label="Variables">
                <Facts class="variables" has_code_names=true facts={variables(trace, at)} />
            </div>
        </div>
    }
}
