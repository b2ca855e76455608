//! The way from a table to its assignment.

use yew::prelude::*;

use super::{Glyph, Icon};
use crate::{
    browser::address,
    link::{Link, java::task_of},
};

#[derive(PartialEq, Properties)]
pub(crate) struct CheckLinkProps {
    pub from: Link,
}

#[component]
pub(crate) fn CheckLink(CheckLinkProps { from }: &CheckLinkProps) -> Html {
    html! {
        if let Some(task) = task_of(from.view) {
            <a class="button sheet-button" href={address::href(&task.framed_like(from))}>
                <Icon glyph={Glyph::Tick} />
                { "Check my program" }
            </a>
        }
    }
}
