//! The assignment's own faults, each of which leads to its place.

use marking::rehearsal::Mistake;
use text::counted;
use yew::prelude::*;

use super::desk::Desk;
use crate::components::workshop::sentence::Sentence;

const MOST_LISTED: usize = 20;

/// Not a component: Yew loses its place beside one that draws nothing, if both neighbours change.
pub(super) fn mistake_list(desk: &Desk, mistakes: &[Mistake]) -> Html {
    html! {
        if !mistakes.is_empty() {
            <div class="problems to-mend">
                <ul aria-label="Mistakes">
                    for mistake in mistakes.iter().take(MOST_LISTED) {
                        <li class="error">
                            if let Some(place) = mistake.place.clone() {
                                <Place {desk} {place} />{ " " }
                            }
                            <Sentence text={mistake.message.clone()} />
                        </li>
                    }
                </ul>
                if mistakes.len() > MOST_LISTED {
                    <p class="hint">{ format!("And {}.", counted(mistakes.len() - MOST_LISTED, "more mistake")) }</p>
                }
            </div>
        }
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct PlaceProps {
    pub desk: Desk,
    pub place: (String, u32),
}

#[component]
pub(super) fn Place(PlaceProps { desk, place }: &PlaceProps) -> Html {
    let (path, line) = place.clone();
    let name = format!("{path}:{line}");
    html! {
        <button type="button" class="where" translate="no" onclick={desk.callback(move |desk, _| desk.go_to(&path, line))}>
            { name }
        </button>
    }
}
