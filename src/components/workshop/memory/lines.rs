//! The arrows, and the tree of a recursion's calls.

use std::rc::Rc;

use java_protocol::scene::CallState;
use picture::{Arrow, CallBox, Picture, path_data};
use yew::prelude::*;

use super::cards::{placed, unseen};

#[derive(PartialEq, Properties)]
pub(super) struct LinesProps {
    pub picture: Rc<Picture>,
}

#[component]
pub(super) fn Lines(LinesProps { picture }: &LinesProps) -> Html {
    // Where two run together, the one that matters more is on top.
    let mut arrows: Vec<_> = picture.arrows.iter().collect();
    arrows.sort_by_key(|arrow| (arrow.is_fresh, !arrow.is_faint));
    html! {
        <svg class="lines" aria-hidden="true">
            <g>
                for call in &picture.calls {
                    <path class={classes!("branch", state(call).0)} d={path_data(&call.branch)} />
                }
            </g>
            for arrow in arrows {
                <g class={classes!("arrow", arrow.is_fresh.then_some("new"), arrow.is_faint.then_some("faint"))}>
                    <circle cx={(arrow.points[0][0] as i32).to_string()} cy={(arrow.points[0][1] as i32).to_string()} r={Arrow::DOT_RADIUS.to_string()} />
                    <path class="shaft" d={path_data(&arrow.points)} />
                    <path d={path_data(&arrow.head())} />
                </g>
            }
        </svg>
    }
}

/// A class, and the same in words.
fn state(call: &CallBox) -> (&'static str, &'static str) {
    match call.state {
        CallState::Running => ("running", " is running"),
        CallState::Waiting => ("waiting", " is waiting"),
        CallState::Ended | CallState::ToCome => ("ended", ""),
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct CallTreeProps {
    pub calls: Vec<CallBox>,
}

#[component]
pub(super) fn CallTree(CallTreeProps { calls }: &CallTreeProps) -> Html {
    html! {
        <ol aria-label="Tree of calls">
            for call in calls {
                <li
                    class={classes!("call", state(call).0, call.is_centred.then_some("centred"))}
                    style={placed(call.at)}
                    aria-level={(call.depth + 1).to_string()}
                >
                    { &call.text }
                    if let Some(result) = &call.result {
                        { " " }<b>{ result }</b>
                    }
                    { unseen(state(call).1) }
                </li>
            }
        </ol>
    }
}
