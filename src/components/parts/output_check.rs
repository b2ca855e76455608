//! Check my output: a box to paste into, and the verdict.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::{alert, group, icon, panel, status, tag, together};
use crate::{
    components::hooks::use_model,
    text::paste::{Verdict, check_size},
};

#[derive(PartialEq, Properties)]
pub struct OutputCheckProps {
    /// Names the paste, which is kept while the user visits other views.
    pub name: &'static str,
    pub hint: AttrValue,
    pub check: Callback<AttrValue, Verdict>,
}

#[component]
pub fn OutputCheck(props: &OutputCheckProps) -> Html {
    let paste = use_model(format!("{} paste", props.name), AttrValue::default);
    let text = paste.read().clone();
    // The page is drawn again at every step, and a long paste is slow to check.
    let result =
        use_memo((text.clone(), props.check.clone()), |(text, check)| match check_size(text) {
            Err(error) => alert(&error.to_string()),
            Ok(()) if text.trim().is_empty() => Html::default(),
            Ok(()) => verdict(&check.emit(text.clone())),
        });
    let oninput = paste.callback(|text, event: InputEvent| {
        *text = event.target_unchecked_into::<HtmlTextAreaElement>().value().into();
    });
    let field = html! {
        <div class="field wide">
            <label for="paste">{ "Your output" }</label>
            <textarea id="paste" rows="5" spellcheck="false" autocapitalize="off" value={text} {oninput} />
        </div>
    };
    let content = vec![
        tag("p", "hint", props.hint.clone()),
        field,
        status("Check result", "", Html::clone(&result)),
    ];
    panel("Check my output", "", together(content))
}

fn verdict(verdict: &Verdict) -> Html {
    let (class, sign) =
        if verdict.is_right { ("verdict right", "tick") } else { ("verdict wrong", "cross") };
    let findings = verdict.findings.iter().map(|text| tag("p", "", text.as_str()));
    let notes = verdict.notes.iter().map(|text| tag("p", "hint", text.as_str()));
    group("div", class, [icon(sign), tag("div", "stack", findings.chain(notes).collect::<Html>())])
}
