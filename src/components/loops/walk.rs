//! One run, or two side by side, seen at one of its steps.

use std::rc::Rc;

use rules::loops::{
    LoopCall,
    listing::whole_program,
    walkthrough::{Moment, Walkthrough},
};
use text::{Language, Lines};
use yew::prelude::*;

use super::{code::Code, narration::Narration};
use crate::{
    browser::{address, homework},
    components::{
        hooks::LinkHandle,
        parts::{Alert, Button, Look, Output, Stepper},
    },
    link::{AT, Link, PREDICT, Position, java},
    prediction,
};

/// A run, and perhaps its twin, at the step that the link gives.
#[derive(Clone, PartialEq)]
pub(super) struct SteppedWalks {
    pub moments: Vec<Moment>,
    at: usize,
    last: usize,
    position: Position,
}

/// None if there is no call to walk.
#[hook]
pub(super) fn use_walks(calls: Vec<LoopCall>, link: &Link) -> Option<SteppedWalks> {
    let walks = use_memo(calls, |calls| {
        calls.iter().map(|call| Rc::new(Walkthrough::of(call))).collect::<Vec<_>>()
    });
    let first = walks.first()?;
    let last = walks.iter().map(|walk| walk.trace.last()).fold(0, usize::max);
    let position = link.position(AT, last);
    let at = link.step_shown(&position, first.trace.opens_at);
    let moments = walks.iter().map(|walk| Moment::of(walk, at)).collect();
    Some(SteppedWalks { moments, at, last, position })
}

#[derive(PartialEq, Properties)]
pub(super) struct WalkProps {
    pub walks: SteppedWalks,
    pub language: Language,
    pub link: LinkHandle,
}

/// The code, its step buttons and its output, which stay on one screen together.
#[component]
pub(super) fn Walk(WalkProps { walks, language, link }: &WalkProps) -> Html {
    let &SteppedWalks { ref moments, at, last, ref position } = walks;
    let on_move = link.step_setter(AT);
    let is_paired = moments.len() > 1;

    html! {
        <div class={classes!("walk", is_paired.then_some("side-by-side"))}>
            <div class="notices stack" role="group" aria-label="Notes on this run" tabindex="0">
                for refusal in moments.iter().filter_map(|moment| moment.walk.refusal()) {
                    <Alert message={refusal} />
                }
                if let Some(problem) = position.problem.clone() {
                    <Alert message={problem} />
                }
                if let Some(remark) = moments[0].trace().call.remark() {
                    <p class="note">{ remark }</p>
                }
                for moment in moments {
                    <MistakeNote walk={moment.walk.clone()} on_move={&on_move} />
                }
            </div>
            <div class="panel machine">
                if homework::is_on() {
                    <p class="withheld">
                        { "Homework mode hides this code. You can still step through what it does, and " }
                        <a href={java::task_of(link.view).map(|task| address::href(&task.framed_like(link)))}>{ "write your own" }</a>
                        { "." }
                    </p>
                } else {
                    <Code moments={moments.clone()} language={*language}>
                        <a class="edit" href={address::href(&java::opening(whole_program(&moments[0].trace().call)).framed_like(link))}>
                            { "Edit this code" }
                        </a>
                    </Code>
                }
                <div class="narrations" role="status" aria-label="What happened">
                    for moment in moments {
                        <Narration moment={moment.clone()} is_named={is_paired} />
                    }
                </div>
                <Stepper
                    unit="Step"
                    {at}
                    {last}
                    is_predicting={link.is_on(PREDICT)}
                    question={prediction::loops::next_step(moments[0].trace(), at)}
                    {on_move}
                />
            </div>
            <div class="outputs">
                for (moment, name) in moments.iter().zip(["Output", "Its twin prints"]) {
                    <OutputSoFar moment={moment.clone()} {name} follows={position.step.is_some()} />
                }
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct MistakeNoteProps {
    walk: Rc<Walkthrough>,
    on_move: Callback<usize>,
}

#[component]
fn MistakeNote(MistakeNoteProps { walk, on_move }: &MistakeNoteProps) -> Html {
    html! {
        if let Some(note) = walk.mistake_note() {
            <p class="note mistake">
                { note }
                if let Some(step) = walk.faulty_step() {
                    { " " }
                    <Button
                        label="Show me"
                        look={Look::Quiet}
                        on_press={on_move.reform(move |()| step)}
                    />
                }
            </p>
        }
    }
}

#[derive(PartialEq, Properties)]
struct OutputSoFarProps {
    moment: Moment,
    name: &'static str,
    follows: bool,
}

#[component]
fn OutputSoFar(OutputSoFarProps { moment, name, follows }: &OutputSoFarProps) -> Html {
    let all = use_memo(moment.walk.clone(), |walk| Lines::new(walk.trace.printout.lines()));
    let lines = all.first(moment.trace().lines_at(moment.at).len());
    html! { <Output name={*name} {lines} follows={*follows} /> }
}
