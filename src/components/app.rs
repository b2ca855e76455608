//! The shell: navigation around the view that the address names.

use yew::prelude::*;

use super::{
    DeckViewer, LoopPlayground, RouletteConsole, RouletteTable,
    hooks::{Memory, use_address_change},
    parts::{alert, button, icon, nav_link, titles},
    simulate::Simulation,
};
use crate::{
    browser::{self, address},
    link::View,
    text::Keyword,
};

/// Puts the app in the page's `#app` element, in place of the loading screen.
pub fn start() {
    if let Some(root) = browser::document().get_element_by_id("app") {
        yew::Renderer::<App>::with_root(root).render();
    }
}

/// The whole site.
#[component]
pub fn App() -> Html {
    let current_view = || address::current().map(|link| link.view);
    let view = use_state_eq(current_view);
    let memory = use_memo((), |()| Memory::default());
    let main = use_node_ref();
    let has_moved = use_mut_ref(|| false);
    use_address_change({
        let view = view.setter();
        move || view.set(current_view())
    });
    let focus_heading = {
        let main = main.clone();
        Callback::from(move |()| main.cast().iter().for_each(|main| browser::focus(main, "h1")))
    };
    use_effect_with(*view, {
        let focus_heading = focus_heading.clone();
        move |view| {
            browser::document().set_title(&format!(
                "{} · Loops & Luck",
                view.map_or("Not found", |view| titles(view).page)
            ));
            if has_moved.replace(true) {
                focus_heading.emit(());
            }
        }
    });

    let tables = View::CHOICES.iter().filter(|other| other.table() == **other).map(|&table| {
        nav_link(table, *view, view.map(View::table) == Some(table), titles(table).table)
    });
    let page = match *view {
        Some(View::Roulette) => html! { <RouletteTable /> },
        Some(View::Console) => html! { <RouletteConsole /> },
        Some(View::Loops) => html! { <LoopPlayground /> },
        Some(View::Deck) => html! { <DeckViewer /> },
        Some(view) => html! { <Simulation key={view.keyword()} {view} /> },
        None => html! {
            <div class="panel stack">
                <h1 tabindex="-1">{ "No such table" }</h1>
                { alert("This address names no page here. Choose Roulette, Loops or Deck above.") }
            </div>
        },
    };
    html! {
        <ContextProvider<Memory> context={(*memory).clone()}>
            <header class="masthead">
                { button("Skip to content", "skip", focus_heading) }
                <span class="brand">{ icon("logo") }<span>{ "Loops " }<i>{ "&" }</i>{ " Luck" }</span></span>
                <nav aria-label="Tables">{ for tables }</nav>
            </header>
            <main ref={main}>{ page }</main>
            <footer>{ "Play money only. No account and no tracking: everything happens in your browser." }</footer>
        </ContextProvider<Memory>>
    }
}
