//! The loops' screen, put together.

use text::{Keyword, Language};
use yew::prelude::*;

use super::{
    closeups::Closeups,
    run_all::RunAll,
    settings::LoopSheet,
    walk::{Walk, use_walks},
};
use crate::{
    components::{
        hooks::{use_fallback_seed, use_link, use_pinned},
        parts::{CheckLink, PageHeading, RefusedSettings, SheetButton, SheetKind},
    },
    link::{
        View,
        loops::{LOOP, LoopChoice, LoopSettings, unstepped},
    },
};

/// The loops and their stepper, at `#/loops`.
#[component]
pub fn LoopPlayground() -> Html {
    let link = use_link(View::Loops);
    let (settings, problems) = LoopSettings::read(&link, use_fallback_seed());
    let LoopSettings { choice, ref call, .. } = settings;
    let seeded = if settings.is_random() { link.or_seed(call.seed) } else { (*link).clone() };
    let link = use_pinned(link, seeded);
    let walks =
        use_walks(if problems.allow_a_run() { settings.calls() } else { Vec::new() }, &link);
    let language = use_state_eq(|| Language::Java);
    let on_language = use_callback(language.setter(), |chosen, language| language.set(chosen));

    html! {
        <div class="loops-screen stack" data-loop={choice.keyword()}>
            <PageHeading link={(*link).clone()} />
            <div class="first-screen">
                <div class="toolbar">
                    <LoopButtons
                        chosen={choice}
                        on_choose={link.callback(|link, choice| unstepped(link).with(LOOP, choice))}
                    />
                    <SheetButton kind={SheetKind::Settings} />
                    <CheckLink from={(*link).clone()} />
                </div>
                if let Some(walks) = &walks {
                    <Walk walks={walks.clone()} language={*language} link={link.clone()} />
                } else if problems.allow_a_run() {
                    <RunAll seed={call.seed} />
                } else {
                    <div class="panel"><RefusedSettings problems={problems.clone()} /></div>
                }
            </div>
            <LoopSheet
                settings={settings.clone()}
                {problems}
                {link}
                language={*language}
                {on_language}
            />
            if let Some(walks) = walks {
                <Closeups moment={walks.moments[0].clone()} />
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
                    <b translate={(choice != LoopChoice::All).then_some("no")}>
                        { choice.label() }
                    </b>
                    if let LoopChoice::One(method) = choice {
                        { " " }<small>{ method.purpose() }</small>
                    }
                </button>
            }
        </div>
    }
}
