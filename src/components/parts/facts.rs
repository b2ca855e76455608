//! Figures with their names.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub(crate) struct FactsProps {
    pub class: Classes,
    pub facts: Vec<(&'static str, String)>,
}

#[component]
pub(crate) fn Facts(FactsProps { class, facts }: &FactsProps) -> Html {
    html! {
        <dl class={class.clone()}>
            for (name, value) in facts {
                <div>
                    <dt>{ *name }</dt>
                    <dd>{ value }</dd>
                </div>
            }
        </dl>
    }
}
