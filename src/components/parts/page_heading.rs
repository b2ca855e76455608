//! The top of each view: its title, its table's other views and Copy link.

use yew::prelude::*;

use super::{CopyButton, Glyph};
use crate::{
    browser::{address, trail},
    link::{Link, View},
};

#[derive(PartialEq, Properties)]
pub(crate) struct PageHeadingProps {
    /// The link that repeats what is on the screen.
    pub link: Link,
}

#[component]
pub(crate) fn PageHeading(PageHeadingProps { link }: &PageHeadingProps) -> Html {
    let view = link.view;
    let whole_address = use_callback(link.clone(), |(), link| Some(address::absolute(link)));
    html! {
        <div class="heading">
            <h1 tabindex="-1">{ view.title() }</h1>
            if view.siblings().count() > 1 {
                <nav class="tabs" aria-label="Views">
                    for tab in view.siblings() {
                        <ViewLink
                            to={tab}
                            from={view}
                            label={tab.tab_name()}
                            is_current={tab == view}
                        />
                    }
                </nav>
            }
            <CopyButton label="Copy link" icon={Glyph::Link} text={whole_address} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct ViewLinkProps {
    pub to: View,
    /// The view that is open.
    pub from: Option<View>,
    pub label: AttrValue,
    pub is_current: bool,
}

/// Leads to another view as it was left, and to the open view afresh.
#[component]
pub(crate) fn ViewLink(&ViewLinkProps { to, from, ref label, is_current }: &ViewLinkProps) -> Html {
    let link = if from == Some(to) { Link::to(to) } else { trail::last_link(to) };
    let onclick = |event: MouseEvent| {
        let opens_elsewhere = event.ctrl_key() || event.meta_key() || event.shift_key();
        if !opens_elsewhere {
            trail::note_navigation();
        }
    };
    html! {
        <a href={address::href(&link)} aria-current={is_current.then_some("page")} {onclick}>
            { label }
        </a>
    }
}
