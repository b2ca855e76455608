//! The choice of what stands beside the code or, on a phone, of what has the screen. And Hand in.

use yew::prelude::*;

use super::use_workshop::{Dispatcher, doing};
use crate::{
    browser::{export, focus},
    components::parts::{Button, Glyph, Look},
    workshop::open_program::{Action, Front, Pane},
};

#[derive(PartialEq, Properties)]
pub(super) struct PaneBarProps {
    pub panes: Vec<Pane>,
    pub chosen: Pane,
    pub front: Front,
    pub has_picture: bool,
    pub can_hand_in: bool,
    pub dispatcher: Dispatcher,
    pub on_action: Callback<Action>,
}

#[component]
pub(super) fn PaneBar(
    PaneBarProps { panes, chosen, front, has_picture, can_hand_in, dispatcher, on_action }: &PaneBarProps,
) -> Html {
    let hand_in = dispatcher.callback(|workshop, ()| {
        if let Some((name, bytes)) = workshop.hand_in() {
            export::download(&name, "application/zip", &bytes);
        }
    });
    let bar = use_node_ref();
    use_effect_with(*front, {
        let bar = bar.clone();
        move |_| {
            if focus::is_hidden() {
                focus::on_first(&bar, ".in-turn [aria-current]");
            }
        }
    });
    let tab = |label: &'static str, is_current: bool, action| {
        html! {
            <button type="button" aria-current={is_current.then_some("true")} onclick={doing(on_action, action)}>
                { label }
            </button>
        }
    };
    html! {
        <div ref={bar} class={classes!("pane-bar", (panes.len() == 1).then_some("phones-only"))}>
            <div class="panes beside" role="group" aria-label="Beside the code">
                for &pane in panes {
                    { tab(label(pane), pane == *chosen, Action::ChoosePane(pane)) }
                }
            </div>
            <div class="panes in-turn" role="group" aria-label="On the screen">
                { tab("Code", *front == Front::Code, Action::ShowCode) }
                if *has_picture {
                    { tab("Picture", *front == Front::Picture, Action::ShowPicture) }
                }
                for &pane in panes {
                    { tab(label(pane), *front == Front::Pane && pane == *chosen, Action::ChoosePane(pane)) }
                }
            </div>
            if *can_hand_in && panes.contains(&Pane::Task) {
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
