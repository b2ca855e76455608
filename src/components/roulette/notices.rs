//! What the player should know about the saved game.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    components::parts::{Alert, DownloadButton},
    link::{Link, View},
    random::Seed,
    roulette::{STARTING_CHIPS, session::Notice},
};

const UNSAVED: &str = "This browser's storage is blocked or full, so the game is not being saved. \
    You can play on until you close this tab.";

#[derive(PartialEq, Properties)]
pub(super) struct NoticesProps {
    pub replay_seed: Option<Seed>,
    pub is_unsaved: bool,
    pub notice: Option<Notice>,
}

#[component]
pub(super) fn Notices(NoticesProps { replay_seed, is_unsaved, notice }: &NoticesProps) -> Html {
    html! {
        <div class="notices">
            if let Some(seed) = replay_seed {
                <p class="note">
                    { format!("This is a replay of seed {seed}, from {STARTING_CHIPS} chips. It is not saved. ") }
                    <a href={Link::to(View::Roulette).to_string()}>{ "Go to your own game" }</a>
                </p>
            }
            if *is_unsaved {
                <Alert message={UNSAVED} />
            }
            if let Some(notice) = notice {
                <Alert message={notice.to_string()} />
            }
            if let Some(Notice::KeptAside { text, .. }) = notice {
                <SaveDownload label="Download the old save" save={text.clone()} />
            }
        </div>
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
    html! { <DownloadButton {label} file_name="roulette-save.txt" media_type="text/plain" {text} /> }
}
