//! A loop's arguments, its mistakes and how it is shown.

use text::Language;
use yew::prelude::*;

use crate::{
    components::{
        hooks::LinkHandle,
        parts::{Choices, MistakeSwitches, SettingsForm, Sheet, SheetKind, Switch},
    },
    link::{
        PREDICT, Problems,
        loops::{LoopChoice, LoopSettings, MISTAKES, SIDE, unstepped},
    },
};

#[derive(PartialEq, Properties)]
pub(super) struct LoopSheetProps {
    pub settings: LoopSettings,
    pub problems: Problems,
    pub link: LinkHandle,
    pub language: Language,
    pub on_language: Callback<Language>,
}

#[component]
pub(super) fn LoopSheet(props: &LoopSheetProps) -> Html {
    let LoopSheetProps { settings, problems, link, language, on_language } = props;
    let unstepped = link.map(unstepped);
    html! {
        <Sheet kind={SheetKind::Settings}>
            <div class="options">
                <SettingsForm
                    link={unstepped.clone()}
                    fields={settings.fields(problems)}
                    problems={problems.clone()}
                    reseed_label="New draws"
                    submit_label="Run"
                    on_submit={unstepped.callback(|link, ()| link.clone())}
                />
                if let LoopChoice::One(method) = settings.choice {
                    <MistakeSwitches
                        call={settings.call.clone()}
                        on_change={unstepped.setter(MISTAKES)}
                    />
                    <fieldset class="switches">
                        <legend>{ "Show" }</legend>
                        <div>
                            if method.counts() {
                                <Switch
                                    label={SIDE.label}
                                    is_on={settings.side_by_side}
                                    on_change={link.setter(SIDE)}
                                />
                            }
                            <Switch
                                label={PREDICT.label}
                                is_on={link.is_on(PREDICT)}
                                on_change={unstepped.setter(PREDICT)}
                            />
                        </div>
                    </fieldset>
                    <Choices<Language>
                        legend="Language"
                        chosen={*language}
                        on_choose={on_language}
                    />
                }
            </div>
        </Sheet>
    }
}
