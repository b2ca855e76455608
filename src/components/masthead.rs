//! The bar over every view: the way home, the sections where they fit, and a menu of all pages.

use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::parts::{Button, Glyph, Icon, ViewLink};
use crate::{
    browser::address,
    link::{Link, View},
};

const SECTIONS: [View; 7] = [
    View::Roulette,
    View::Loops,
    View::Deck,
    View::Java,
    View::Practice,
    View::Lessons,
    View::Teach,
];

const MENU_ID: &str = "site-menu";
const MENU: [(&str, &[(View, &str)]); 4] = [
    (
        "Play",
        &[
            (View::Roulette, "Roulette"),
            (View::Loops, "Loops"),
            (View::Deck, "Deck"),
            (View::Console, "Roulette as text"),
        ],
    ),
    (
        "Learn",
        &[(View::Java, "Write Java"), (View::Practice, "Practise"), (View::Lessons, "Lessons")],
    ),
    (
        "Simulate",
        &[
            (View::RouletteSimulation, "Betting systems"),
            (View::LoopSimulation, "Random loops"),
            (View::DeckSimulation, "Shuffles"),
        ],
    ),
    ("Teach", &[(View::Teach, "Set homework"), (View::JavaCheck, "Mark a class")]),
];

#[derive(PartialEq, Properties)]
pub(super) struct MastheadProps {
    pub view: Option<View>,
    pub on_skip: Callback<()>,
}

#[component]
pub(super) fn Masthead(&MastheadProps { view, ref on_skip }: &MastheadProps) -> Html {
    html! {
        <header class="masthead">
            <Button label="Skip to content" class="skip-link" on_press={on_skip} />
            <a class="brand" href={address::href(&Link::to(View::Home))} translate="no">
                <Icon glyph={Glyph::Logo} />
                <span>{ "Loops " }<i>{ "&" }</i>{ " Luck" }</span>
            </a>
            <nav class="sections" aria-label="Tables">
                for section in SECTIONS {
                    <ViewLink
                        to={section}
                        from={view}
                        label={section.section_name()}
                        is_current={view.map(View::section) == Some(section)}
                    />
                }
            </nav>
            <button type="button" class="menu-button" popovertarget={MENU_ID}>
                <Icon glyph={Glyph::Menu} />
                { "Menu" }
            </button>
            <SiteMenu {view} />
        </header>
    }
}

#[derive(PartialEq, Properties)]
struct SiteMenuProps {
    view: Option<View>,
}

/// It is a popover, so the browser raises it, closes it and gives the focus back.
#[component]
fn SiteMenu(&SiteMenuProps { view }: &SiteMenuProps) -> Html {
    let menu = use_node_ref();
    let onclick = {
        let menu = menu.clone();
        move |event: MouseEvent| {
            let is_on_link = event.target_unchecked_into::<Element>().matches("a, a *") == Ok(true);
            if let Some(menu) = menu.cast::<HtmlElement>().filter(|_| is_on_link) {
                let _ = menu.hide_popover();
            }
        }
    };
    html! {
        <nav ref={menu} id={MENU_ID} class="site-menu" popover="auto" aria-label="All pages" {onclick}>
            for (group, pages) in MENU {
                <div role="group" aria-label={group}>
                    <b aria-hidden="true">{ group }</b>
                    for &(to, label) in pages {
                        <ViewLink {to} from={view} {label} is_current={view == Some(to)} />
                    }
                </div>
            }
        </nav>
    }
}

#[cfg(test)]
mod tests {
    use text::Keyword;

    use super::*;

    #[test]
    fn the_menu_leads_to_every_view_but_the_home_page() {
        let is_listed = |view| MENU.iter().flat_map(|(_, pages)| *pages).any(|&(to, _)| to == view);
        let missing: Vec<_> = View::CHOICES.iter().filter(|&&view| !is_listed(view)).collect();
        assert_eq!(missing, [&View::Home]);
    }
}
