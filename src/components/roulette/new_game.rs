//! Asks before a game in progress is discarded.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use crate::{
    components::parts::{button, group, tag},
    roulette::Wheel,
    text::counted,
};

#[derive(PartialEq, Properties)]
pub struct NewGameProps {
    /// The new game's wheel, while the question is open.
    pub wheel: Option<Wheel>,
    pub chips: u64,
    pub on_answer: Callback<bool>,
}

#[component]
pub fn NewGameDialog(props: &NewGameProps) -> Html {
    let dialog = use_node_ref();
    use_effect_with(props.wheel.is_some(), {
        let dialog = dialog.clone();
        move |&is_open| match dialog.cast::<HtmlDialogElement>() {
            Some(dialog) if is_open => drop(dialog.show_modal()),
            Some(dialog) => dialog.close(),
            None => {}
        }
    });
    let question = props.wheel.map(|wheel| {
        format!(
            "A new game on the {wheel} wheel discards the one in progress, in which you have {}.",
            counted(props.chips, "chip")
        )
    });
    html! {
        <dialog ref={dialog} class="panel" aria-labelledby="new-game" oncancel={props.on_answer.reform(|_| false)}>
            <div class="stack">
                <h2 id="new-game">{ "Leave this game?" }</h2>
                { tag("p", "", question.unwrap_or_default()) }
                { group("div", "row", [
                    button("Cancel", "", props.on_answer.reform(|()| false)),
                    button("Start new game", "primary", props.on_answer.reform(|()| true)),
                ]) }
            </div>
        </dialog>
    }
}
