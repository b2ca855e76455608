//! A call as it is typed, with what the solution does on it.

use java_protocol::Request;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{desk::DeskProps, notices::crash_alert, use_answer::use_answer};
use crate::{
    browser::focus,
    components::{parts::LONGEST_ENTRY, workshop::sentence::Sentence},
    teach::checks::{add_call, asking_only, has_call, typed_call},
};

const MOST_SAMPLES: usize = 6;

#[component]
pub(super) fn CallForm(DeskProps { desk }: &DeskProps) -> Html {
    let input = use_node_ref();
    let typed = use_state_eq(|| None::<String>);
    let added = use_state_eq(|| None::<String>);
    let asking = |call: &String| asking_only(&desk.assignment, std::slice::from_ref(call));
    let answered = use_answer(typed.as_ref().map(asking).map(Request::Rehearse));
    let outcome = answered.rehearsal().and_then(|rehearsal| match rehearsal.answers.first() {
        Some(answer) => Some(Ok(answer.outcome.clone())),
        None => rehearsal.mistakes.first().map(|mistake| Err(mistake.message.clone())),
    });
    let is_wrong = matches!(outcome, Some(Err(_)));
    let fill = {
        let (input, typed) = (input.clone(), typed.setter());
        Callback::from(move |text: String| {
            if let Some(input) = input.cast::<HtmlInputElement>() {
                input.set_value(&text);
            }
            typed.set(typed_call(&text));
            focus::on(&input);
        })
    };
    let oninput = {
        let (typed, added) = (typed.setter(), added.setter());
        move |event: InputEvent| {
            typed.set(typed_call(&event.target_unchecked_into::<HtmlInputElement>().value()));
            added.set(None);
        }
    };
    let onsubmit = desk.callback({
        let (input, fill, added) = (input.clone(), fill.clone(), added.setter());
        let wrong_call = (*typed).clone().filter(|_| is_wrong);
        move |desk, event: SubmitEvent| {
            event.prevent_default();
            let call = input.cast::<HtmlInputElement>().and_then(|own| typed_call(&own.value()));
            let Some(call) = call.filter(|call| wrong_call.as_ref() != Some(call)) else {
                return focus::on(&input);
            };
            let is_known = has_call(&desk.assignment, &call);
            desk.change(|assignment| add_call(assignment, &call, false));
            added.set(Some(format!(
                "`{call}` is {} a check.",
                if is_known { "already" } else { "now" }
            )));
            fill.emit(String::new());
        }
    });
    let entries = desk.dispatcher().read().program.entries.clone();
    let (look, said) = match (outcome, &*typed, &*added) {
        (Some(Ok(outcome)), ..) => ("right", format!("Your solution {outcome}.")),
        (Some(Err(message)), ..) => ("wrong", message),
        (None, Some(_), _) => ("waiting", "…".into()),
        (None, None, Some(added)) => ("waiting", added.clone()),
        (None, None, None) => ("waiting", "Your solution’s answer appears here.".into()),
    };

    html! {
        <form class="stack call-form" {onsubmit}>
            <h3 tabindex="-1"><label for="new-call">{ "Type a call" }</label></h3>
            <div class="row">
                <input
                    ref={input}
                    id="new-call"
                    type="text"
                    placeholder={entries.calls.first().map_or("Vowels.count(\"Aardvark\")", String::as_str).to_owned()}
                    maxlength={LONGEST_ENTRY}
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    aria-invalid={is_wrong.then_some("true")}
                    aria-describedby="call-answer"
                    {oninput}
                />
                <button class="button brass" aria-disabled={is_wrong.then_some("true")}>{ "Add check" }</button>
            </div>
            <p id="call-answer" class={classes!("answer", look)} role="status" aria-label="The solution’s answer">
                <Sentence text={said} />
            </p>
            { crash_alert(answered.on_retry.clone()) }
            if !entries.calls.is_empty() {
                <div class="row samples" role="group" aria-label="Calls to start from">
                    <span class="hint">{ "Start from" }</span>
                    for call in entries.calls.iter().take(MOST_SAMPLES) {
                        <button type="button" translate="no" onclick={fill.reform({ let call = call.clone(); move |_| call.clone() })}>{ call }</button>
                    }
                </div>
            }
        </form>
    }
}
