//! The shell: navigation around the view that the address names.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    deck::DeckViewer,
    hooks::{Memory, use_arrivals},
    lessons::Lessons,
    loops::LoopPlayground,
    parts::{Alert, Button, Footer, Glyph, Icon, ViewLink},
    roulette::{RouletteConsole, RouletteTable},
};
use crate::{
    browser::{address, document, focus, homework, scroll, trail},
    link::{EMBED, View},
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
    let memory = use_memo((), |()| Memory::default());
    let link = use_state_eq(address::current);
    use_arrivals({
        let memory = memory.clone();
        let link = link.setter();
        move || {
            // The site's own navigation leads back to things as they were left.
            if !trail::take_navigation() {
                memory.forget_replays();
            }
            link.set(address::current());
        }
    });
    let view = link.as_ref().map(|link| link.view);
    let is_embedded = link.as_ref().is_some_and(|link| link.is_on(EMBED));
    let hides_solutions = homework::is_on();
    let focus_heading = use_callback((), |(), ()| focus::on_heading());

    let is_first_view = use_mut_ref(|| true);
    use_effect_with(view, {
        let focus_heading = focus_heading.clone();
        move |view| {
            let title = view.map_or("Not found", View::title);
            document().set_title(&format!("{title} · Loops & Luck"));
            if is_first_view.replace(false) {
                return;
            }
            scroll::page_to_start();
            // The console puts the focus in its own field.
            if *view != Some(View::Console) {
                focus_heading.emit(());
            }
        }
    });

    // Every link says whether homework mode is on, so a change of mode draws them all again.
    let mode = u8::from(hides_solutions);
    html! {
        <ContextProvider<Rc<Memory>> context={memory}>
            if !is_embedded {
                <Masthead key={mode} {view} on_skip={focus_heading} />
            }
            <main class={is_embedded.then_some("embedded")}><Screen key={mode} {view} /></main>
            if !is_embedded {
                <Footer {view} {hides_solutions} />
            }
        </ContextProvider<Rc<Memory>>>
    }
}

#[derive(PartialEq, Properties)]
struct MastheadProps {
    view: Option<View>,
    on_skip: Callback<()>,
}

#[component]
fn Masthead(&MastheadProps { view, ref on_skip }: &MastheadProps) -> Html {
    html! {
        <header class="masthead">
            <Button label="Skip to content" class="skip-link" on_press={on_skip} />
            <span class="brand" translate="no">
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
    }
}

#[derive(PartialEq, Properties)]
struct ScreenProps {
    /// None where the address names no view.
    view: Option<View>,
}

#[component]
fn Screen(&ScreenProps { view }: &ScreenProps) -> Html {
    match view {
        Some(View::Roulette) => html! { <RouletteTable /> },
        Some(View::Console) => html! { <RouletteConsole /> },
        Some(View::Loops) => html! { <LoopPlayground /> },
        Some(View::Deck) => html! { <DeckViewer /> },
        Some(View::Lessons) => html! { <Lessons /> },
        // These are apps of their own, which site/door.js loads.
        Some(View::Java | View::JavaCheck | View::Teach) => {
            html! { <workshop-door class="door" /> }
        }
        Some(View::RouletteSimulation | View::LoopSimulation | View::DeckSimulation) => {
            html! { <simulate-door class="door" /> }
        }
        None => html! {
            <div class="panel stack">
                <h1 tabindex="-1">{ "No such table" }</h1>
                <Alert
                    message="This address names no page here. Choose Roulette, Loops, Deck or Java above."
                />
            </div>
        },
    }
}
