//! A labelled field for a number or a few words, with its problem beside it.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::Alert;

/// More than the longest entry, a ladder of 100 millions. It keeps a huge paste from freezing the page.
pub(crate) const LONGEST_ENTRY: &str = "1000";

#[derive(PartialEq, Properties)]
pub(crate) struct TextFieldProps {
    pub id: AttrValue,
    pub label: AttrValue,
    pub value: AttrValue,
    #[prop_or_default]
    pub problem: Option<String>,
    /// Phones' number pads have no letters and no minus sign, so such a field gets the whole keyboard.
    #[prop_or_default]
    pub takes_any_text: bool,
    /// What a blank stands for.
    #[prop_or_default]
    pub placeholder: Option<&'static str>,
    #[prop_or_default]
    pub is_long: bool,
    /// Called on Enter and on leaving the field.
    #[prop_or_default]
    pub on_change: Callback<String>,
    /// Called at every keystroke.
    #[prop_or_default]
    pub on_input: Callback<String>,
}

#[component]
pub(crate) fn TextField(props: &TextFieldProps) -> Html {
    let input = use_node_ref();
    // Written only when it changes, so that a redraw never wipes what is half typed.
    use_effect_with(props.value.clone(), {
        let input = input.clone();
        move |value| {
            if let Some(input) = input.cast::<HtmlInputElement>() {
                input.set_value(value);
            }
        }
    });
    let typed = |event: &Event| event.target_unchecked_into::<HtmlInputElement>().value();
    let problem_id = AttrValue::from(format!("{}-problem", props.id));
    let is_invalid = props.problem.is_some();

    html! {
        <>
            <div class={classes!("field", props.is_long.then_some("long"))}>
                <label for={&props.id}>{ &props.label }</label>
                <input
                    ref={input}
                    id={&props.id}
                    type="text"
                    inputmode={if props.takes_any_text { "text" } else { "numeric" }}
                    placeholder={props.placeholder}
                    maxlength={LONGEST_ENTRY}
                    autocomplete="off"
                    autocapitalize="off"
                    aria-invalid={is_invalid.then_some("true")}
                    aria-describedby={is_invalid.then(|| problem_id.clone())}
                    onchange={props.on_change.reform(move |event: Event| typed(&event))}
                    oninput={props.on_input.reform(move |event: InputEvent| typed(&event))}
                />
            </div>
            if let Some(problem) = props.problem.clone() {
                <Alert id={problem_id} message={problem} />
            }
        </>
    }
}
