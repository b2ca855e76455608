//! Which class Run starts, where there are several.

use std::rc::Rc;

use java_protocol::Entries;
use yew::prelude::*;

use crate::{
    components::parts::Menu,
    workshop::open_program::{Action, Edit},
};

#[derive(PartialEq, Properties)]
pub(super) struct LaunchControlsProps {
    pub entries: Rc<Entries>,
    /// The label of the class that Run starts, if any can be.
    pub main: Option<String>,
    pub on_action: Callback<Action>,
}

#[component]
pub(super) fn LaunchControls(props: &LaunchControlsProps) -> Html {
    let LaunchControlsProps { entries, main, on_action } = props;
    let choose_main = on_action.reform({
        let entries = entries.clone();
        move |index: usize| Action::Edit(Edit::Main(entries.targets[index].label.clone()))
    });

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
        }
    }
}
