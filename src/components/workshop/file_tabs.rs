//! The project's files, and adding one.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::use_workbench::WorkbenchHandle;
use crate::{
    browser::{focus, scroll},
    components::{
        hooks::use_focus_kept,
        parts::{Alert, Button, Glyph, LONGEST_ENTRY, Look},
    },
    workshop::desk::{Action, Edit},
};

#[derive(PartialEq, Properties)]
pub(super) struct FileTabsProps {
    pub handle: WorkbenchHandle,
}

#[component]
pub(super) fn FileTabs(FileTabsProps { handle }: &FileTabsProps) -> Html {
    let workbench = handle.read();
    let (desk, files) = (&workbench.desk, &workbench.desk.project().files);
    // The form closes by itself once there is one more file.
    let naming_among = use_state_eq(|| None);
    let is_naming = *naming_among == Some((desk.generation, desk.file_key(), files.len()));
    let toggle_naming = {
        let (naming_among, now) =
            (naming_among.setter(), (desk.generation, desk.file_key(), files.len()));
        move |()| naming_among.set((!is_naming).then_some(now))
    };
    let bar = use_focus_kept((is_naming, files.len(), desk.shows_removal), "[aria-current]");
    let tabs = use_node_ref();
    use_effect_with(desk.tab, {
        let tabs = tabs.clone();
        move |_| scroll::sideways_to_show(&tabs, "[aria-current]")
    });

    html! {
        <div ref={bar} class="file-bar">
            <div ref={tabs} class="files" role="group" aria-label="Files" translate="no">
                for (index, file) in files.iter().enumerate() {
                    <button
                        type="button"
                        aria-current={(index == desk.tab).then_some("true")}
                        onclick={handle.doing(Action::ChooseTab(index))}
                    >
                        { &file.name }
                    </button>
                }
            </div>
            if files.len() > 1 {
                <Button
                    label={format!("Remove {}", files[desk.tab].name)}
                    look={Look::Quiet}
                    class="icon-only"
                    icon={Glyph::Cross}
                    on_press={handle.doing(Action::Edit(Edit::RemoveFile))}
                />
            }
            <Button label="New file" look={Look::Quiet} class="icon-only" icon={Glyph::Plus} is_pressed={is_naming} on_press={toggle_naming} />
            if is_naming {
                <NewFileForm
                    problem={desk.refusal.as_ref().map(ToString::to_string)}
                    on_name={handle.on_action().reform(|name| Action::Edit(Edit::AddFile(name)))}
                />
            }
            if let Some(file) = desk.draft.removed.last().filter(|_| desk.shows_removal) {
                <p class="note row">
                    if files.iter().any(|own| own.name == file.name) {
                        { format!("{} was replaced.", file.name) }
                    } else {
                        { format!("{} was removed.", file.name) }
                    }
                    <Button label="Bring it back" look={Look::Quiet} on_press={handle.doing(Action::Edit(Edit::RestoreFile(desk.draft.removed.len() - 1)))} />
                    <Button label="Dismiss" look={Look::Quiet} on_press={handle.doing(Action::DismissRemoval)} />
                </p>
            }
            if let Some(refusal) = desk.refusal.as_ref().filter(|_| !is_naming) {
                <Alert message={refusal.to_string()} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct NewFileFormProps {
    problem: Option<String>,
    on_name: Callback<String>,
}

#[component]
fn NewFileForm(NewFileFormProps { problem, on_name }: &NewFileFormProps) -> Html {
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
