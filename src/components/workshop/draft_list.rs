//! The drafts, and all that has been deleted and can be brought back.

use std::rc::Rc;

use text::{counted, listed, quoted};
use yew::prelude::*;

use super::use_workshop::{Dispatcher, doing};
use crate::{
    browser::{draft_database::format_time, export},
    components::{
        hooks::use_own_focus_kept,
        parts::{Button, Dialog, Glyph, Look},
    },
    workshop::{
        backup,
        draft::Draft,
        open_program::{Action, Edit},
        state::WorkshopState,
    },
};

#[derive(Clone, PartialEq)]
pub(super) struct ListedDrafts {
    kept: Vec<DraftRow>,
    deleted: Vec<DraftRow>,
    last_deleted: Option<DraftRow>,
    open_id: String,
    /// The name and the number of lines of each of the open draft's.
    removed_files: Vec<(String, usize)>,
    unreadable: usize,
}

#[derive(Clone, PartialEq)]
struct DraftRow {
    id: String,
    title: String,
    files: usize,
    /// To the minute, which is all that is shown.
    changed: f64,
}

impl ListedDrafts {
    pub(super) fn of(workshop: &WorkshopState) -> ListedDrafts {
        let open = &workshop.program.draft;
        ListedDrafts {
            kept: workshop.drafts.kept().into_iter().map(DraftRow::of).collect(),
            deleted: workshop.drafts.deleted().into_iter().map(DraftRow::of).collect(),
            last_deleted: workshop.last_deleted().map(DraftRow::of),
            open_id: open.id.clone(),
            removed_files: open
                .removed
                .iter()
                .map(|file| (file.name.clone(), file.text.lines().count()))
                .collect(),
            unreadable: workshop.drafts.unreadable,
        }
    }
}

impl DraftRow {
    fn of(draft: &Rc<Draft>) -> DraftRow {
        DraftRow {
            id: draft.id.clone(),
            title: draft.title().to_owned(),
            files: draft.project.files.len(),
            changed: draft.minute_changed(),
        }
    }

    fn details(&self) -> String {
        format!("{} · {}", counted(self.files, "file"), format_time(self.changed))
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct DraftListProps {
    pub drafts: ListedDrafts,
    pub dispatcher: Dispatcher,
    pub on_action: Callback<Action>,
    /// Called when a draft has been chosen.
    #[prop_or_default]
    pub on_opened: Callback<()>,
    /// What stands under the drafts, if there are any.
    #[prop_or_default]
    pub children: Html,
}

/// A callback that does something to the draft with this id.
pub(super) fn on_draft(
    dispatcher: &Dispatcher,
    id: &str,
    change: fn(&mut WorkshopState, &str),
) -> Callback<()> {
    let id = id.to_owned();
    dispatcher.callback(move |workshop, ()| change(workshop, &id))
}

#[component]
pub(super) fn DraftList(props: &DraftListProps) -> Html {
    let DraftListProps { drafts, dispatcher, on_action, on_opened, children } = props;
    let opening = |id: &str| {
        let open = on_draft(dispatcher, id, WorkshopState::open_draft);
        on_opened.reform(move |()| open.emit(()))
    };
    let list = use_own_focus_kept(
        (drafts.kept.len(), drafts.deleted.len(), drafts.removed_files.len()),
        "button",
    );
    html! {
        <div ref={list} class="stack">
            if let Some(deleted) = &drafts.last_deleted {
                <p class="note row">
                    { format!("{} was deleted.", quoted(&deleted.title)) }
                    <Button label="Undo" icon={Glyph::Undo} on_press={on_draft(dispatcher, &deleted.id, WorkshopState::restore)} />
                </p>
            }
            if drafts.kept.is_empty() {
                <p class="hint">{ "A draft is saved here as soon as you change it." }</p>
            } else {
                <ul class="drafts" aria-label="Drafts">
                    for draft in &drafts.kept {
                        <li key={draft.id.clone()} aria-current={(draft.id == drafts.open_id).then_some("true")}>
                            <Button label={draft.title.clone()} look={Look::Quiet} on_press={opening(&draft.id)} />
                            <span class="hint">{ draft.details() }</span>
                            <Button label={format!("Delete {}", draft.title)} look={Look::Quiet} class="icon-only" icon={Glyph::Cross} on_press={on_draft(dispatcher, &draft.id, WorkshopState::delete)} />
                        </li>
                    }
                </ul>
                { children.clone() }
            }
            if drafts.unreadable > 0 {
                <p class="hint">
                    { format!("Not shown, and left alone: {} that this version of the site cannot read.", counted(drafts.unreadable, "draft")) }
                </p>
            }
            <DeletedList drafts={drafts.clone()} {dispatcher} {on_action} />
        </div>
    }
}

#[component]
fn DeletedList(DraftListProps { drafts, dispatcher, on_action, .. }: &DraftListProps) -> Html {
    let is_asking = use_state_eq(|| false);
    let ListedDrafts { deleted: drafts, removed_files: files, .. } = drafts;
    if drafts.is_empty() && files.is_empty() {
        return Html::default();
    }
    let asking = |now| {
        let is_asking = is_asking.setter();
        Callback::from(move |()| is_asking.set(now))
    };
    let erase = {
        let close = asking(false);
        let erase = dispatcher.callback(|workshop, ()| workshop.erase_for_good());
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
                for (index, (name, lines)) in files.iter().enumerate().rev() {
                    <li key={format!("{index} {name}")}>
                        <Button label={format!("Bring back {name}")} look={Look::Quiet} on_press={doing(on_action, Action::Edit(Edit::RestoreFile(index)))} />
                        <span class="hint">{ format!("{} of the open draft", counted(*lines, "line")) }</span>
                    </li>
                }
                for draft in drafts {
                    <li key={draft.id.clone()}>
                        <Button label={format!("Bring back {}", draft.title)} look={Look::Quiet} on_press={on_draft(dispatcher, &draft.id, WorkshopState::restore)} />
                        <span class="hint">{ draft.details() }</span>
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

#[derive(PartialEq, Properties)]
pub(super) struct SaveAllDraftsProps {
    pub dispatcher: Dispatcher,
}

#[component]
pub(super) fn SaveAllDrafts(SaveAllDraftsProps { dispatcher }: &SaveAllDraftsProps) -> Html {
    let on_press = dispatcher.callback(|workshop, ()| {
        let file = backup::write(&workshop.drafts.kept());
        export::download(backup::FILE_NAME, "application/json", file.as_bytes());
        workshop.settle_backup();
    });
    html! { <Button label="Save all drafts to a file" icon={Glyph::Download} {on_press} /> }
}
