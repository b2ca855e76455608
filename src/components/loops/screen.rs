//! The loops' screen, put together.

use yew::prelude::*;

use super::{run_all::RunAll, walk::Walk};
use crate::{
    components::{
        hooks::{use_fallback_seed, use_link},
        parts::{MistakeSwitches, OutputCheck, PageHeading, SettingsForm, Switch},
    },
    link::{
        AT, View,
        loops::{LOOP, LoopChoice, LoopSettings, MISTAKES, SIDE},
    },
    loops::check::check,
    text::Keyword,
};

/// The loops and their stepper, at `#/loops`.
#[component]
pub fn LoopPlayground() -> Html {
    let link = use_link(View::Loops);
    let (settings, problems) = LoopSettings::read(&link, use_fallback_seed());
    let LoopSettings { choice, ref call, side_by_side } = settings;
    let link = if settings.is_random() { link.map(|link| link.or_seed(call.seed)) } else { link };
    // A step of one run means nothing in another.
    let unstepped = link.map(|link| link.without(&[AT.name]));
    let check_paste = use_callback(call.clone(), |pasted: AttrValue, call| check(call, &pasted));

    html! {
        <div class="loops-screen stack" data-loop={choice.keyword()}>
            <PageHeading link={(*link).clone()} />
            <LoopButtons chosen={choice} on_choose={unstepped.setter(LOOP)} />
            <div class="panel controls">
                <SettingsForm
                    link={unstepped.clone()}
                    fields={settings.fields()}
                    problems={problems.clone()}
                    reseed_label="New draws"
                    submit_label="Run"
                    on_submit={unstepped.callback(|link, ()| link.clone())}
                />
                if let LoopChoice::One(method) = choice {
                    <div class="options">
                        <MistakeSwitches call={call.clone()} on_change={unstepped.setter(MISTAKES)} />
                        if method.counts() {
                            <fieldset class="switches">
                                <legend>{ "Compare" }</legend>
                                <Switch label={SIDE.label} is_on={side_by_side} on_change={link.setter(SIDE)} />
                            </fieldset>
                        }
                    </div>
                }
            </div>
            if problems.allow_a_run() {
                if choice == LoopChoice::All {
                    <RunAll seed={call.seed} />
                } else {
                    <Walk calls={settings.calls()} link={link.clone()} />
                    if settings.is_random() {
                        <p class="hint">
                            { "Your own program draws other numbers, so its output cannot be " }
                            { "checked line by line. Simulate shows what to expect of it." }
                        </p>
                    } else {
                        <OutputCheck
                            view={View::Loops}
                            hint={format!("Paste what your own {} printed. Prompts and titles can stay in.", call.written())}
                            check={check_paste}
                        />
                    }
                }
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct LoopButtonsProps {
    chosen: LoopChoice,
    on_choose: Callback<LoopChoice>,
}

#[component]
fn LoopButtons(LoopButtonsProps { chosen, on_choose }: &LoopButtonsProps) -> Html {
    html! {
        <div class="loop-choices" role="group" aria-label={LOOP.label}>
            for &choice in LoopChoice::CHOICES {
                <button
                    type="button"
                    class="loop-choice"
                    data-loop={choice.keyword()}
                    aria-pressed={(choice == *chosen).to_string()}
                    onclick={on_choose.reform(move |_| choice)}
                >
                    <b>{ choice.label() }</b>
                    if let LoopChoice::One(method) = choice {
                        { " " }<small>{ method.purpose() }</small>
                    }
                </button>
            }
        </div>
    }
}
