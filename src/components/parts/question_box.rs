//! A stepper's question about its next step, and how the last guess went.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Button, Glyph, Icon, text_field::LONGEST_ENTRY};
use crate::prediction::{Expected, Marking, Question};

#[derive(PartialEq, Properties)]
pub(super) struct QuestionBoxProps {
    /// None where the next step needs no guess.
    pub question: Option<Question>,
    pub at: usize,
    pub on_answered: Callback<()>,
}

/// What to say about a guess, and the step to say it at.
#[derive(PartialEq)]
struct Remark {
    at: usize,
    marking: Marking,
}

#[component]
pub(super) fn QuestionBox(
    &QuestionBoxProps { ref question, at, ref on_answered }: &QuestionBoxProps,
) -> Html {
    let remark = use_state_eq(|| None::<Remark>);
    // Once its step is left it is dropped, or it would show at that step of another run.
    use_effect_with(at, {
        let remark = remark.clone();
        move |&at| {
            if remark.as_ref().is_some_and(|remark| remark.at != at) {
                remark.set(None);
            }
        }
    });
    let on_guess = {
        let question = question.clone();
        let remark = remark.setter();
        let on_answered = on_answered.clone();
        Callback::from(move |guess: String| {
            let Some(question) = &question else { return };
            match question.mark(&guess) {
                Ok(marking) => {
                    remark.set(Some(Remark { at: at + 1, marking }));
                    on_answered.emit(());
                }
                Err(refusal) => {
                    let marking = Marking { is_right: false, sentence: refusal.to_string() };
                    remark.set(Some(Remark { at, marking }));
                }
            }
        })
    };
    let marking = remark.as_ref().filter(|remark| remark.at == at).map(|remark| &remark.marking);

    html! {
        <div class="question">
            <div role="status" aria-label="Your prediction">
                if let Some(Marking { is_right, sentence }) = marking {
                    <p class={if *is_right { "right" } else { "wrong" }}>
                        <Icon glyph={if *is_right { Glyph::Tick } else { Glyph::Cross }} />
                        { sentence }
                    </p>
                }
            </div>
            if let Some(Question { prompt, answer: Expected::Truth(_) }) = question {
                <div class="guess" role="group" aria-labelledby="prompt">
                    <b id="prompt">{ prompt }</b>
                    <Button label="True" on_press={on_guess.reform(|()| true.to_string())} />
                    <Button label="False" on_press={on_guess.reform(|()| false.to_string())} />
                </div>
            } else if let Some(question) = question {
                <TypedGuess key={at} prompt={question.prompt.clone()} {on_guess} />
            } else {
                <p class="guess hint">{ "Nothing to predict yet. Step on." }</p>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct TypedGuessProps {
    prompt: AttrValue,
    on_guess: Callback<String>,
}

#[component]
fn TypedGuess(TypedGuessProps { prompt, on_guess }: &TypedGuessProps) -> Html {
    let input = use_node_ref();
    let onsubmit = on_guess.reform({
        let input = input.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            input.cast::<HtmlInputElement>().map(|input| input.value()).unwrap_or_default()
        }
    });
    html! {
        <form class="guess" {onsubmit}>
            <label>
                <b>{ prompt }</b>
                <input
                    ref={input}
                    type="text"
                    maxlength={LONGEST_ENTRY}
                    autocomplete="off"
                    autocapitalize="off"
                />
            </label>
            <button class="button">{ "Answer" }</button>
        </form>
    }
}
