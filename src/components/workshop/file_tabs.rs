//! The project's files, and the tools that act on the open one.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{
    editor_tools::{ExplainButton, FormatButton},
    opening::FilePicker,
    use_workshop::doing,
};
use crate::{
    browser::{files::Picked, focus, scroll},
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
    is_java: bool,
    is_given: bool,
    can_change: bool,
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
            is_java: program.project().files[program.tab].is_java(),
            is_given: program.is_given(program.tab),
            can_change: !program.is_read_only(program.tab),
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
    pub on_add: Callback<Picked>,
    pub on_rename: Callback<String>,
}

/// What stands under the tabs.
#[derive(Clone, Copy, PartialEq)]
enum Drawer {
    NewFile,
    Tools,
    NewName,
}

#[component]
pub(super) fn FileTabs(
    FileTabsProps { files, on_action, on_add, on_rename }: &FileTabsProps,
) -> Html {
    let FileList {
        generation,
        names,
        open,
        is_java,
        is_given,
        can_change,
        can_remove,
        refusal,
        removal,
    } = files;
    // A drawer closes by itself once a file has been added, renamed or opened.
    let opened_among = use_state_eq(|| None);
    let now = (*generation, names.len(), names[*open].clone());
    let drawer = opened_among.as_ref().filter(|(then, _)| *then == now).map(|&(_, drawer)| drawer);
    use_effect_with(now.clone(), {
        let opened_among = opened_among.setter();
        move |_| opened_among.set(None)
    });
    let toggling = |wanted: Drawer| {
        let (opened_among, now) = (opened_among.setter(), now.clone());
        Callback::from(move |()| {
            opened_among.set((drawer != Some(wanted)).then(|| (now.clone(), wanted)))
        })
    };
    let is_naming = matches!(drawer, Some(Drawer::NewFile | Drawer::NewName));
    let can_format = *is_java && *can_change;
    let bar =
        use_own_focus_kept((drawer, names.len(), removal.is_some()), "[aria-current], select");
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
            <Button label="New file" look={Look::Quiet} class="icon-only" icon={Glyph::Plus} is_pressed={drawer == Some(Drawer::NewFile)} on_press={toggling(Drawer::NewFile)} />
            if can_format {
                <FormatButton {on_action} class="tool when-wide" />
            }
            <Button label="Code pad" look={Look::Quiet} class="tool" icon={Glyph::Prompt} on_press={doing(on_action, Action::ShowPad)} />
            <Button label="More tools" look={Look::Quiet} class="icon-only" icon={Glyph::More} is_pressed={drawer == Some(Drawer::Tools)} on_press={toggling(Drawer::Tools)} />
            if drawer == Some(Drawer::Tools) {
                <div class="more-tools" role="group" aria-label="Tools">
                    if can_format {
                        <FormatButton {on_action} class="when-narrow" />
                    }
                    if *is_java {
                        <ExplainButton {on_action} />
                    }
                    if *can_change {
                        <Button label="Rename file" look={Look::Quiet} icon={Glyph::Pencil} on_press={toggling(Drawer::NewName)} />
                    }
                    if *can_remove {
                        <Button label="Remove file" look={Look::Quiet} icon={Glyph::Cross} on_press={doing(on_action, Action::Edit(Edit::RemoveFile))} />
                    }
                    <FilePicker on_pick={on_add} label="Add files" />
                </div>
            }
            if drawer == Some(Drawer::NewFile) {
                <FileNameForm
                    problem={refusal.clone()}
                    on_name={on_action.reform(|name| Action::Edit(Edit::AddFile(name)))}
                />
            }
            if drawer == Some(Drawer::NewName) {
                <FileNameForm
                    old_name={names[*open].rsplit('/').next().map(String::from)}
                    problem={refusal.clone()}
                    on_name={on_rename}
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
pub(super) struct FileNameFormProps {
    /// Given for a file that is there already.
    #[prop_or_default]
    pub old_name: Option<String>,
    pub problem: Option<String>,
    pub on_name: Callback<String>,
}

#[component]
pub(super) fn FileNameForm(
    FileNameFormProps { old_name, problem, on_name }: &FileNameFormProps,
) -> Html {
    let input = use_node_ref();
    use_effect_with((input.clone(), old_name.clone()), |(input, old_name)| {
        focus::on(input);
        if let (Some(input), Some(name)) = (input.cast::<HtmlInputElement>(), old_name) {
            input.set_value(name);
            input.select();
        }
    });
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
            <button class="button">{ if old_name.is_some() { "Rename" } else { "Add" } }</button>
            if let Some(problem) = problem.clone() {
                <Alert message={problem} />
            }
        </form>
    }
}
