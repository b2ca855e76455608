//! A card with a heading.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub(crate) struct PanelProps {
    pub title: AttrValue,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

#[component]
pub(crate) fn Panel(PanelProps { title, class, children }: &PanelProps) -> Html {
    html! {
        <section class={classes!("panel", "stack", class.clone())}>
            <h2>{ title }</h2>
            { children.clone() }
        </section>
    }
}
