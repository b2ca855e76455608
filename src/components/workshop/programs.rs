//! The open program's name and arguments, the drafts, and the examples.

use yew::prelude::*;

use super::{
    draft_list::DraftList, opening::FilePicker, share::DownloadFiles,
    use_workbench::WorkbenchHandle,
};
use crate::{
    browser::{files::Picked, scroll},
    components::parts::{Button, Sheet, SheetKind, TextField},
    link::{Link, View, java::task_of},
    text::Keyword,
    workshop::{
        desk::{Action, Edit},
        examples::Example,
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
    // The sheet may be raised over the code, or lie far below it.
    use_effect_with(workbench.desk.generation, |_| {
        SheetKind::Programs.lower();
        scroll::page_to_start();
    });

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
            <DraftList {handle} />
        </Sheet>
    }
}
