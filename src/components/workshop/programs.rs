//! The open program's name and arguments, the drafts, and the examples.

use yew::prelude::*;

use super::{opening::FilePicker, share::DownloadFiles, use_workbench::WorkbenchHandle};
use crate::{
    browser::{files::Picked, scroll},
    components::{
        hooks::use_focus_kept,
        parts::{Button, Glyph, Look, Sheet, SheetKind, TextField},
    },
    link::{Link, View, java::task_of},
    text::{Keyword, counted, quoted},
    workshop::{
        desk::{Action, Edit},
        examples::Example,
        workbench::Workbench,
    },
};

#[derive(PartialEq, Properties)]
pub(super) struct ProgramsSheetProps {
    pub handle: WorkbenchHandle,
    pub on_pick: Callback<Picked>,
}

#[component]
pub(super) fn ProgramsSheet(ProgramsSheetProps { handle, on_pick }: &ProgramsSheetProps) -> Html {
    let workbench = handle.read();
    let draft = &workbench.desk.draft;
    let on_edit = handle.on_action().reform(Action::Edit);
    let list = use_focus_kept(workbench.drafts.len(), "button");
    // The sheet may be raised over the code, or lie far below it.
    use_effect_with(draft.id.clone(), |_| {
        SheetKind::Programs.lower();
        scroll::page_to_start();
    });
    let with_id = |id: &String, change: fn(&mut Workbench, &str)| {
        let id = id.clone();
        handle.callback(move |workbench, ()| change(workbench, &id))
    };

    html! {
        <Sheet kind={SheetKind::Programs}>
            <div class="settings">
                <TextField id="draft-name" label="Name of this draft" value={draft.name.clone()} takes_any_text=true on_input={on_edit.reform(Edit::Name)} />
                <TextField id="arguments" label="Arguments for main" value={draft.project.arguments.clone()} takes_any_text=true on_input={on_edit.reform(Edit::Arguments)} />
            </div>
            <div class="row">
                <FilePicker {on_pick} takes_folder=true />
                <DownloadFiles {handle} />
            </div>
            <h3>{ "Start from" }</h3>
            <div class="row" role="group" aria-label="Examples">
                for &example in Example::CHOICES {
                    <Button label={example.label()} on_press={handle.callback(move |workbench, ()| workbench.open_project(example.project()))} />
                }
            </div>
            <h3>{ "Assignments" }</h3>
            <div class="row">
                for (view, task) in View::TABLES.into_iter().filter_map(|view| Some((view, task_of(view)?))) {
                    <a href={task.to_string()}>{ format!("{} assignment", view.table_name()) }</a>
                }
                <a href={Link::to(View::JavaCheck).to_string()}>{ "Check a whole class" }</a>
            </div>
            <h3>{ "Your drafts" }</h3>
            <div ref={list} class="stack">
                if let Some(deleted) = &workbench.deleted {
                    <p class="note row">
                        { format!("{} was deleted.", quoted(deleted.title())) }
                        <Button label="Undo" icon={Glyph::Undo} on_press={handle.callback(|workbench, ()| workbench.undelete())} />
                    </p>
                }
                if workbench.drafts.is_empty() {
                    <p class="hint">{ "A program is saved here as soon as you change it." }</p>
                } else {
                    <ul class="drafts" aria-label="Drafts">
                        for other in workbench.drafts.iter() {
                            <li key={other.id.clone()} aria-current={(other.id == draft.id).then_some("true")}>
                                <Button label={other.title().to_owned()} look={Look::Quiet} on_press={with_id(&other.id, Workbench::open_draft)} />
                                <span class="hint">{ counted(other.project.files.len(), "file") }</span>
                                <Button label={format!("Delete {}", other.title())} look={Look::Quiet} class="icon-only" icon={Glyph::Cross} on_press={with_id(&other.id, Workbench::delete)} />
                            </li>
                        }
                    </ul>
                }
            </div>
        </Sheet>
    }
}
