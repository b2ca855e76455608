//! Asks before a game is discarded.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use crate::components::parts::{Button, Look};

#[derive(PartialEq, Properties)]
pub(super) struct NewGameDialogProps {
    /// What would be lost, while the question is open.
    pub question: Option<String>,
    pub on_confirm: Callback<()>,
    pub on_cancel: Callback<()>,
}

#[component]
pub(super) fn NewGameDialog(props: &NewGameDialogProps) -> Html {
    let dialog = use_node_ref();
    use_effect_with(props.question.is_some(), {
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
        <dialog
            ref={dialog}
            class="panel"
            aria-labelledby="new-game"
            oncancel={props.on_cancel.reform(|_| ())}
        >
            <div class="stack">
                <h2 id="new-game">{ "Leave this game?" }</h2>
                <p>{ props.question.clone() }</p>
                <div class="row">
                    <Button label="Cancel" on_press={&props.on_cancel} />
                    <Button
                        label="Start new game"
                        look={Look::Primary}
                        on_press={&props.on_confirm}
                    />
                </div>
            </div>
        </dialog>
    }
}
