//! Check my output: a box to paste into, and the verdict.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::{Alert, Glyph, Icon, Panel};
use crate::{
    components::hooks::use_model,
    link::View,
    text::paste::{Outcome, Verdict, check_size},
};

#[derive(PartialEq, Properties)]
pub(crate) struct OutputCheckProps {
    /// Each view keeps its paste while the user visits others.
    pub view: View,
    pub hint: AttrValue,
    pub check: Callback<AttrValue, Verdict>,
}

#[component]
pub(crate) fn OutputCheck(OutputCheckProps { view, hint, check }: &OutputCheckProps) -> Html {
    let paste = use_model(|memory| &memory.pastes, *view, AttrValue::default);
    let text = paste.read().clone();
    let oninput = paste.callback(|text, event: InputEvent| {
        *text = event.target_unchecked_into::<HtmlTextAreaElement>().value().into();
    });
    html! {
        <Panel title="Check my output">
            <p class="hint">{ hint }</p>
            <div class="field wide">
                <label for="paste">{ "Your output" }</label>
                <textarea id="paste" rows="5" spellcheck="false" autocapitalize="off" value={&text} {oninput} />
            </div>
            <div role="status" aria-label="Check result">
                if let Err(error) = check_size(&text) {
                    <Alert message={error.to_string()} />
                } else if !text.trim().is_empty() {
                    <VerdictBox text={&text} {check} />
                }
            </div>
        </Panel>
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
    let (class, glyph) = if verdict.outcome == Outcome::Right {
        ("right", Glyph::Tick)
    } else {
        ("wrong", Glyph::Cross)
    };
    html! {
        <div class={classes!("verdict", class)}>
            <Icon {glyph} />
            <div class="stack">
                for finding in &verdict.findings {
                    <p>{ finding }</p>
                }
                for note in &verdict.notes {
                    <p class="hint">{ note }</p>
                }
            </div>
        </div>
    }
}
