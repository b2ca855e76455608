//! Copy link, and the download that stands in for a link that is too long.

use java_protocol::Epoch;
use project::archive;
use text::InputError;
use yew::prelude::*;

use super::use_workshop::Dispatcher;
use crate::{
    browser::{address, export},
    components::parts::{Button, CopyButton, Glyph, Look},
    link::Link,
    workshop::{sharing::require_length, state::WorkshopState},
};

#[derive(PartialEq, Properties)]
pub(super) struct ShareButtonProps {
    /// A refusal holds only until this changes.
    pub epoch: Epoch,
    pub dispatcher: Dispatcher,
    pub link: Link,
}

#[component]
pub(super) fn ShareButton(
    &ShareButtonProps { epoch, ref dispatcher, ref link }: &ShareButtonProps,
) -> Html {
    let refusal = use_state_eq(|| None);
    let text = {
        let dispatcher = dispatcher.clone();
        let link = link.clone();
        let refusal = refusal.setter();
        move |()| {
            let whole = whole_link(&dispatcher.read(), &link);
            refusal.set(whole.clone().err().map(|why| (epoch, why)));
            whole.ok()
        }
    };
    html! {
        <>
            <CopyButton label="Copy link" icon={Glyph::Link} {text} />
            if let Some((_, why)) = refusal.as_ref().filter(|(refused_at, _)| *refused_at == epoch) {
                <div class="by-hand alert row" role="alert">
                    { format!("{why} Send its files instead.") }
                    <DownloadFiles {dispatcher} />
                </div>
            }
        </>
    }
}

fn whole_link(workshop: &WorkshopState, current: &Link) -> Result<String, InputError> {
    let whole = address::absolute(&workshop.link(current)?);
    require_length(&whole)?;
    Ok(whole)
}

#[derive(PartialEq, Properties)]
pub(super) struct DownloadFilesProps {
    pub dispatcher: Dispatcher,
}

#[component]
pub(super) fn DownloadFiles(DownloadFilesProps { dispatcher }: &DownloadFilesProps) -> Html {
    let dispatcher = dispatcher.clone();
    let on_press = move |()| {
        let draft = dispatcher.read().program.draft.clone();
        let (name, bytes) = archive::download(draft.title(), &draft.project);
        export::download(&name, "application/octet-stream", &bytes);
    };
    html! { <Button label="Download files" look={Look::Quiet} icon={Glyph::Download} {on_press} /> }
}
