//! Copy link, and the download that stands in for a link that is too long.

use yew::prelude::*;

use super::use_workbench::WorkbenchHandle;
use crate::{
    browser::{address, export},
    components::parts::{Button, CopyButton, Glyph, Look},
    link::Link,
    workshop::{archive, sharing::LONGEST_LINK},
};

#[derive(PartialEq, Properties)]
pub(super) struct ShareButtonProps {
    pub handle: WorkbenchHandle,
    pub link: Link,
}

#[component]
pub(super) fn ShareButton(ShareButtonProps { handle, link }: &ShareButtonProps) -> Html {
    let epoch = handle.read().desk.epoch;
    let refused_at = use_state_eq(|| None);
    let text = {
        let (handle, link, refused_at) = (handle.clone(), link.clone(), refused_at.setter());
        move |()| {
            let whole = address::absolute(&handle.read().link(&link));
            refused_at.set((whole.len() > LONGEST_LINK).then_some(epoch));
            (whole.len() <= LONGEST_LINK).then_some(whole)
        }
    };
    html! {
        <>
            <CopyButton label="Copy link" icon={Glyph::Link} {text} />
            if *refused_at == Some(epoch) {
                <div class="by-hand alert row" role="alert">
                    { "This program is too long to send as a link. Send its files instead." }
                    <DownloadFiles {handle} />
                </div>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct DownloadFilesProps {
    pub handle: WorkbenchHandle,
}

#[component]
pub(super) fn DownloadFiles(DownloadFilesProps { handle }: &DownloadFilesProps) -> Html {
    let handle = handle.clone();
    let on_press = move |()| {
        let draft = handle.read().desk.draft.clone();
        // Writing a zip to memory fails only if two files have one name, which no project's do.
        if let Ok((name, bytes)) = archive::download(draft.title(), &draft.project) {
            export::download(&name, "application/octet-stream", &bytes);
        }
    };
    html! { <Button label="Download files" look={Look::Quiet} icon={Glyph::Download} {on_press} /> }
}
