//! What stands out in the class as a whole.

use text::counted;
use yew::prelude::*;

use super::{grid::LeadingProps, screen::ClassProps};
use crate::{browser::address, components::workshop::sentence::Sentence, link::java::to_student};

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
                            <p class="hint"><Sentence text={detail.to_owned()} /></p>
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
                <p class="hint">{ "These are the same but for names, comments and layout. That is a reason to look, and no more: short answers are often alike." }</p>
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
