//! One student's work in the workshop, with the way to the next.

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::{ClassHandle, kept_classes::Unsaved};
use crate::{
    browser::{address, window},
    components::{
        hooks::LinkHandle,
        parts::{Alert, Button, Glyph, Look},
        workshop::use_workshop::Dispatcher,
    },
    link::{
        Link, View,
        java::{Cargo, to_student},
    },
    workshop::state::WorkshopState,
};

/// Opens the work that the link names, if it names any. Gives its row.
#[hook]
pub(in crate::components) fn use_student(
    class: &ClassHandle,
    dispatcher: &Dispatcher,
    cargo: Option<Cargo>,
    visit: u32,
) -> Option<usize> {
    let wanted = match cargo {
        Some(Cargo::Student { row, check }) => Some((row, check)),
        _ => None,
    };
    let row = wanted.as_ref().map(|(row, _)| *row);
    let work = class.read().class.as_ref().zip(row).and_then(|(open, row)| {
        let left_out = open.markbook.rows.get(row)?.marks.left_out.clone();
        Some((open.id.clone(), open.round, left_out))
    });
    let (class, dispatcher) = (class.clone(), dispatcher.clone());
    use_effect_with((wanted, work, visit), move |(wanted, work, _)| {
        if work.is_none() {
            dispatcher.change(WorkshopState::close_submission);
        }
        let Some((row, check)) = wanted.clone() else { return };
        if work.is_none() {
            return spawn_local(async move { class.wake().await });
        }
        let state = class.read();
        if let Some((open, own)) =
            state.class.as_ref().and_then(|open| Some((open, open.markbook.rows.get(row)?)))
        {
            let has_case = |check: &String| {
                own.findings().iter().any(|own| own.check == *check && own.case.is_some())
            };
            dispatcher.ask(|workshop| {
                workshop.open_submission(
                    own.submission.name.clone(),
                    own.files(),
                    open.task(row).cloned(),
                );
                workshop.program.judge_and_show(check.filter(has_case)?, None)
            });
        }
    });
    row
}

#[derive(PartialEq, Properties)]
pub(in crate::components) struct StudentBarProps {
    pub class: ClassHandle,
    pub row: usize,
    pub link: LinkHandle,
    pub dispatcher: Dispatcher,
}

#[component]
pub(in crate::components) fn StudentBar(props: &StudentBarProps) -> Html {
    let &StudentBarProps { ref class, row, ref link, ref dispatcher } = props;
    let state = class.read();
    let book = state.class.as_ref().map(|open| &open.markbook);
    let count = book.map_or(0, |book| book.rows.len());
    let previous = row.checked_sub(1).filter(|&row| row < count);
    let next = Some(row + 1).filter(|&row| row < count);
    let going = |row: Option<usize>| {
        let link = link.clone();
        Callback::from(move |()| {
            row.into_iter().for_each(|row| link.set(to_student(&link, row, None)))
        })
    };
    use_effect_with((going(previous), going(next)), |(previous, next)| {
        let (previous, next) = (previous.clone(), next.clone());
        let listener = EventListener::new(&window(), "keydown", move |event| {
            match event
                .dyn_ref::<KeyboardEvent>()
                .filter(|own| own.alt_key())
                .map(KeyboardEvent::key)
                .as_deref()
            {
                Some("PageUp") => previous.emit(()),
                Some("PageDown") => next.emit(()),
                _ => {}
            }
        });
        move || drop(listener)
    });
    let to_class = address::href(&Link::to(View::JavaCheck).framed_like(link));

    html! {
        <>
            <div class="heading student-bar" data-repeats="">
                <a href={to_class}>{ "The class" }</a>
                if let Some((book, own)) = book.and_then(|book| Some((book, book.rows.get(row)?))) {
                    <h1 tabindex="-1" aria-live="polite" translate="no">{ &own.submission.name }</h1>
                    <p role="status" aria-label="Grade">{ book.grade(own).summary() }</p>
                    <Button label="Try a change" class="spare" look={Look::Quiet} on_press={dispatcher.callback(|workshop, ()| workshop.unlock_submission())} />
                    <Button label="Previous" class="icon-only" icon={Glyph::Back} shortcut="Alt+PageUp" is_idle={previous.is_none()} on_press={going(previous)} />
                    <span class="hint">{ format!("{} of {count}", row + 1) }</span>
                    <Button label="Next" class="icon-only" icon={Glyph::Forward} shortcut="Alt+PageDown" is_idle={next.is_none()} on_press={going(next)} />
                } else {
                    <h1 tabindex="-1">{ View::Java.title() }</h1>
                }
            </div>
            if state.has_loaded && row >= count {
                <Alert message="That link is to a student’s work, and no class that is open in this browser has it." />
            }
            <Unsaved {class} />
        </>
    }
}
