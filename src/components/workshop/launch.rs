//! What Run starts, where that is in doubt: one of several `main` methods, or a typed call.

use yew::prelude::*;

use super::use_workbench::WorkbenchHandle;
use crate::{
    components::parts::{Menu, TextField},
    workshop::desk::{Action, Edit},
};

#[derive(PartialEq, Properties)]
pub(super) struct LaunchControlsProps {
    pub handle: WorkbenchHandle,
    pub on_run: Callback<()>,
}

#[component]
pub(super) fn LaunchControls(LaunchControlsProps { handle, on_run }: &LaunchControlsProps) -> Html {
    let workbench = handle.read();
    let (project, entries) = (workbench.desk.project(), workbench.desk.entries.clone());
    let on_edit = handle.on_action().reform(Action::Edit);
    let choose_main = on_edit.reform({
        let entries = entries.clone();
        move |index: usize| Edit::Main(entries.mains[index].clone())
    });
    let choose_call = on_edit.reform({
        let entries = entries.clone();
        move |index: usize| {
            Edit::Call(
                index.checked_sub(1).map(|index| entries.calls[index].clone()).unwrap_or_default(),
            )
        }
    });
    let onsubmit = on_run.reform(|event: SubmitEvent| event.prevent_default());
    let main = project.main_among(&entries.mains);
    let methods: Vec<_> =
        ["Choose one".to_owned()].into_iter().chain(entries.calls.clone()).collect();

    html! {
        if entries.mains.len() > 1 {
            <div class="settings launch">
                <Menu
                    id="main-class"
                    label="Class to run"
                    options={entries.mains.clone()}
                    chosen={entries.mains.iter().position(|class| Some(class) == main).unwrap_or(0)}
                    on_choose={choose_main}
                />
            </div>
        } else if main.is_none() && !entries.calls.is_empty() {
            <form class="settings launch" {onsubmit}>
                <Menu
                    id="method"
                    label="There is no main. Method"
                    chosen={methods.iter().position(|call| *call == project.call).unwrap_or(0)}
                    options={methods}
                    on_choose={choose_call}
                />
                <TextField
                    id="call"
                    label="Call to run"
                    value={project.call.clone()}
                    takes_any_text=true
                    on_input={on_edit.reform(Edit::Call)}
                />
            </form>
        }
    }
}
