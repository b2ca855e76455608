//! The classes that this browser holds, which are students' personal data.

use text::counted;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::screen::ClassProps;
use crate::{
    browser::draft_database::format_time,
    components::parts::{Button, Glyph, Look},
};

#[component]
pub(super) fn KeptClasses(ClassProps { class }: &ClassProps) -> Html {
    let state = class.read();
    let deleting = |ids: Vec<String>| {
        class.callback(move |class, ()| spawn_local(class.clone().delete(ids.clone())))
    };
    let opening = |id: String| {
        class.callback(move |class, ()| spawn_local(class.clone().open_kept(id.clone())))
    };
    let is_open = |id: &String| state.class.as_ref().is_some_and(|open| open.id == *id);
    html! {
        if !state.kept.is_empty() {
            <section class="panel" aria-labelledby="kept">
                <h2 id="kept">{ "Kept in this browser" }</h2>
                <p class="hint">{ "Students’ names, work and marks are stored on this device, and nowhere else. A browser may clear them, so download the grades when you finish. On a shared computer, delete them too." }</p>
                <ul class="drafts" aria-label="Classes">
                    for (id, heading) in &state.kept {
                        <li key={id.clone()} aria-current={is_open(id).then_some("true")}>
                            if let Some(heading) = heading {
                                <Button label={heading.name.clone()} look={Look::Quiet} on_press={opening(id.clone())} />
                                <Button label={format!("Delete {}", heading.name)} class="icon-only" look={Look::Quiet} icon={Glyph::Remove} on_press={deleting(vec![id.clone()])} />
                                <span class="hint">{ format!("{} · {}", heading.reading, format_time(heading.opened)) }</span>
                            } else {
                                <span class="hint">{ "A class that only a later version of this site can open" }</span>
                            }
                        </li>
                    }
                </ul>
                <Button label="Delete all students’ data" on_press={deleting(state.kept.iter().map(|(id, _)| id.clone()).collect())} />
            </section>
        }
    }
}

#[component]
pub(super) fn Deleted(ClassProps { class }: &ClassProps) -> Html {
    let count = class.read().deleted.len();
    let what = if count == 1 { "The class is".into() } else { format!("{count} classes are") };
    html! {
        if count > 0 {
            <div class="note row" role="status" aria-label="Deleted">
                <span>{ format!("{what} deleted from this browser. You can undo that until you close or reload the page.") }</span>
                <Button label="Bring back" look={Look::Quiet} on_press={class.callback(|class, ()| spawn_local(class.clone().bring_back()))} />
            </div>
        }
    }
}

#[component]
pub(super) fn Unsaved(ClassProps { class }: &ClassProps) -> Html {
    let state = class.read();
    html! {
        if let Some(open) = state.class.as_ref().filter(|_| state.is_unsaved) {
            <div class="alert row" role="alert">
                <span>
                    { format!("This browser’s storage is blocked or full, so the marks of {} are not saved. Download the grades before you close the page.", counted(open.markbook.rows.len(), "student")) }
                </span>
                <Button label="Try saving again" look={Look::Quiet} on_press={class.callback(|class, ()| class.store_whole())} />
            </div>
        }
    }
}
