//! Asks before a game in progress is discarded.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use crate::{
    components::parts::{Button, Look},
    roulette::Wheel,
    text::counted,
};

#[derive(PartialEq, Properties)]
pub(super) struct NewGameDialogProps {
    /// The new game's wheel, while the question is open.
    pub wheel: Option<Wheel>,
    pub chips: u64,
    pub on_confirm: Callback<()>,
    pub on_cancel: Callback<()>,
}

#[component]
pub(super) fn NewGameDialog(props: &NewGameDialogProps) -> Html {
    let dialog = use_node_ref();
    use_effect_with(props.wheel.is_some(), {
        let dialog = dialog.clone();
        move |&is_open| {
            let Some(dialog) = dialog.cast::<HtmlDialogElement>() else { return };
            if is_open {
                let _ = dialog.show_modal();
            } else {
                dialog.close();
            }
        }
    });
    html! {
        <dialog ref={dialog} class="panel" aria-labelledby="new-game" oncancel={props.on_cancel.reform(|_| ())}>
            <div class="stack">
                <h2 id="new-game">{ "Leave this game?" }</h2>
                if let Some(wheel) = props.wheel {
                    <p>
                        { format!("A new game on the {wheel} wheel discards the one in progress, ") }
                        { format!("in which you have {}.", counted(props.chips, "chip")) }
                    </p>
                }
                <div class="row">
                    <Button label="Cancel" on_press={&props.on_cancel} />
                    <Button label="Start new game" look={Look::Primary} on_press={&props.on_confirm} />
                </div>
            </div>
        </dialog>
    }
}
