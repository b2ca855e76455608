//! Asks before a game is discarded.

use yew::prelude::*;

use crate::components::parts::{Button, Dialog, Look};

#[derive(PartialEq, Properties)]
pub(super) struct NewGameDialogProps {
    /// What would be lost, while the question is open.
    pub question: Option<String>,
    pub on_confirm: Callback<()>,
    pub on_cancel: Callback<()>,
}

#[component]
pub(super) fn NewGameDialog(props: &NewGameDialogProps) -> Html {
    html! {
        <Dialog
            named_by="new-game"
            class="panel"
            is_open={props.question.is_some()}
            on_escape={&props.on_cancel}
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
        </Dialog>
    }
}
