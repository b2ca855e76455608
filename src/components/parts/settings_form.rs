//! Fields that each edit one parameter of the link.

use yew::prelude::*;

use super::{Alerts, Button, SheetKind, TextField};
use crate::{
    browser::{focus, fresh_seed, scroll},
    components::hooks::LinkHandle,
    link::{FieldSpec, Name, Parameter, Problems, SEED},
};

#[derive(PartialEq, Properties)]
pub(crate) struct SettingsFormProps {
    pub link: LinkHandle,
    pub fields: Vec<FieldSpec>,
    /// Each is shown beside its field, or under the form if it has none.
    pub problems: Problems,
    /// The button that draws a seed, where there is a field for one.
    #[prop_or("New seed")]
    pub reseed_label: &'static str,
    pub submit_label: &'static str,
    pub on_submit: Callback<()>,
    /// Other controls, which come first.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub(crate) fn SettingsForm(props: &SettingsFormProps) -> Html {
    let SettingsFormProps { link, fields, problems, .. } = props;
    let names: Vec<Name> = fields.iter().map(|field| field.name).collect();
    let submissions = use_state(|| 0);
    // An effect sees the problems of a field that the same key has only just changed.
    use_effect_with(*submissions, {
        let has_result = problems.allow_a_run();
        move |&submissions| {
            if submissions > 0 && has_result {
                show_result();
            }
        }
    });
    let onsubmit = props.on_submit.reform(move |event: SubmitEvent| {
        event.prevent_default();
        submissions.set(*submissions + 1);
    });
    let reseed = link.setter(SEED).reform(|()| Some(fresh_seed()));

    html! {
        <>
            <form class="settings" {onsubmit}>
                { props.children.clone() }
                for field in fields {
                    <TextField
                        key={field.name.to_string()}
                        id={field.name.to_string()}
                        label={field.label}
                        value={link.text(field.name).unwrap_or(&field.default).to_owned()}
                        problem={problems.about(field.name).map(str::to_owned)}
                        takes_any_text={field.may_be_negative}
                        is_long={field.is_long}
                        on_change={link.text_setter(field.name)}
                    />
                }
                if names.contains(&SEED.name()) {
                    <Button label={props.reseed_label} on_press={reseed} />
                }
                <button class="button primary">{ props.submit_label }</button>
            </form>
            <Alerts messages={problems.except(&names)} />
        </>
    }
}

/// The sheet may be raised over the result, or lie far below it.
fn show_result() {
    SheetKind::Settings.lower();
    if !focus::is_in_a_field() {
        scroll::page_to_start();
    }
}
