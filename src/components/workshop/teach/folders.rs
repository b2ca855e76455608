//! The files of some folders, and adding one.

use marking::assignment::Part;
use yew::prelude::*;

use super::desk::Desk;
use crate::{
    browser::scroll,
    components::{
        hooks::use_own_focus_kept,
        parts::{Button, Glyph, Look},
        workshop::{file_tabs::FileNameForm, use_workshop::doing},
    },
    teach::files::{add_file, part_of},
    workshop::open_program::Action,
};

#[derive(PartialEq, Properties)]
pub(super) struct FoldersProps {
    pub desk: Desk,
    pub folders: &'static [Option<Part>],
}

#[component]
pub(super) fn Folders(FoldersProps { desk, folders }: &FoldersProps) -> Html {
    // The folder that is to have a new file, and why the last name would not do.
    let naming = use_state_eq(|| None::<(Part, Option<String>)>);
    let named = naming.as_ref().map(|&(part, _)| part);
    let open = desk.dispatcher().read().program.tab;
    let list = use_own_focus_kept(named, "[aria-current]");
    use_effect_with(open, {
        let list = list.clone();
        move |_| {
            scroll::to_show(&list, "[aria-current]");
            scroll::sideways_to_show(&list, "[aria-current]");
        }
    });
    let toggling = |part| {
        let naming = naming.setter();
        move |()| naming.set((named != Some(part)).then_some((part, None)))
    };
    let adding_to = |part| {
        let naming = naming.setter();
        desk.callback(move |desk, name: String| {
            match desk.change(|assignment| add_file(assignment, part, &name)) {
                Ok(path) => {
                    naming.set(None);
                    desk.reveal(&path, 1);
                }
                Err(refusal) => naming.set(Some((part, Some(refusal.to_string())))),
            }
        })
    };
    let files_in = |folder| {
        let files = desk.assignment.files.iter().enumerate();
        let mut files: Vec<_> = files.filter(|(_, file)| part_of(&file.name) == folder).collect();
        files.sort_by_key(|(_, file)| &file.name);
        files
    };
    html! {
        <>
            <div ref={list} class="folders">
                for &folder in folders.iter() {
                    <div role="group" aria-label={name_of(folder)}>
                        <div class="folder">
                            <h3>{ name_of(folder) }</h3>
                            if let Some(part) = folder {
                                <Button label={format!("New file in {}", part.folder())} look={Look::Quiet} class="icon-only" icon={Glyph::Plus} is_pressed={named == folder} on_press={toggling(part)} />
                            }
                        </div>
                        if files_in(folder).is_empty() {
                            <p class="hint">{ purpose_of(folder) }</p>
                        }
                        for (index, file) in files_in(folder) {
                            <button type="button" class="file" translate="no" title={file.name.clone()} aria-current={(index == open).then_some("true")} onclick={doing(&desk.on_action, Action::ChooseTab(index))}>
                                { file.base_name() }
                            </button>
                        }
                    </div>
                }
            </div>
            if let Some((part, problem)) = (*naming).clone() {
                <div class="naming"><FileNameForm key={part.folder()} {problem} on_name={adding_to(part)} /></div>
            }
        </>
    }
}

fn name_of(folder: Option<Part>) -> &'static str {
    folder.map_or("assignment", Part::folder)
}

fn purpose_of(folder: Option<Part>) -> &'static str {
    match folder {
        Some(Part::Starter) => "What students begin with.",
        Some(Part::Given) => "Classes and data that students use, and cannot change.",
        Some(Part::Tests) => "Checks that students see.",
        Some(Part::Hidden) => "Checks for marking only.",
        Some(Part::Solution) => "Your answer.",
        None => "",
    }
}
