//! Keeps the workshop's state for the whole visit, and shows it while the address names it.

use std::cell::RefCell;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::{
    class::{ClassScreen, use_class},
    screen::WorkshopScreen,
    teach::{Onward, Teach},
    use_workshop::use_workshop,
};
use crate::{
    browser::{address, document, draft_database},
    components::hooks::use_arrivals,
    link::{EMBED, View},
    workshop::{open_program::Action, record::Record, shelf::PROGRAMS},
};

/// Puts the workshop in the page's `#workshop` element. That lies outside the site's app, which
/// would take the workshop's events for its own.
pub fn start_workshop() {
    let Some(root) = document().get_element_by_id("workshop") else { return };
    spawn_local(async {
        // Where the database is blocked, the first write says so.
        let stored = RefCell::new(draft_database::read_all(PROGRAMS).await.unwrap_or_default());
        yew::Renderer::<WorkshopRoot>::with_root_and_props(root, RootProps { stored }).render();
    });
}

#[derive(PartialEq, Properties)]
struct RootProps {
    stored: RefCell<Vec<(String, Record)>>,
}

#[component]
fn WorkshopRoot(RootProps { stored }: &RootProps) -> Html {
    let handle = use_workshop(PROGRAMS, stored);
    let class = use_class();
    let link = use_state_eq(address::current);
    use_arrivals({
        let link = link.setter();
        let on_action = handle.on_action.clone();
        move || {
            let arrived_at = address::current();
            if arrived_at.as_ref().is_none_or(|link| link.view != View::Java) {
                on_action.emit(Action::Stop);
            }
            link.set(arrived_at);
        }
    });
    let onward = use_memo((), |()| {
        let class = class.clone();
        Onward {
            on_try: (handle.dispatcher)
                .callback(|workshop, copy| workshop.open_assignment_from_disk(Ok(copy), false)),
            on_mark: Callback::from(move |assignment| class.choose_assignment(assignment)),
        }
    });
    let view = link.as_ref().map(|link| link.view);
    html! {
        <>
            <Teach is_shown={view == Some(View::Teach)} onward={(*onward).clone()} />
            if let Some(link) = link.as_ref().filter(|link| matches!(link.view, View::Java | View::JavaCheck)) {
                <main class={link.is_on(EMBED).then_some("embedded")}>
                    if link.view == View::JavaCheck {
                        <ClassScreen {class} />
                    } else {
                        <WorkshopScreen {handle} {class} />
                    }
                </main>
            }
        </>
    }
}
