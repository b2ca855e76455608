//! Buttons that save a file.

use yew::prelude::*;

use super::{Button, Glyph, Look};
use crate::{browser::export, report::files::file_name};

#[derive(PartialEq, Properties)]
pub(crate) struct DownloadButtonProps {
    pub label: AttrValue,
    pub file_name: AttrValue,
    pub media_type: &'static str,
    /// Makes the file's text, when it is asked for.
    pub text: Callback<(), String>,
}

#[component]
pub(crate) fn DownloadButton(props: &DownloadButtonProps) -> Html {
    let on_press = {
        let file_name = props.file_name.clone();
        let media_type = props.media_type;
        let text = props.text.clone();
        move |()| export::download(&file_name, media_type, text.emit(()).as_bytes())
    };
    html! { <Button label={&props.label} look={Look::Quiet} icon={Glyph::Download} {on_press} /> }
}

#[derive(PartialEq, Properties)]
pub(crate) struct CsvButtonProps {
    pub file_stem: AttrValue,
    /// What the table holds, which ends the file's name.
    pub title: &'static str,
    pub text: Callback<(), String>,
}

#[component]
pub(crate) fn CsvButton(CsvButtonProps { file_stem, title, text }: &CsvButtonProps) -> Html {
    let file_name = file_name(file_stem, title, "csv");
    html! { <DownloadButton label="Download CSV" {file_name} media_type="text/csv" {text} /> }
}
