//! Controls that each edit one parameter of the link.

use std::{cell::RefCell, fmt::Display};

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::{alerts, switch, tag, together};
use crate::{
    browser::fresh_seed,
    link::{Link, Problems, mistakes_toggled},
    loops::Call,
    text::Keyword,
};

/// Builds a view's controls, and puts each of the link's problems beside the field it concerns.
pub struct Form<'a> {
    link: &'a Link,
    problems: &'a Problems,
    set: Callback<Link>,
    fields: RefCell<Vec<&'static str>>,
}

impl<'a> Form<'a> {
    pub fn new(link: &'a Link, problems: &'a Problems, set: Callback<Link>) -> Form<'a> {
        Form { link, problems, set, fields: RefCell::default() }
    }

    /// A text field that shows what the link says, or else `default`.
    pub fn field(&self, name: &'static str, label: &'static str, default: &dyn Display) -> Html {
        self.text_field(name, label, default, false)
    }

    /// As [`field`](Self::field), for a number that may be negative.
    pub fn signed_field(
        &self,
        name: &'static str,
        label: &'static str,
        default: &dyn Display,
    ) -> Html {
        self.text_field(name, label, default, true)
    }

    /// Whether a parameter is refused. Its field must then show, so that it can be mended.
    pub fn refuses(&self, name: &str) -> bool {
        self.problems.about(name).is_some()
    }

    fn text_field(
        &self,
        name: &'static str,
        label: &'static str,
        default: &dyn Display,
        is_signed: bool,
    ) -> Html {
        self.fields.borrow_mut().push(name);
        let value = self.link.get(name).map_or_else(|| default.to_string(), Into::into);
        let problem = self.problems.about(name).map(str::to_owned);
        html! { <Field {name} {label} {value} {problem} {is_signed} on_change={self.setter(name)} /> }
    }

    /// A row of choices. `clears` names parameters that make no sense after a change.
    pub fn choices<T: Keyword>(
        &self,
        name: &'static str,
        legend: &'static str,
        chosen: T,
        label: fn(T) -> &'static str,
        clears: &[&str],
    ) -> Html {
        let link = self.link.without(clears);
        choices(
            name,
            legend,
            chosen,
            label,
            self.leading_to(move |choice: T| link.with(name, choice.keyword())),
        )
    }

    /// A drop-down list.
    pub fn menu<T: Keyword>(
        &self,
        name: &'static str,
        label: &'static str,
        chosen: T,
        option: fn(T) -> &'static str,
    ) -> Html {
        let chosen = T::CHOICES.iter().position(|choice| *choice == chosen).unwrap_or(0);
        let options = T::CHOICES.iter().map(|&choice| option(choice).into()).collect();
        menu(
            name,
            label,
            chosen,
            options,
            self.setter(name).reform(|index: usize| T::CHOICES[index].keyword().into()),
        )
    }

    pub fn reseed(&self) -> Callback<()> {
        self.setter("seed").reform(|()| fresh_seed().to_string())
    }

    /// A callback that moves to the link for its argument.
    pub fn leading_to<T: 'static>(&self, link: impl Fn(T) -> Link + 'static) -> Callback<T> {
        self.set.reform(link)
    }

    /// A callback that moves to a link worked out in advance.
    pub fn go(&self, link: Link) -> Callback<()> {
        self.set.reform(move |()| link.clone())
    }

    pub fn link(&self) -> &Link {
        self.link
    }

    /// The form around its controls, followed by the problems that have no field.
    pub fn view(&self, controls: Vec<Html>, submit: &'static str, on_submit: Callback<()>) -> Html {
        let onsubmit = on_submit.reform(|event: SubmitEvent| event.prevent_default());
        html! {
            <>
                <form class="settings" {onsubmit}>
                    { together(controls) }
                    <button class="button primary">{ submit }</button>
                </form>
                { alerts(self.problems.except(&self.fields.borrow())) }
            </>
        }
    }

    fn setter(&self, name: &'static str) -> Callback<String> {
        let link = self.link.clone();
        self.set.reform(move |text| link.with(name, text))
    }
}

