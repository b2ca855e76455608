//! A field for points, which takes effect at each key.

use marking::report::Points;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    browser::focus,
    components::parts::{Alert, LONGEST_ENTRY},
};

#[derive(PartialEq, Properties)]
pub(super) struct PointsFieldProps {
    pub label: AttrValue,
    pub points: Option<Points>,
    pub most: Points,
    /// What a blank stands for.
    pub placeholder: AttrValue,
    #[prop_or_default]
    pub shows_most: bool,
    pub on_change: Callback<Option<Points>>,
}

#[component]
pub(super) fn PointsField(props: &PointsFieldProps) -> Html {
    let &PointsFieldProps { points, most, .. } = props;
    let input = use_node_ref();
    let problem = use_state_eq(|| None::<String>);
    // The first digit of a number that turns out too large must not stay as the mark.
    let before_typing = use_mut_ref(|| points);
    use_effect_with(points, {
        let input = input.clone();
        move |points| {
            if let Some(field) =
                input.cast::<HtmlInputElement>().filter(|_| !focus::is_inside(&input))
            {
                field.set_value(&points.map(|points| points.to_string()).unwrap_or_default());
            }
        }
    });
    let onfocus = {
        let before_typing = before_typing.clone();
        move |_| *before_typing.borrow_mut() = points
    };
    let oninput = {
        let (problem, on_change) = (problem.setter(), props.on_change.clone());
        move |event: InputEvent| {
            let read =
                Points::read(&event.target_unchecked_into::<HtmlInputElement>().value(), most);
            problem.set(read.as_ref().err().map(ToString::to_string));
            let before = *before_typing.borrow();
            on_change.emit(read.unwrap_or(before));
        }
    };
    let excess = points
        .filter(|&points| points > most)
        .map(|points| format!("You gave {points}, but this is now out of {most}. Enter it again."));
    let problem = (*problem).clone().or(excess);
    html! {
        <>
            <label class="points-field">
                <span class="name">{ &props.label }</span>
                <input
                    ref={input}
                    type="text"
                    inputmode="decimal"
                    autocomplete="off"
                    maxlength={LONGEST_ENTRY}
                    aria-label={&props.label}
                    placeholder={&props.placeholder}
                    aria-invalid={problem.is_some().then_some("true")}
                    {onfocus}
                    {oninput}
                />
                if props.shows_most {
                    <span>{ format!("of {most}") }</span>
                }
            </label>
            if let Some(message) = problem {
                <Alert {message} />
            }
        </>
    }
}
