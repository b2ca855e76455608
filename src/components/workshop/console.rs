//! What the program printed, and the line that it is given.

use java_protocol::{
    Input, RunPhase,
    scene::{ConsoleLine, ConsoleLines, Paint, Voice},
};
use text::counted;
use web_sys::{Element, HtmlTextAreaElement};
use yew::prelude::*;

use super::{test_list::TestList, use_workshop::doing};
use crate::{
    browser::{focus, scroll},
    components::{
        hooks::use_focus_kept,
        parts::{Button, Glyph, Look},
    },
    workshop::{
        execution::{Execution, typed_lines},
        open_program::Action,
    },
};

const LONGEST_INPUT: &str = "1000000";

#[derive(PartialEq, Properties)]
pub(super) struct RunConsoleProps {
    pub run: Option<Execution>,
    pub on_action: Callback<Action>,
}

#[component]
pub(super) fn RunConsole(RunConsoleProps { run, on_action }: &RunConsoleProps) -> Html {
    let run = run.as_ref();
    let takes_input = run.is_some_and(Execution::takes_input);
    let terminal = use_focus_kept(takes_input, ".log");
    let ended_with_input = run.filter(|run| !run.is_live() && !run.input.is_empty());
    let unread = run
        .and_then(Execution::scene)
        .map(|scene| &scene.unread_input)
        .filter(|text| !text.is_empty());

    html! {
        <div ref={terminal} class="terminal">
            if let Some(run) = run.filter(|run| !run.tests.is_empty()) {
                <TestList
                    tests={run.tests.clone()}
                    step={run.stepping.as_ref().map(|stepping| stepping.at)}
                    on_show={(!run.is_stale).then(|| on_action.reform(Action::GoTo))}
                />
            }
            <div class="terminal-bar">
                <h2>{ "Output" }</h2>
                if let Some(run) = ended_with_input {
                    <Button
                        label="Run again with the same input"
                        look={Look::Quiet}
                        icon={Glyph::Repeat}
                        on_press={doing(on_action, Action::Start { conditions: run.conditions.clone(), input: run.input.clone(), step: None })}
                    />
                }
                <Button
                    label="Download output"
                    look={Look::Quiet}
                    class="icon-only"
                    icon={Glyph::Download}
                    is_idle={run.is_none()}
                    on_press={doing(on_action, Action::DownloadOutput)}
                />
            </div>
            <Log
                console={run.map(|run| run.console().clone()).unwrap_or_default()}
                on_choose={on_action.reform(Action::GoTo)}
            />
            if let Some(unread) = unread {
                <p class="unread" role="group" aria-label="Unread input">
                    { "Not yet read: " }<code translate="no">{ unread.chars().take(200).collect::<String>().replace('\n', "⏎") }</code>
                </p>
            }
            if let Some(run) = run.filter(|_| takes_input) {
                <InputLine
                    wants_focus={run.phase == RunPhase::Waiting && run.stepping.is_none()}
                    queued={run.queued().len()}
                    on_send={on_action.reform(Action::Send)}
                />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct LogProps {
    console: ConsoleLines,
    /// With the step that printed a line.
    on_choose: Callback<u64>,
}

#[component]
fn Log(LogProps { console, on_choose }: &LogProps) -> Html {
    let log = use_node_ref();
    use_effect({
        let log = log.clone();
        move || scroll::to_end(&log)
    });
    let on_choose = on_choose.clone();
    let onclick = move |event: MouseEvent| {
        let line = event.target_unchecked_into::<Element>().closest("[data-step]").ok().flatten();
        let step = line.and_then(|line| line.get_attribute("data-step"));
        if let Some(step) =
            step.and_then(|step| step.parse().ok()).filter(|_| !focus::has_selection())
        {
            on_choose.emit(step);
        }
    };
    let class = |voice| match voice {
        Voice::Out => None,
        Voice::Err => Some("err"),
        Voice::Typed => Some("typed"),
    };
    html! {
        <>
            if let Some(note) = console.omission() {
                <p class="omission">{ note }</p>
            }
            <div ref={log} class="log" translate="no" role="log" tabindex="0" aria-label="Output" aria-live="off" {onclick}>
                for line in &console.lines {
                    <span class={class(line.voice)} data-step={line.step.to_string()}>{ painted(line) }</span>
                }
            </div>
        </>
    }
}

fn painted(line: &ConsoleLine) -> Html {
    html! {
        for (text, paint) in line.stretches() {
            if paint == Paint::default() {
                { text }
            } else {
                <span style={style_of(paint)}>{ text }</span>
            }
        }
    }
}

fn style_of(paint: Paint) -> String {
    let colour =
        |property, [red, green, blue]: [u8; 3]| format!("{property}:rgb({red} {green} {blue});");
    let rules = [
        paint.ink.map(|ink| colour("color", ink)),
        paint.ground.map(|ground| colour("background", ground)),
        paint.is_bold.then(|| "font-weight:700;".into()),
        paint.is_italic.then(|| "font-style:italic;".into()),
        paint.is_underlined.then(|| "text-decoration:underline;".into()),
    ];
    rules.into_iter().flatten().collect()
}

#[derive(PartialEq, Properties)]
struct InputLineProps {
    wants_focus: bool,
    queued: usize,
    on_send: Callback<Vec<Input>>,
}

/// It is a text area so that pasted lines stay lines.
#[component]
fn InputLine(&InputLineProps { wants_focus, queued, ref on_send }: &InputLineProps) -> Html {
    let area = use_node_ref();
    use_effect_with(wants_focus, {
        let area = area.clone();
        move |&wants_focus| {
            if wants_focus {
                focus::on(&area);
            }
        }
    });
    let sending = |ends: bool| {
        let area = area.clone();
        on_send.reform(move |()| {
            let Some(area) = area.cast::<HtmlTextAreaElement>() else { return Vec::new() };
            let text = area.value();
            area.set_value("");
            typed_lines(&text, ends)
        })
    };
    let send = sending(false);
    let end = sending(true);
    let onkeydown = {
        let send = send.clone();
        move |event: KeyboardEvent| {
            if event.key() == "Enter" && !event.shift_key() && !event.is_composing() {
                event.prevent_default();
                event.stop_propagation();
                send.emit(());
            }
        }
    };
    html! {
        <div class="input-line">
            <textarea
                ref={area}
                rows="1"
                aria-label="Input"
                placeholder={if queued == 0 { "Type a line".into() } else { format!("{} waiting", counted(queued, "line")) }}
                maxlength={LONGEST_INPUT}
                enterkeyhint="send"
                autocapitalize="off"
                spellcheck="false"
                {onkeydown}
            />
            <Button label="Send" look={Look::Quiet} on_press={send} />
            <Button label="End input" look={Look::Quiet} on_press={end} />
        </div>
    }
}
