//! Shows a Simulate view while the address names one.

use std::rc::Rc;

use text::Keyword;
use yew::prelude::*;

use super::screen::Simulation;
use crate::{
    browser::{address, document, focus, homework},
    components::{
        hooks::{Memory, use_arrivals},
        parts::Footer,
    },
    link::{EMBED, View},
};

const VIEWS: [View; 3] = [View::RouletteSimulation, View::LoopSimulation, View::DeckSimulation];

/// Puts Simulate in the page's `#simulate` element. That lies outside the site's app, which would
/// take these events for its own.
pub fn start_simulate() {
    if let Some(root) = document().get_element_by_id("simulate") {
        yew::Renderer::<SimulateRoot>::with_root(root).render();
    }
}

#[component]
fn SimulateRoot() -> Html {
    let memory = use_memo((), |()| Memory::default());
    let link = use_state_eq(address::current);
    use_arrivals({
        let link = link.setter();
        move || link.set(address::current())
    });
    let view = link.as_ref().map(|link| link.view).filter(|view| VIEWS.contains(view));
    let is_embedded = link.as_ref().is_some_and(|link| link.is_on(EMBED));
    let hides_solutions = homework::is_on();

    let is_first_view = use_mut_ref(|| true);
    use_effect_with(view, move |view| {
        // Someone who came by the navigation has the focus on the door that this replaces.
        let has_page_just_opened = is_first_view.replace(false) && focus::is_lost();
        if view.is_some() && !has_page_just_opened {
            focus::on_heading();
        }
    });

    html! {
        if let Some(view) = view {
            <ContextProvider<Rc<Memory>> context={memory}>
                <main class={is_embedded.then_some("embedded")}>
                    // Every link says whether homework mode is on, so a change of mode draws them all again.
                    <Simulation key={format!("{} {hides_solutions}", view.keyword())} {view} />
                </main>
                if !is_embedded {
                    <Footer {view} {hides_solutions} />
                }
            </ContextProvider<Rc<Memory>>>
        }
    }
}
