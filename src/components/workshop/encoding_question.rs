//! Asks what a file is written in, where it is not UTF-8.

use std::rc::Rc;

use project::{
    chosen_files::ChosenFiles,
    decoding::{ENCODINGS, Encoding},
};
use text::quoted;
use yew::prelude::*;

use crate::components::parts::{Button, Look, Menu};

#[derive(PartialEq, Properties)]
pub(super) struct EncodingQuestionProps {
    pub chosen_files: Rc<ChosenFiles>,
    pub on_choose: Callback<&'static Encoding>,
    pub on_cancel: Callback<()>,
}

#[component]
pub(super) fn EncodingQuestion(props: &EncodingQuestionProps) -> Html {
    let chosen = use_state_eq(|| 0);
    let (_, encoding) = ENCODINGS[*chosen];
    let Err(file) = props.chosen_files.project(None) else { return Html::default() };
    let misfit = props.chosen_files.project(Some(encoding)).err();
    let on_choose = {
        let chosen = chosen.setter();
        move |index| chosen.set(index)
    };
    html! {
        <div class="note encoding" role="group" aria-label="Encoding of the files">
            <p role="alert">
                { format!("In {}, {}. Choose the encoding in which it reads as it should.", quoted(&file.name), file.error) }
            </p>
            <p><code translate="no">{ props.chosen_files.sample(encoding) }</code></p>
            <div class="settings">
                <Menu id="encoding" label="Encoding" options={encoding_names()} chosen={*chosen} {on_choose} />
                <Button label="Open" look={Look::Primary} is_idle={misfit.is_some()} on_press={props.on_choose.reform(move |()| encoding)} />
                <Button label="Cancel" on_press={&props.on_cancel} />
            </div>
            if let Some(misfit) = misfit {
                <p role="status">{ format!("Not that one: in {}, {}.", quoted(&misfit.name), misfit.error) }</p>
            }
        </div>
    }
}

pub(super) fn encoding_names() -> Vec<String> {
    ENCODINGS.iter().map(|(name, _)| name.to_string()).collect()
}
