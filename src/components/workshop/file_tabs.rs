//! The project's files, and adding one.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::use_workshop::doing;
use crate::{
    browser::{focus, scroll},
    components::{
        hooks::use_own_focus_kept,
        parts::{Alert, Button, Glyph, LONGEST_ENTRY, Look, Menu},
    },
    workshop::open_program::{Action, Edit, OpenProgram},
};

/// More files than this are chosen from a list.
const MOST_TABS: usize = 12;

#[derive(PartialEq)]
pub(super) struct FileList {
    generation: u32,
    names: Vec<String>,
    open: usize,
    is_given: bool,
    can_remove: bool,
    refusal: Option<String>,
    /// The index and name of a removed file to point out.
    removal: Option<(usize, String)>,
}

impl FileList {
    pub(super) fn of(program: &OpenProgram) -> FileList {
        let last_removed = program.draft.removed.iter().enumerate().next_back();
        FileList {
            generation: program.generation,
            names: program.project().files.iter().map(|file| file.name.clone()).collect(),
            open: program.tab,
            is_given: program.is_given(program.tab),
            can_remove: program.can_remove_file(),
            refusal: program.refusal.as_ref().map(ToString::to_string),
            removal: match last_removed {
                Some((index, file)) if program.shows_removal => Some((index, file.name.clone())),
                _ => None,
            },
        }
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct FileTabsProps {
    pub files: FileList,
    pub on_action: Callback<Action>,
}

#[component]
pub(super) fn FileTabs(FileTabsProps { files, on_action }: &FileTabsProps) -> Html {
    let FileList { generation, names, open, is_given, can_remove, refusal, removal } = files;
    // The form closes by itself once there is one more file.
    let naming_among = use_state_eq(|| None);
    let now = (*generation, names.len(), *open);
    let is_naming = *naming_among == Some(now);
    use_effect_with(now, {
        let naming_among = naming_among.setter();
        move |_| naming_among.set(None)
    });
    let toggle_naming = {
        let naming_among = naming_among.setter();
        move |()| naming_among.set((!is_naming).then_some(now))
    };
    let bar =
        use_own_focus_kept((is_naming, names.len(), removal.is_some()), "[aria-current], select");
    let tabs = use_node_ref();
    use_effect_with(*open, {
        let tabs = tabs.clone();
        move |_| scroll::sideways_to_show(&tabs, "[aria-current]")
    });

    html! {
        <div ref={bar} class="file-bar">
            if names.len() > MOST_TABS {
                <Menu id="open-file" label="File" options={names.iter().map(|path| name_first(path)).collect::<Vec<_>>()} chosen={*open} on_choose={on_action.reform(Action::ChooseTab)} />
            } else {
                <div ref={tabs} class="files" role="group" aria-label="Files" translate="no">
                    for (index, name) in names.iter().enumerate() {
                        <button
                            type="button"
                            aria-current={(index == *open).then_some("true")}
                            onclick={doing(on_action, Action::ChooseTab(index))}
                        >
                            { name }
                        </button>
                    }
                </div>
            }
            if *is_given {
                <span class="given" role="status" aria-label="Given file">{ "Read only" }</span>
            }
            if *can_remove {
                <Button
                    label={format!("Remove {}", names[*open])}
                    look={Look::Quiet}
                    class="icon-only"
                    icon={Glyph::Cross}
                    on_press={doing(on_action, Action::Edit(Edit::RemoveFile))}
                />
            }
            <Button label="New file" look={Look::Quiet} class="icon-only" icon={Glyph::Plus} is_pressed={is_naming} on_press={toggle_naming} />
            if is_naming {
                <NewFileForm
                    problem={refusal.clone()}
                    on_name={on_action.reform(|name| Action::Edit(Edit::AddFile(name)))}
                />
            }
            if let Some((index, name)) = removal {
                <p class="note row">
                    if names.contains(name) {
                        { format!("{name} was replaced.") }
                    } else {
                        { format!("{name} was removed.") }
                    }
                    <Button label="Bring it back" look={Look::Quiet} on_press={doing(on_action, Action::Edit(Edit::RestoreFile(*index)))} />
                    <Button label="Dismiss" look={Look::Quiet} on_press={doing(on_action, Action::DismissRemoval)} />
                </p>
            }
            if let Some(message) = refusal.clone().filter(|_| !is_naming) {
                <Alert {message} />
            }
        </div>
    }
}

/// A narrow list would show only the start of a long path.
fn name_first(path: &str) -> String {
    match path.rsplit_once('/') {
        Some((folder, name)) => format!("{name} in {folder}"),
        None => path.to_owned(),
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct NewFileFormProps {
    pub problem: Option<String>,
    pub on_name: Callback<String>,
}

#[component]
pub(super) fn NewFileForm(NewFileFormProps { problem, on_name }: &NewFileFormProps) -> Html {
    let input = use_node_ref();
    use_effect_with(input.clone(), focus::on);
    let onsubmit = on_name.reform({
        let input = input.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            input.cast::<HtmlInputElement>().map(|input| input.value()).unwrap_or_default()
        }
    });
    html! {
        <form class="row" {onsubmit}>
            <input
                ref={input}
                type="text"
                aria-label="File name"
                placeholder="Card.java, or scores.txt"
                maxlength={LONGEST_ENTRY}
                autocomplete="off"
                autocapitalize="off"
            />
            <button class="button">{ "Add" }</button>
            if let Some(problem) = problem.clone() {
                <Alert message={problem} />
            }
        </form>
    }
}
