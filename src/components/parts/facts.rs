//! Figures with their names.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub(crate) struct FactsProps {
    pub class: Classes,
    pub facts: Vec<(&'static str, String)>,
    /// Keeps a browser from translating the names.
    #[prop_or_default]
    pub has_code_names: bool,
}

#[component]
pub(crate) fn Facts(FactsProps { class, facts, has_code_names }: &FactsProps) -> Html {
    html! {
        <dl class={class.clone()}>
            for (name, value) in facts {
                <div>
                    <dt translate={has_code_names.then_some("no")}>{ *name }</dt>
                    <dd>{ value }</dd>
                </div>
            }
        </dl>
    }
}
