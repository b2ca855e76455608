//! What the player should know about the saved game.

use std::rc::Rc;

use rules::roulette::session::Notice;
use yew::prelude::*;

use crate::components::parts::{Alert, Button, DownloadButton, Look};

const UNSAVED: &str = "This browser's storage is blocked or full, so the game is not being saved. \
    You can play on until you close this tab.";

#[derive(PartialEq, Properties)]
pub(super) struct NoticesProps {
    pub is_unsaved: bool,
    pub notice: Option<Notice>,
    pub on_discard: Callback<()>,
}

/// A notice floats over the page, so that it never moves the felt. OK moves it under the table.
#[component]
pub(super) fn Notices(NoticesProps { is_unsaved, notice, on_discard }: &NoticesProps) -> Html {
    let is_put_away = use_state_eq(|| false);
    let is_confirming = use_state_eq(|| false);
    let put_away = use_callback(is_put_away.setter(), |(), is_put_away| is_put_away.set(true));
    let discard = {
        let is_confirming = is_confirming.clone();
        let on_discard = on_discard.clone();
        move |()| if *is_confirming { on_discard.emit(()) } else { is_confirming.set(true) }
    };
    use_effect_with((*is_unsaved, notice.clone()), {
        let is_put_away = is_put_away.setter();
        let is_confirming = is_confirming.setter();
        move |_| {
            is_put_away.set(false);
            is_confirming.set(false);
        }
    });

    html! {
        if *is_unsaved || notice.is_some() {
            <div class={classes!("save-notices", (!*is_put_away).then_some("floating"))}>
                if *is_unsaved {
                    <Alert message={UNSAVED} />
                }
                if let Some(notice) = notice {
                    <Alert message={notice.to_string()} />
                }
                if let Some(Notice::KeptAside { text, .. } | Notice::InTheWay { text, .. }) = notice {
                    <SaveDownload label="Download the old save" save={text.clone()} />
                }
                if let Some(Notice::InTheWay { .. }) = notice {
                    <Button
                        label={if *is_confirming { "Yes, discard it for good" } else { "Discard the old save" }}
                        look={Look::Quiet}
                        on_press={discard}
                    />
                }
                if !*is_put_away {
                    <Button label="OK" look={Look::Quiet} on_press={put_away} />
                }
            </div>
        }
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct SaveDownloadProps {
    pub label: AttrValue,
    pub save: Rc<str>,
}

#[component]
pub(super) fn SaveDownload(SaveDownloadProps { label, save }: &SaveDownloadProps) -> Html {
    let text = use_callback(save.clone(), |(), save| save.to_string());
    html! {
        <DownloadButton {label} file_name="roulette-save.txt" media_type="text/plain" {text} />
    }
}
