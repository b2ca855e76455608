//! Drop-down lists.

use text::Keyword;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::link::Choice;

#[derive(PartialEq, Properties)]
pub(crate) struct MenuProps {
    pub id: AttrValue,
    pub label: AttrValue,
    pub options: Vec<String>,
    /// The index of an option.
    pub chosen: usize,
    pub on_choose: Callback<usize>,
}

#[component]
pub(crate) fn Menu(MenuProps { id, label, options, chosen, on_choose }: &MenuProps) -> Html {
    let select = use_node_ref();
    // Once the user has chosen, a list no longer follows its options' `selected` attributes.
    use_effect_with((*chosen, options.len()), {
        let select = select.clone();
        move |&(chosen, _)| {
            if let Some(select) = select.cast::<HtmlSelectElement>() {
                select.set_selected_index(chosen as i32);
            }
        }
    });
    let onchange = on_choose.reform(|event: Event| {
        event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize
    });
    html! {
        <div class="field menu">
            <label for={id}>{ label }</label>
            <select ref={select} {id} {onchange}>
                for option in options {
                    <option>{ option }</option>
                }
            </select>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct KeywordMenuProps<T: Keyword> {
    pub parameter: Choice<T>,
    pub chosen: T,
    pub on_choose: Callback<T>,
}

/// A list of all the values of a link's parameter.
#[component]
pub(crate) fn KeywordMenu<T: Keyword>(props: &KeywordMenuProps<T>) -> Html {
    let options: Vec<String> = T::CHOICES.iter().map(|choice| choice.label().into()).collect();
    html! {
        <Menu
            id={props.parameter.name.to_string()}
            label={props.parameter.label}
            {options}
            chosen={T::CHOICES.iter().position(|&choice| choice == props.chosen).unwrap_or(0)}
            on_choose={props.on_choose.reform(|index: usize| T::CHOICES[index])}
        />
    }
}