pub fn mistake_switches(form: &Form, call: &Call) -> Html {
    let switches = call.method.mistakes().iter().map(|&mistake| {
        switch(
            mistake.name(),
            call.makes(mistake),
            form.go(mistakes_toggled(form.link(), call, mistake)),
        )
    });
    fieldset("switches", "Common mistakes", switches.collect())
}

pub fn fieldset(class: &'static str, legend: &'static str, content: Html) -> Html {
    html! { <fieldset {class}>{ tag("legend", "", legend) }{ tag("div", "", content) }</fieldset> }
}

/// Radio buttons that look like one control.
pub fn choices<T: Keyword>(
    name: &'static str,
    legend: &'static str,
    chosen: T,
    label: fn(T) -> &'static str,
    on_choose: Callback<T>,
) -> Html {
    let radios = T::CHOICES.iter().map(|&choice| {
        radio(
            name,
            choice.keyword(),
            label(choice),
            choice == chosen,
            on_choose.reform(move |_| choice),
        )
    });
    fieldset("choices", legend, radios.collect())
}

fn radio(
    name: &'static str,
    value: &'static str,
    label: &'static str,
    checked: bool,
    onchange: Callback<Event>,
) -> Html {
    html! { <label data-choice={value}><input type="radio" {name} {value} {checked} {onchange} />{ label }</label> }
}

/// A drop-down list, whose choice is given by its index.
pub fn menu(
    name: &'static str,
    label: &'static str,
    chosen: usize,
    options: Vec<String>,
    on_choose: Callback<usize>,
) -> Html {
    html! { <Menu {name} {label} {chosen} {options} {on_choose} /> }
}

#[derive(PartialEq, Properties)]
struct MenuProps {
    name: &'static str,
    label: &'static str,
    chosen: usize,
    options: Vec<String>,
    on_choose: Callback<usize>,
}

#[component]
fn Menu(props: &MenuProps) -> Html {
    let select = use_node_ref();
    // Once the user has chosen, a list no longer follows its options' `selected` attributes.
    use_effect_with((props.chosen, props.options.len()), {
        let select = select.clone();
        move |&(chosen, _)| {
            select
                .cast::<HtmlSelectElement>()
                .iter()
                .for_each(|select| select.set_selected_index(chosen as i32))
        }
    });
    let onchange = props.on_choose.reform(|event: Event| {
        event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize
    });
    html! {
        <div class="field menu">
            <label for={props.name}>{ props.label }</label>
            <select ref={select} id={props.name} {onchange}>{ for props.options.iter().map(|option| tag("option", "", option.as_str())) }</select>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct FieldProps {
    pub name: &'static str,
    pub label: &'static str,
    pub value: String,
    pub problem: Option<String>,
    /// Phones' number pads have no minus sign, so a signed field gets the whole keyboard.
    #[prop_or_default]
    pub is_signed: bool,
    /// Called on Enter and on leaving the field.
    #[prop_or_default]
    pub on_change: Callback<String>,
    /// Called at every keystroke.
    #[prop_or_default]
    pub on_input: Callback<String>,
}

#[component]
pub fn Field(props: &FieldProps) -> Html {
    let input = use_node_ref();
    // Written only when it changes, so that a redraw never wipes what is half typed.
    use_effect_with(props.value.clone(), {
        let input = input.clone();
        move |value| {
            input.cast::<HtmlInputElement>().iter().for_each(|input| input.set_value(value))
        }
    });
    let text = |event: &Event| event.target_unchecked_into::<HtmlInputElement>().value();
    let problem_id = props.problem.as_ref().map(|_| format!("{}-problem", props.name));

    html! {
        <>
            <div class="field" data-field={props.name}>
                <label for={props.name}>{ props.label }</label>
                <input
                    ref={input}
                    id={props.name}
                    type="text"
                    inputmode={(!props.is_signed).then_some("numeric")}
                    autocomplete="off"
                    aria-invalid={problem_id.as_ref().map(|_| "true")}
                    aria-describedby={problem_id.clone()}
                    onchange={props.on_change.reform(move |event: Event| text(&event))}
                    oninput={props.on_input.reform(move |event: InputEvent| text(&event))}
                />
            </div>
            if let Some(problem) = &props.problem {
                <p id={problem_id} class="alert" role="alert">{ problem }</p>
            }
        </>
    }
}
