//! Where to go once every check passes.

use exercises::Kind;
use yew::prelude::*;

use crate::{
    browser::address,
    components::parts::{Alert, Glyph, Icon},
    link::{Link, View, java::practising},
    workshop::review::Success,
};

#[derive(PartialEq, Properties)]
pub(super) struct WayOnProps {
    pub success: Success,
}

#[component]
pub(super) fn WayOn(WayOnProps { success }: &WayOnProps) -> Html {
    let Success { solved, is_tick_lost, next } = *success;
    let may_be_homework = solved.is_none_or(|solved| solved.kind == Kind::Assignment);
    let here = address::current().unwrap_or(Link::to(View::Java));
    let href = |link: Link| address::href(&link.framed_like(&here));
    html! {
        <div class="way-on" role="group" aria-label="What next">
            <p>
                <strong>{ "Solved. " }</strong>
                if may_be_homework {
                    { "If this is homework, Hand in downloads your files. Your teacher may mark by more checks than these." }
                } else if next.is_none() {
                    { "That was the last one left." }
                }
            </p>
            <div class="row">
                if let Some(next) = next {
                    <a class={classes!("button", solved.map(|_| "primary"))} href={href(practising(next))}>
                        { format!("{}: {}", if solved.is_some() { "Next" } else { "Practise" }, next.title) }
                        <Icon glyph={Glyph::Forward} />
                    </a>
                }
                <a href={href(Link::to(View::Practice))}>{ "All exercises" }</a>
            </div>
            if is_tick_lost {
                <Alert message="Its tick could not be kept, because this browser’s storage is blocked or full." />
            }
        </div>
    }
}
