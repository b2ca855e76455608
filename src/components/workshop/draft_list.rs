//! The drafts, and all that has been deleted and can be brought back.

use yew::prelude::*;

use super::use_workbench::WorkbenchHandle;
use crate::{
    browser::{draft_database::format_time, export},
    components::{
        hooks::use_focus_kept,
        parts::{Button, Dialog, Glyph, Look},
    },
    text::{counted, listed, quoted},
    workshop::{
        backup,
        desk::{Action, Edit},
        draft::Draft,
        workbench::Workbench,
    },
};

#[derive(PartialEq, Properties)]
pub(super) struct DraftListProps {
    pub handle: WorkbenchHandle,
}

/// A callback that does something to one draft.
pub(super) fn on_draft(
    handle: &WorkbenchHandle,
    draft: &Draft,
    change: fn(&mut Workbench, &str),
) -> Callback<()> {
    let id = draft.id.clone();
    handle.callback(move |workbench, ()| change(workbench, &id))
}

fn details(draft: &Draft) -> String {
    format!("{} · {}", counted(draft.project.files.len(), "file"), format_time(draft.changed))
}

#[component]
pub(super) fn DraftList(DraftListProps { handle }: &DraftListProps) -> Html {
    let workbench = handle.read();
    let drafts = workbench.drafts.kept();
    let open = &workbench.desk.draft;
    let list = use_focus_kept(
        (drafts.len(), workbench.drafts.deleted().len(), open.removed.len()),
        "button",
    );
    html! {
        <div ref={list} class="stack">
            if let Some(deleted) = workbench.last_deleted() {
                <p class="note row">
                    { format!("{} was deleted.", quoted(deleted.title())) }
                    <Button label="Undo" icon={Glyph::Undo} on_press={on_draft(handle, deleted, Workbench::restore)} />
                </p>
            }
            if drafts.is_empty() {
                <p class="hint">{ "A program is saved here as soon as you change it." }</p>
            } else {
                <ul class="drafts" aria-label="Drafts">
                    for draft in &drafts {
                        <li key={draft.id.clone()} aria-current={(draft.id == open.id).then_some("true")}>
                            <Button label={draft.title().to_owned()} look={Look::Quiet} on_press={on_draft(handle, draft, Workbench::open_draft)} />
                            <span class="hint">{ details(draft) }</span>
                            <Button label={format!("Delete {}", draft.title())} look={Look::Quiet} class="icon-only" icon={Glyph::Cross} on_press={on_draft(handle, draft, Workbench::delete)} />
                        </li>
                    }
                </ul>
                <div class="row backup">
                    <SaveAllDrafts {handle} />
                    <p class="hint">
                        { "Do this before a break, or to change computer: Safari deletes drafts after a week without a visit, and any browser does when its data is cleared. Open files brings them back." }
                    </p>
                </div>
            }
            if workbench.drafts.unreadable > 0 {
                <p class="hint">
                    { format!("Not shown, and left alone: {} that this version of the site cannot read.", counted(workbench.drafts.unreadable, "draft")) }
                </p>
            }
            <DeletedList {handle} />
        </div>
    }
}

#[component]
fn DeletedList(DraftListProps { handle }: &DraftListProps) -> Html {
    let is_asking = use_state_eq(|| false);
    let workbench = handle.read();
    let drafts = workbench.drafts.deleted();
    let files = &workbench.desk.draft.removed;
    if drafts.is_empty() && files.is_empty() {
        return Html::default();
    }
    let asking = |now| {
        let is_asking = is_asking.setter();
        Callback::from(move |()| is_asking.set(now))
    };
    let erase = {
        let close = asking(false);
        let erase = handle.callback(|workbench, ()| workbench.erase_for_good());
        move |()| {
            close.emit(());
            erase.emit(());
        }
    };
    let counts = [(drafts.len(), "deleted draft"), (files.len(), "removed file")];
    let doomed: Vec<_> = counts
        .into_iter()
        .filter(|&(count, _)| count > 0)
        .map(|(count, noun)| counted(count, noun))
        .collect();
    html! {
        <>
            <h3>{ "Deleted" }</h3>
            <ul class="drafts" aria-label="Deleted">
                for (index, file) in files.iter().enumerate().rev() {
                    <li key={format!("{index} {}", file.name)}>
                        <Button label={format!("Bring back {}", file.name)} look={Look::Quiet} on_press={handle.doing(Action::Edit(Edit::RestoreFile(index)))} />
                        <span class="hint">{ format!("{} of this program", counted(file.text.lines().count(), "line")) }</span>
                    </li>
                }
                for draft in &drafts {
                    <li key={draft.id.clone()}>
                        <Button label={format!("Bring back {}", draft.title())} look={Look::Quiet} on_press={on_draft(handle, draft, Workbench::restore)} />
                        <span class="hint">{ details(draft) }</span>
                    </li>
                }
            </ul>
            <div class="row">
                <Button label="Erase these for good" look={Look::Quiet} on_press={asking(true)} />
            </div>
            <Dialog named_by="erase" class="panel" is_open={*is_asking} on_escape={asking(false)}>
                <div class="stack">
                    <h2 id="erase">{ "Erase for good?" }</h2>
                    <p>{ format!("There will be no way to bring back {}.", listed(&doomed, "and")) }</p>
                    <div class="row">
                        <Button label="Cancel" on_press={asking(false)} />
                        <Button label="Erase" look={Look::Primary} on_press={erase} />
                    </div>
                </div>
            </Dialog>
        </>
    }
}

#[component]
pub(super) fn SaveAllDrafts(DraftListProps { handle }: &DraftListProps) -> Html {
    let on_press = handle.callback(|workbench, ()| {
        let file = backup::write(&workbench.drafts.kept());
        export::download(backup::FILE_NAME, "application/json", file.as_bytes());
        workbench.settle_backup();
    });
    html! { <Button label="Save all drafts to a file" icon={Glyph::Download} {on_press} /> }
}
