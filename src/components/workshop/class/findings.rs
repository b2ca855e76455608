//! What stands out in the class as a whole.

use text::{counted, listed};
use yew::prelude::*;

use super::{grid::LeadingProps, screen::ClassProps};
use crate::{browser::address, components::workshop::sentence::Sentence, link::java::to_student};

#[component]
pub(super) fn MarkedBelowAPass(ClassProps { class }: &ClassProps) -> Html {
    let state = class.read();
    let marked_again = state.class.as_ref().filter(|open| open.round > 1);
    let names = marked_again.map(|open| open.markbook.marked_below_a_pass()).unwrap_or_default();
    html! {
        if !names.is_empty() {
            <p class="note">
                { format!("Your own points count for {}, though a check that now passes would give more. Clear them to take its points.", listed(&names, "and")) }
            </p>
        }
    }
}

#[component]
pub(super) fn CommonFaults(ClassProps { class }: &ClassProps) -> Html {
    let state = class.read();
    let faults = state.class.as_ref().map(|open| open.markbook.common_faults()).unwrap_or_default();
    html! {
        if !faults.is_empty() {
            <section class="panel" aria-labelledby="faults">
                <h2 id="faults">{ "What fails most" }</h2>
                <ol>
                    for (check, count, detail) in faults {
                        <li>
                            <b translate="no">{ check }</b>{ format!(": {}", counted(count, "submission")) }
                            <p class="hint">if count > 1 { { "Most often: " } }<Sentence text={detail.to_owned()} /></p>
                        </li>
                    }
                </ol>
            </section>
        }
    }
}

#[component]
pub(super) fn Alike(LeadingProps { class, workshop }: &LeadingProps) -> Html {
    let state = class.read();
    html! {
        if let Some(open) = state.class.as_ref().filter(|_| !state.alike.is_empty()) {
            <section class="panel alike" aria-labelledby="alike">
                <h2 id="alike">{ "Work that is alike" }</h2>
                <p class="hint">{ "These are the same but for names, comments, braces and layout. That is a reason to look, and no more: short answers are often alike." }</p>
                <ul class="scroller">
                    for group in &state.alike {
                        <li class="row">
                            for &row in group {
                                <a href={address::href(&to_student(workshop, row, None))} translate="no">
                                    { &open.markbook.rows[row].submission.name }
                                </a>
                            }
                        </li>
                    }
                </ul>
            </section>
        }
    }
}
