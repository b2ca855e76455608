//! Splits a heavy first drawing into shorter tasks.

use yew::prelude::*;

use crate::components::hooks::use_timeout;

#[derive(PartialEq, Properties)]
pub(crate) struct LaterProps {
    pub milliseconds: u32,
    pub children: Html,
}

/// Holds its children back for a moment, so that the page can paint and answer input first.
#[component]
pub(crate) fn Later(props: &LaterProps) -> Html {
    let is_due = use_state_eq(|| false);
    use_timeout(Some(props.milliseconds), (), {
        let is_due = is_due.setter();
        move || is_due.set(true)
    });
    html! {
        if *is_due {
            { props.children.clone() }
        }
    }
}
