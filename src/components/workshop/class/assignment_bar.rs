//! What the class is marked by.

use std::rc::Rc;

use text::quoted;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::{ClassHandle, screen::ClassProps};
use crate::{
    browser::{address, draft_database},
    components::{
        parts::{Button, Look},
        workshop::{mistakes::Mistakes, opening::FilePicker},
    },
    link::{Link, View},
    teach::shelf::{ASSIGNMENTS, correction_of},
};

#[component]
pub(super) fn AssignmentBar(ClassProps { class }: &ClassProps) -> Html {
    let state = class.read();
    let on_pick = class.callback(ClassHandle::open_assignment);
    html! {
        <>
            <div class="toolbar marked-by">
                <p role="status" aria-label="Assignment">
                    if let Some(assignment) = &state.assignment {
                        { "Marked by " }<b>{ assignment.title() }</b>
                    } else {
                        { "Marked by the loops, roulette or deck assignment" }
                    }
                </p>
                <FilePicker label="Open assignment" on_pick={&on_pick} />
                <FilePicker label="Open its folder" {on_pick} takes_folder=true />
                if state.assignment.is_some() && state.class.as_ref().is_none_or(|open| open.markbook.touched() == 0) {
                    <Button label="Use the built-in ones" look={Look::Quiet} on_press={class.callback(|class, ()| class.mark_by(None))} />
                }
                <a href={address::href(&Link::to(View::Teach))}>{ View::Teach.title() }</a>
            </div>
            if let Some((offered, open)) = state.offered.clone().zip(state.class.as_ref()) {
                <div class="note row" role="group" aria-label="Which class">
                    <p role="alert">
                        { format!("{} was marked by {}. Is the one that you have opened, {}, meant for that same work?", quoted(&open.heading.name), quoted(&open.markbook.title), quoted(offered.title())) }
                    </p>
                    <Button label="No, for other work" look={Look::Primary} on_press={class.callback(|class, ()| class.put_class_away())} />
                    <Button label="Yes, mark this work by it" on_press={class.callback(move |class, ()| class.mark_by(Some(offered.clone())))} />
                </div>
            }
            if state.offered.is_none() {
                <Correction {class} />
            }
            if !state.mistakes.is_empty() {
                <Mistakes lead="That assignment has a mistake, so nothing is marked by it." mistakes={state.mistakes.clone()} />
            }
        </>
    }
}

/// A class keeps the assignment that it was marked by, whatever becomes of the teacher's copy.
#[component]
fn Correction(ClassProps { class }: &ClassProps) -> Html {
    let marked_by = class.read().assignment.clone();
    let copies = use_state(|| Rc::new(Vec::new()));
    use_effect_with((), {
        let copies = copies.setter();
        |()| {
            spawn_local(async move {
                let stored = draft_database::read_all(ASSIGNMENTS).await.unwrap_or_default();
                copies.set(Rc::new(stored.iter().filter_map(|(_, own)| own.draft()).collect()));
            });
        }
    });
    let correction = use_memo((marked_by, (*copies).clone()), |(marked_by, copies)| {
        correction_of(marked_by.as_ref()?, copies.iter().cloned())
    });
    html! {
        if let Some(correction) = (*correction).clone() {
            <div class="note row" role="group" aria-label="Correction">
                <p>{ "Your copy under Teach is not the one that this is marked by." }</p>
                <Button label="Mark by my copy" on_press={class.callback(move |class, ()| class.choose_assignment(correction.clone()))} />
            </div>
        }
    }
}
