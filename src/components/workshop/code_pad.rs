//! The code pad: lines of Java to try against the open classes, each with what came of it.

use java_protocol::PadOutcome;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::sentence::Sentence;
use crate::{
    browser::{focus, scroll},
    components::parts::{Button, Glyph, LONGEST_ENTRY, Look},
    workshop::{
        open_program::OpenProgram,
        pad::{MOST_LINES, PadChange},
    },
};

#[derive(PartialEq)]
pub(super) struct PadLines {
    lines: Vec<(String, Option<PadOutcome>)>,
    samples: Vec<String>,
    can_bring_back: bool,
    requests: u32,
    /// The last line, if it is to be put right because it did not compile.
    to_correct: Option<String>,
}

impl PadLines {
    pub(super) fn of(program: &OpenProgram) -> PadLines {
        let mut outcomes = program.pad.outcomes.iter().cloned();
        let lines: Vec<_> =
            program.project().pad_lines().map(|line| (line.to_owned(), outcomes.next())).collect();
        let has_not_compiled = program.execution.as_ref().is_some_and(|run| run.has_not_compiled());
        PadLines {
            to_correct: match lines.last() {
                Some((line, Some(PadOutcome::Failed(_)))) if has_not_compiled => Some(line.clone()),
                _ => None,
            },
            lines,
            samples: program.entries.calls.clone(),
            requests: program.pad.requests,
            can_bring_back: program.pad.earlier_lines.is_some(),
        }
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct CodePadProps {
    pub pad: PadLines,
    pub on_change: Callback<PadChange>,
    pub on_close: Callback<()>,
}

#[component]
pub(super) fn CodePad(CodePadProps { pad, on_change, on_close }: &CodePadProps) -> Html {
    let PadLines { lines, samples, can_bring_back, requests, to_correct } = pad;
    let list = use_node_ref();
    let input = use_node_ref();
    use_effect_with((input.clone(), *requests), |(input, requests)| {
        if *requests > 0 {
            focus::on(input);
        }
    });
    use_effect_with(lines.clone(), {
        let list = list.clone();
        move |_| scroll::to_end(&list)
    });
    use_effect_with(to_correct.clone(), {
        let input = input.clone();
        move |line| {
            if let (Some(line), Some(input)) = (line, input.cast::<HtmlInputElement>())
                && input.value().is_empty()
            {
                input.set_value(line);
            }
        }
    });
    // How many lines back the arrow keys have gone.
    let recalled = use_mut_ref(|| 0_usize);
    let is_full = lines.len() >= MOST_LINES;
    let on_enter = {
        let (input, recalled, on_change) = (input.clone(), recalled.clone(), on_change.clone());
        Callback::from(move |()| {
            if let Some(input) = input.cast::<HtmlInputElement>().filter(|_| !is_full) {
                let line = input.value();
                input.set_value("");
                recalled.replace(0);
                on_change.emit(PadChange::Enter(line));
            }
        })
    };
    let onkeydown = {
        let lines: Vec<_> = lines.iter().rev().map(|(line, _)| line.clone()).collect();
        move |event: KeyboardEvent| {
            let input = event.target_unchecked_into::<HtmlInputElement>();
            let back = *recalled.borrow();
            let is_own_text = !input.value().is_empty() && !lines.contains(&input.value());
            let back = match &*event.key() {
                _ if is_own_text => return,
                "ArrowUp" => (back + 1).min(lines.len()),
                "ArrowDown" => back.saturating_sub(1),
                _ => return,
            };
            event.prevent_default();
            recalled.replace(back);
            input.set_value(
                back.checked_sub(1).and_then(|at| lines.get(at)).map_or("", |line| line),
            );
        }
    };
    let offering = |line: &String| {
        let (input, line) = (input.clone(), line.clone());
        move |_: MouseEvent| {
            input.cast::<HtmlInputElement>().iter().for_each(|input| input.set_value(&line));
            focus::on(&input);
        }
    };
    let changing = |change: PadChange| {
        let input = input.clone();
        on_change.reform(move |()| {
            focus::on(&input);
            change.clone()
        })
    };
    let onsubmit = on_enter.reform(|event: SubmitEvent| event.prevent_default());

    html! {
        <div class="pad">
            <div ref={list} class="pad-lines" role="log" aria-label="Lines tried">
                if lines.is_empty() {
                    <p class="hint">
                        { "Type a statement or an expression. Its variables last from line to line." }
                    </p>
                    for sample in samples {
                        <button type="button" class="pad-code" translate="no" onclick={offering(sample)}>{ sample }</button>
                    }
                }
                for (index, (line, outcome)) in lines.iter().enumerate() {
                    <div class={classes!("pad-line", matches!(outcome, Some(PadOutcome::Failed(_))).then_some("failed"))}>
                        <button type="button" class="pad-code" title="Type this again" translate="no" onclick={offering(line)}>{ line }</button>
                        if let Some(PadOutcome::Done(Some(value))) = outcome {
                            <samp translate="no">{ value }</samp>
                        }
                        if let Some(PadOutcome::Failed(message)) = outcome {
                            <Button label={format!("Remove {line}")} look={Look::Quiet} class="icon-only" icon={Glyph::Cross} on_press={changing(PadChange::Remove(index))} />
                            <p><Sentence text={message.clone()} /></p>
                        }
                    </div>
                }
                if is_full {
                    <p class="hint">{ format!("The pad holds {MOST_LINES} lines. Clear it to go on.") }</p>
                }
            </div>
            <form {onsubmit}>
                <input
                    ref={input.clone()}
                    type="text"
                    aria-label="Code pad"
                    placeholder="int n = 6 * 7;"
                    maxlength={LONGEST_ENTRY}
                    enterkeyhint="go"
                    autocomplete="off"
                    autocapitalize="off"
                    autocorrect="off"
                    spellcheck="false"
                    {onkeydown}
                />
                <Button label="Try it" look={Look::Quiet} is_idle={is_full} on_press={on_enter} />
                if *can_bring_back {
                    <Button label="Bring lines back" look={Look::Quiet} class="icon-only" icon={Glyph::Undo} on_press={changing(PadChange::BringBack)} />
                } else if !lines.is_empty() {
                    <Button label="Clear the pad" look={Look::Quiet} class="icon-only" icon={Glyph::Remove} on_press={changing(PadChange::Clear)} />
                }
                <Button label="Close the pad" look={Look::Quiet} class="icon-only" icon={Glyph::Cross} on_press={on_close} />
            </form>
        </div>
    }
}
