//! The choice of what stands beside the code, and Hand in.

use yew::prelude::*;

use super::use_workshop::{Dispatcher, doing};
use crate::{
    browser::export,
    components::parts::{Button, Glyph, Look},
    workshop::open_program::{Action, Pane},
};

#[derive(PartialEq, Properties)]
pub(super) struct PaneBarProps {
    pub panes: Vec<Pane>,
    pub chosen: Pane,
    pub dispatcher: Dispatcher,
    pub on_action: Callback<Action>,
}

#[component]
pub(super) fn PaneBar(
    PaneBarProps { panes, chosen, dispatcher, on_action }: &PaneBarProps,
) -> Html {
    let hand_in = dispatcher.callback(|workshop, ()| {
        if let Some((name, bytes)) = workshop.hand_in() {
            export::download(&name, "application/zip", &bytes);
        }
    });
    html! {
        <div class="pane-bar">
            <div class="panes" role="group" aria-label="Beside the code">
                for &pane in panes {
                    <button
                        type="button"
                        aria-current={(pane == *chosen).then_some("true")}
                        onclick={doing(on_action, Action::ChoosePane(pane))}
                    >
                        { label(pane) }
                    </button>
                }
            </div>
            if panes.contains(&Pane::Task) {
                <Button label="Hand in" look={Look::Quiet} icon={Glyph::Download} on_press={hand_in} />
            }
        </div>
    }
}

fn label(pane: Pane) -> &'static str {
    match pane {
        Pane::Task => "Task",
        Pane::Verdicts => "Verdicts",
        Pane::Output => "Output",
    }
}
