//! The ways in for files: choosing them, choosing their folder, and dropping either.

use std::rc::Rc;

use marking::assignment::{Assignment, TASK};
use project::chosen_files::ChosenFiles;
use text::InputError;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{
    assignment_files::{for_students, read_assignment},
    use_workshop::Dispatcher,
};
use crate::{
    browser::files::Picked,
    components::parts::{Glyph, Icon},
    workshop::{backup, draft::Draft},
};

enum Read {
    Files(ChosenFiles),
    Backup(Vec<Draft>),
    Assignment(Assignment),
}

/// Makes a new draft of what is picked, or takes in the drafts or the assignment that it holds.
#[hook]
pub(super) fn use_opening(dispatcher: &Dispatcher) -> Callback<Picked> {
    use_callback(dispatcher.clone(), |picked, dispatcher| {
        spawn_local(open(picked, dispatcher.clone()))
    })
}

/// Adds what is picked to the open program.
#[hook]
pub(super) fn use_adding(dispatcher: &Dispatcher) -> Callback<Picked> {
    use_callback(dispatcher.clone(), |picked, dispatcher| {
        let dispatcher = dispatcher.clone();
        spawn_local(async move {
            let files = read_files(picked).await;
            dispatcher.change(|workshop| match files {
                Ok(mut files) => {
                    files.are_additions = true;
                    workshop.open_files(Rc::new(files), None);
                }
                Err(refusal) => workshop.refusal = Some(refusal),
            });
        });
    })
}

async fn open(picked: Picked, dispatcher: Dispatcher) {
    match read(picked).await {
        Ok(Read::Files(files)) => {
            dispatcher.change(|workshop| workshop.open_files(Rc::new(files), None))
        }
        Ok(Read::Backup(drafts)) => dispatcher.change(|workshop| workshop.open_backup(drafts)),
        Ok(Read::Assignment(assignment)) => {
            let had_secrets = assignment.has_secrets();
            dispatcher.change(|workshop| workshop.is_opening = true);
            let copy = for_students(assignment).await;
            dispatcher.change(|workshop| workshop.open_assignment_from_disk(copy, had_secrets));
        }
        Err(refusal) => dispatcher.change(|workshop| workshop.refusal = Some(refusal)),
    }
}

async fn read(picked: Picked) -> Result<Read, InputError> {
    if let Some(path) = picked.lone_path().await.filter(|path| backup::has_ending(path)) {
        let mut files =
            picked.read(|path, size| backup::require_size(path, size).map(|()| true)).await?;
        let (_, bytes) = files.pop().unwrap_or_default();
        return backup::read(&path, &bytes).map(Read::Backup);
    }
    let mut chosen_files = read_files(picked.clone()).await?;
    // A student's own project may have the task's text in it too.
    if chosen_files.has(TASK) {
        let assignment = read_assignment(picked).await?;
        if assignment.files.len() > 1 {
            return Ok(Read::Assignment(assignment));
        }
    }
    chosen_files.are_additions = chosen_files.are_only_data();
    if !chosen_files.are_additions {
        chosen_files.require_java()?;
    }
    Ok(Read::Files(chosen_files))
}

async fn read_files(picked: Picked) -> Result<ChosenFiles, InputError> {
    let mut chosen_files = ChosenFiles::default();
    for (path, bytes) in picked.read(|path, size| chosen_files.wants(path, size)).await? {
        chosen_files.add(&path, bytes)?;
    }
    Ok(chosen_files)
}

#[derive(PartialEq, Properties)]
pub(super) struct FilePickerProps {
    pub on_pick: Callback<Picked>,
    #[prop_or_default]
    pub takes_folder: bool,
    #[prop_or_default]
    pub label: Option<&'static str>,
}

#[component]
pub(super) fn FilePicker(
    &FilePickerProps { ref on_pick, takes_folder, label }: &FilePickerProps,
) -> Html {
    let on_pick = on_pick.clone();
    let onchange = move |event: Event| {
        let input = event.target_unchecked_into::<HtmlInputElement>();
        if let Some(files) = input.files().filter(|files| files.length() > 0) {
            on_pick.emit(Picked::chosen(&files));
        }
        // Or choosing the same files again would be no change.
        input.set_value("");
    };
    html! {
        <label class="button sheet-button picker">
            <Icon glyph={if takes_folder { Glyph::Folder } else { Glyph::Upload }} />
            <span class="label">{ label.unwrap_or(if takes_folder { "Open a folder" } else { "Open files" }) }</span>
            <input type="file" multiple=true webkitdirectory={takes_folder} {onchange} />
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct DropZoneProps {
    pub class: Classes,
    pub on_pick: Callback<Picked>,
    pub children: Html,
}

#[component]
pub(super) fn DropZone(DropZoneProps { class, on_pick, children }: &DropZoneProps) -> Html {
    let files_of = |event: &DragEvent| {
        let transfer = event
            .data_transfer()
            .filter(|transfer| transfer.types().includes(&"Files".into(), 0))?;
        event.prevent_default();
        Some(transfer)
    };
    let ondragover = move |event: DragEvent| drop(files_of(&event));
    let ondrop = on_pick.filter_reform(move |event: DragEvent| {
        files_of(&event).map(|transfer| Picked::dropped(&transfer))
    });
    let ondrop = move |event| {
        ondrop.emit(event);
    };
    html! { <div class={class.clone()} {ondragover} {ondrop}>{ children.clone() }</div> }
}
