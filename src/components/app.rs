//! The shell: navigation around the view that the address names.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    deck::DeckViewer,
    hooks::{Memory, use_address_change},
    loops::LoopPlayground,
    parts::{Alert, Button, Glyph, Icon, ViewLink},
    roulette::{RouletteConsole, RouletteTable},
    simulate::Simulation,
};
use crate::{
    browser::{address, document, focus},
    link::View,
    text::Keyword,
};

/// Puts the app in the page's `#app` element, in place of the loading screen.
pub fn start() {
    if let Some(root) = document().get_element_by_id("app") {
        yew::Renderer::<App>::with_root(root).render();
    }
}

/// The whole site.
#[component]
pub fn App() -> Html {
    let view = use_view();
    let memory = use_memo((), |()| Memory::default());
    let main = use_node_ref();
    let focus_heading = use_callback(main.clone(), |(), main| focus::on_first(main, "h1"));

    let is_first_view = use_mut_ref(|| true);
    use_effect_with(view, {
        let focus_heading = focus_heading.clone();
        move |view| {
            let title = view.map_or("Not found", View::title);
            document().set_title(&format!("{title} · Loops & Luck"));
            if !is_first_view.replace(false) {
                focus_heading.emit(());
            }
        }
    });

    html! {
        <ContextProvider<Rc<Memory>> context={memory}>
            <header class="masthead">
                <Button label="Skip to content" class="skip-link" on_press={focus_heading} />
                <span class="brand">
                    <Icon glyph={Glyph::Logo} />
                    <span>{ "Loops " }<i>{ "&" }</i>{ " Luck" }</span>
                </span>
                <nav aria-label="Tables">
                    for table in View::TABLES {
                        <ViewLink
                            to={table}
                            from={view}
                            label={table.table_name()}
                            is_current={view.map(View::table) == Some(table)}
                        />
                    }
                </nav>
            </header>
            <main ref={main}>{ screen(view) }</main>
            <footer>
                { "Play money only. No account and no tracking: everything happens in your browser." }
            </footer>
        </ContextProvider<Rc<Memory>>>
    }
}

/// The view that the address names, if it names one.
#[hook]
fn use_view() -> Option<View> {
    let current = || address::current().map(|link| link.view);
    let view = use_state_eq(current);
    use_address_change({
        let view = view.setter();
        move || view.set(current())
    });
    *view
}

fn screen(view: Option<View>) -> Html {
    match view {
        Some(View::Roulette) => html! { <RouletteTable /> },
        Some(View::Console) => html! { <RouletteConsole /> },
        Some(View::Loops) => html! { <LoopPlayground /> },
        Some(View::Deck) => html! { <DeckViewer /> },
        Some(view @ (View::RouletteSimulation | View::LoopSimulation | View::DeckSimulation)) => {
            html! { <Simulation key={view.keyword()} {view} /> }
        }
        None => html! {
            <div class="panel stack">
                <h1 tabindex="-1">{ "No such table" }</h1>
                <Alert message="This address names no page here. Choose Roulette, Loops or Deck above." />
            </div>
        },
    }
}
