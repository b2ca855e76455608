//! A button that puts text on the clipboard, or failing that shows it to be copied by hand.

use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::{Alert, Button, Glyph, Look};
use crate::{browser::export, components::hooks::use_timeout};

const TOAST_MILLISECONDS: u32 = 2500;

#[derive(PartialEq)]
enum CopyState {
    Waiting,
    Copied,
    Failed { text: AttrValue },
}

#[derive(PartialEq, Properties)]
pub(crate) struct CopyButtonProps {
    pub label: AttrValue,
    pub icon: Glyph,
    /// Makes the text, when it is asked for. With none, nothing is copied.
    pub text: Callback<(), Option<String>>,
}

#[component]
pub(crate) fn CopyButton(CopyButtonProps { label, icon, text }: &CopyButtonProps) -> Html {
    let state = use_state_eq(|| CopyState::Waiting);
    let is_copied = *state == CopyState::Copied;
    use_timeout(is_copied.then_some(TOAST_MILLISECONDS), (), {
        let state = state.setter();
        move || state.set(CopyState::Waiting)
    });
    let on_press = {
        let text = text.clone();
        let state = state.setter();
        move |()| {
            let (Some(text), state) = (text.emit(()), state.clone()) else { return };
            spawn_local(async move {
                if export::copy(&text).await {
                    state.set(CopyState::Copied);
                } else {
                    state.set(CopyState::Failed { text: text.into() });
                }
            });
        }
    };
    let select_all =
        |event: FocusEvent| event.target_unchecked_into::<HtmlTextAreaElement>().select();

    html! {
        <>
            <div class="copy">
                <Button {label} look={Look::Quiet} icon={*icon} {on_press} />
                <div class="toast" role="status" aria-label="Clipboard">
                    if is_copied {
                        { "Copied" }
                    }
                </div>
            </div>
            if let CopyState::Failed { text } = &*state {
                <div class="by-hand stack">
                    <Alert
                        message="This browser keeps its clipboard closed. Copy from here instead."
                    />
                    <textarea
                        readonly=true
                        aria-label="Text to copy"
                        value={text}
                        onfocus={select_all}
                    />
                </div>
            }
        </>
    }
}
