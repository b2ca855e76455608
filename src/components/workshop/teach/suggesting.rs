//! The calls that would catch near misses, and the near misses that would still pass.

use java_protocol::{Reply, Request};
use marking::{assignment::Assignment, rehearsal::Suggestions};
use text::{counted, listed};
use yew::prelude::*;

use super::{
    desk::Desk,
    mistakes::{Place, mistake_list},
    notices::crash_alert,
    playing::WayProps,
    use_answer::use_answer,
};
use crate::{
    components::{
        parts::{Button, Glyph, Icon, Look},
        workshop::sentence::Sentence,
    },
    teach::checks::{add_call, asking_only, has_call},
};

#[component]
pub(super) fn Suggesting(WayProps { desk, on_close }: &WayProps) -> Html {
    // As it was at the press, so that accepting a call does not start the search again.
    let asked = use_memo((), |()| (*desk.assignment).clone());
    let answered = use_answer(Some(Request::SuggestChecks((*asked).clone())));
    let found = match answered.reply() {
        Some(Reply::ChecksSuggested(found)) => Some(found.clone()),
        _ => None,
    };
    let standing = match &found {
        Some(Ok(suggestions)) => summary(suggestions, &desk.assignment),
        Some(Err(_)) => "This must be mended first.".into(),
        None => "Making small mistakes in your solution, and looking for calls that catch them. A long one can take a minute.".into(),
    };
    html! {
        <>
            <div class="row spread">
                <h3 tabindex="-1">{ "Suggested checks" }</h3>
                <Button label={if found.is_some() { "Done" } else { "Cancel" }} look={Look::Quiet} on_press={on_close} />
            </div>
            <p role="status" aria-label="Suggestions">{ standing }</p>
            { crash_alert(answered.on_retry.clone()) }
            if let Some(Ok(suggestions)) = found {
                <Found {desk} {suggestions} />
            } else if let Some(Err(mistakes)) = found {
                { mistake_list(desk, &mistakes) }
            } else if answered.on_retry.is_none() {
                <progress aria-label="Searching" />
            }
        </>
    }
}

fn summary(suggestions: &Suggestions, assignment: &Assignment) -> String {
    let Suggestions { calls, changes, already_caught, survivors, .. } = suggestions;
    if *changes == 0 {
        return "Nothing in the solution could be changed, so there is nothing to suggest.".into();
    }
    let tried = counted(*changes, "slightly changed solution");
    let before = format!("Your checks caught {already_caught} of {tried}.");
    if calls.is_empty() {
        return format!("{before} No call was found to add.");
    }
    if calls.iter().all(|call| has_call(assignment, call)) {
        return format!("Your checks now catch {} of {tried}.", changes - survivors.len());
    }
    let more = counted(calls.len(), "more call");
    format!("{before} With {more}, they catch {}.", changes - survivors.len())
}

#[derive(PartialEq, Properties)]
struct FoundProps {
    desk: Desk,
    suggestions: Suggestions,
}

#[component]
fn Found(FoundProps { desk, suggestions }: &FoundProps) -> Html {
    let Suggestions { calls, changes, already_caught, survivors, passed_over } = suggestions;
    let question = Request::Rehearse(asking_only(&desk.assignment, calls));
    let answered = use_answer((!calls.is_empty()).then_some(question));
    let answers = answered.rehearsal().map_or(&[][..], |rehearsal| &rehearsal.answers);
    let adding = |calls: Vec<String>, is_hidden| {
        desk.callback(move |desk, ()| {
            desk.change(|own| calls.iter().for_each(|call| add_call(own, call, is_hidden)));
        })
    };
    let is_all_added = calls.iter().all(|call| has_call(&desk.assignment, call));
    let caught = changes - survivors.len();
    let passed_over: Vec<_> = passed_over.iter().map(|name| format!("`{name}`")).collect();
    html! {
        <>
            if *changes > 0 {
                <svg class="caught" aria-hidden="true" viewBox={format!("0 0 {changes} 1")} preserveAspectRatio="none">
                    <rect class="with-calls" width={caught.to_string()} height="1" />
                    <rect class="already" width={already_caught.to_string()} height="1" />
                </svg>
            }
            if !calls.is_empty() {
                <div class="row">
                    <Button label="Add them all" look={Look::Brass} is_idle={is_all_added} on_press={adding(calls.clone(), false)} />
                    <Button label="Add them as hidden" is_idle={is_all_added} on_press={adding(calls.clone(), true)} />
                </div>
                <ul class="entries" aria-label="Suggested calls">
                    for call in calls {
                        <li>
                            <div>
                                <code class="name" translate="no">{ call }</code>
                                { " " }
                                <p><Sentence text={answers.iter().find(|own| own.question == *call).map_or("…", |own| &own.outcome).to_owned()} /></p>
                            </div>
                            { add_button(call, has_call(&desk.assignment, call), adding(vec![call.clone()], false)) }
                        </li>
                    }
                </ul>
            }
            if !survivors.is_empty() {
                <h3>{ format!("{} would still pass", counted(survivors.len(), "change")) }</h3>
                <p class="hint">{ "Each is either a wrong program that needs a check of your own, or another way to be right." }</p>
                <ul class="survivors" aria-label="Changes that would still pass">
                    for survivor in survivors {
                        <li>
                            <Place {desk} place={survivor.place.clone()} />
                            <del translate="no">{ &survivor.original }</del>
                            <ins translate="no">{ &survivor.changed }</ins>
                        </li>
                    }
                </ul>
            }
            if !passed_over.is_empty() {
                <p class="hint"><Sentence text={format!("No calls could be made up for {}.", listed(&passed_over, "or"))} /></p>
            }
        </>
    }
}

fn add_button(call: &str, is_added: bool, on_press: Callback<()>) -> Html {
    let word = if is_added { "Added" } else { "Add" };
    html! {
        <button type="button" class="button quiet" aria-label={format!("{word} {call}")} aria-disabled={is_added.then_some("true")} onclick={on_press.reform(|_| ())}>
            <Icon glyph={if is_added { Glyph::Tick } else { Glyph::Plus }} />
            { word }
        </button>
    }
}
