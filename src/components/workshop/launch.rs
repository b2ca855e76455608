//! What Run starts, where that is in doubt: one of several classes, or a typed call.

use std::rc::Rc;

use java_protocol::Entries;
use yew::prelude::*;

use crate::{
    components::parts::{Menu, TextField},
    workshop::open_program::{Action, Edit},
};

#[derive(PartialEq, Properties)]
pub(super) struct LaunchControlsProps {
    pub entries: Rc<Entries>,
    /// The label of the class that Run starts, if any can be.
    pub main: Option<String>,
    pub call: String,
    pub on_action: Callback<Action>,
    pub on_run: Callback<()>,
}

#[component]
pub(super) fn LaunchControls(props: &LaunchControlsProps) -> Html {
    let LaunchControlsProps { entries, main, call, on_action, on_run } = props;
    let on_edit = on_action.reform(Action::Edit);
    let choose_main = on_edit.reform({
        let entries = entries.clone();
        move |index: usize| Edit::Main(entries.targets[index].label.clone())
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
    let methods: Vec<_> =
        ["Choose one".to_owned()].into_iter().chain(entries.calls.clone()).collect();

    html! {
        if entries.targets.len() > 1 {
            <div class="settings launch">
                <Menu
                    id="main-class"
                    label="Class to run"
                    options={entries.targets.iter().map(|target| target.label.clone()).collect::<Vec<_>>()}
                    chosen={entries.targets.iter().position(|target| Some(&target.label) == main.as_ref()).unwrap_or(0)}
                    on_choose={choose_main}
                />
            </div>
        } else if main.is_none() && !entries.calls.is_empty() {
            <form class="settings launch" {onsubmit}>
                <Menu
                    id="method"
                    label="There is no main. Method"
                    chosen={methods.iter().position(|method| method == call).unwrap_or(0)}
                    options={methods}
                    on_choose={choose_call}
                />
                <TextField
                    id="call"
                    label="Call to run"
                    value={call.clone()}
                    takes_any_text=true
                    on_input={on_edit.reform(Edit::Call)}
                />
            </form>
        }
    }
}
