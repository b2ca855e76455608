//! Check my output: a box to paste into, and the verdict.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::{Alert, Button, Glyph, Icon, Look, Sheet, SheetKind};
use crate::{
    browser::{focus, paste},
    components::hooks::use_model,
    link::{View, java},
    text::{
        counted,
        paste::{Outcome, Verdict, check_size, is_java_source},
    },
};

/// A longer paste is checked without being put in the box.
const MOST_BYTES_SHOWN: usize = 20_000;

#[derive(PartialEq, Properties)]
pub(crate) struct OutputCheckProps {
    /// Each view keeps its paste while the user visits others.
    pub view: View,
    /// What to paste.
    pub hint: AttrValue,
    pub check: Callback<AttrValue, Verdict>,
}

#[component]
pub(crate) fn OutputCheck(OutputCheckProps { view, hint, check }: &OutputCheckProps) -> Html {
    let model = use_model(|memory| &memory.pastes, *view, AttrValue::default);
    let set_text = model.callback(|text, new: String| *text = new.into());
    let area = use_node_ref();
    use_effect_with(*view, {
        let (area, set_text) = (area.clone(), set_text.clone());
        move |_| {
            let divert = move |text| set_text.emit(text);
            let listener =
                area.cast().map(|area| paste::divert_large(area, MOST_BYTES_SHOWN, divert));
            move || drop(listener)
        }
    });
    let oninput = set_text
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value());
    let clear = set_text.reform({
        let area = area.clone();
        move |()| {
            focus::on(&area);
            String::new()
        }
    });

    let text = model.read().clone();
    let is_shown = text.len() <= MOST_BYTES_SHOWN;
    html! {
        <Sheet kind={SheetKind::OutputCheck}>
            <p class="hint">{ hint }{ " Prompts and titles can stay in." }</p>
            <div class="field wide">
                <label for="paste">{ "Your output" }</label>
                <textarea
                    ref={area}
                    id="paste"
                    rows="4"
                    spellcheck="false"
                    autocapitalize="off"
                    value={if is_shown { text.clone() } else { AttrValue::default() }}
                    {oninput}
                />
            </div>
            if !is_shown {
                <div class="row">
                    <p class="hint">
                        { format!("Your paste of {} is too long to show. ", counted(text.lines().count(), "line")) }
                        { "Another one replaces it." }
                    </p>
                    <Button label="Clear the paste" look={Look::Quiet} on_press={clear} />
                </div>
            }
            <div role="status" aria-label="Check result">
                if let Err(error) = check_size(&text) {
                    <Alert message={error.to_string()} />
                } else if !text.trim().is_empty() {
                    <VerdictBox text={&text} {check} />
                }
            </div>
        </Sheet>
    }
}

#[derive(PartialEq, Properties)]
struct VerdictBoxProps {
    text: AttrValue,
    check: Callback<AttrValue, Verdict>,
}

#[component]
fn VerdictBox(VerdictBoxProps { text, check }: &VerdictBoxProps) -> Html {
    let verdict = check.emit(text.clone());
    let (class, glyph) = match verdict.outcome {
        Outcome::Right => ("right", Glyph::Tick),
        Outcome::Wrong => ("wrong", Glyph::Cross),
        Outcome::Unsure => ("unsure", Glyph::Query),
    };
    html! {
        <div class={classes!("verdict", class)}>
            <Icon {glyph} />
            <div class="stack">
                for finding in &verdict.findings {
                    <p>{ finding }</p>
                }
                if is_java_source(text) {
                    <p><a href={java::checking(text.to_string()).to_string()}>{ "Check this program" }</a></p>
                }
                for note in &verdict.notes {
                    <p class="hint">{ note }</p>
                }
            </div>
        </div>
    }
}
