//! The open program's name and arguments, the drafts, and the examples.

use project::examples::Example;
use text::Keyword;
use yew::prelude::*;

use super::{
    draft_list::{DraftList, ListedDrafts, SaveAllDrafts},
    opening::FilePicker,
    share::DownloadFiles,
    use_workshop::Dispatcher,
};
use crate::{
    browser::{address, files::Picked, scroll},
    components::parts::{Button, Sheet, SheetKind, TextField},
    link::{Link, View, java::task_of},
    workshop::open_program::{Action, Edit},
};

#[derive(PartialEq, Properties)]
pub(super) struct ProgramsSheetProps {
    /// Counts the drafts that have been opened.
    pub generation: u32,
    pub name: String,
    pub arguments: String,
    pub drafts: ListedDrafts,
    pub dispatcher: Dispatcher,
    pub on_action: Callback<Action>,
    pub on_pick: Callback<Picked>,
}

#[component]
pub(super) fn ProgramsSheet(props: &ProgramsSheetProps) -> Html {
    let ProgramsSheetProps { generation, name, arguments, drafts, dispatcher, on_action, on_pick } =
        props;
    let on_edit = on_action.reform(Action::Edit);
    // The sheet may be raised over the code, or lie far below it.
    use_effect_with(*generation, |_| {
        SheetKind::Programs.lower();
        scroll::page_to_start();
    });

    html! {
        <Sheet kind={SheetKind::Programs}>
            <div class="settings">
                <TextField id="draft-name" label="Name of this draft" value={name.clone()} takes_any_text=true on_input={on_edit.reform(Edit::Name)} />
                <TextField id="arguments" label="Arguments for main" value={arguments.clone()} takes_any_text=true on_input={on_edit.reform(Edit::Arguments)} />
            </div>
            <div class="row">
                <FilePicker {on_pick} takes_folder=true />
                <DownloadFiles {dispatcher} />
            </div>
            <h3>{ "Start from" }</h3>
            <div class="row" role="group" aria-label="Examples">
                for &example in Example::CHOICES {
                    <Button label={example.label()} on_press={dispatcher.callback(move |workshop, ()| workshop.open_project(example.project()))} />
                }
            </div>
            <h3>{ "Assignments" }</h3>
            <div class="row">
                for (view, task) in View::TABLES.into_iter().filter_map(|view| Some((view, task_of(view)?))) {
                    <a href={address::href(&task)}>{ format!("{} assignment", view.table_name()) }</a>
                }
                <a href={address::href(&Link::to(View::JavaCheck))}>{ "Check a whole class" }</a>
                <a href={address::href(&Link::to(View::Teach))}>{ View::Teach.title() }</a>
            </div>
            <h3>{ "Your drafts" }</h3>
            <DraftList drafts={drafts.clone()} {dispatcher} {on_action}>
                <div class="row backup">
                    <SaveAllDrafts {dispatcher} />
                    <p class="hint">
                        { "Do this before a break, or to change computer: Safari deletes drafts after a week without a visit, and any browser does when its data is cleared. Open files brings them back." }
                    </p>
                </div>
            </DraftList>
        </Sheet>
    }
}
