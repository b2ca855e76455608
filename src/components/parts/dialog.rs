//! A panel over the page, which holds the focus until it is closed.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub(crate) struct DialogProps {
    /// The id of the heading that names it.
    pub named_by: &'static str,
    pub class: Classes,
    pub is_open: bool,
    pub on_escape: Callback<()>,
    pub children: Html,
}

#[component]
pub(crate) fn Dialog(props: &DialogProps) -> Html {
    let dialog = use_node_ref();
    use_effect_with(props.is_open, {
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
            class={props.class.clone()}
            aria-labelledby={props.named_by}
            oncancel={props.on_escape.reform(|_| ())}
        >
            { props.children.clone() }
        </dialog>
    }
}
