//! Splits a heavy first drawing into shorter tasks.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct LaterProps {
    pub milliseconds: u32,
    pub children: Html,
}

/// Holds its children back for a moment, so that the page can paint and answer input first.
#[component]
pub fn Later(props: &LaterProps) -> Html {
    let is_due = use_state_eq(|| false);
    use_effect_with(props.milliseconds, {
        let is_due = is_due.setter();
        move |&milliseconds| {
            let timer = Timeout::new(milliseconds, move || is_due.set(true));
            move || drop(timer)
        }
    });
    if *is_due { props.children.clone() } else { Html::default() }
}
