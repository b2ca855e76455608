//! One run, or two side by side, seen at one of its steps.

use std::rc::Rc;

use yew::prelude::*;

use super::{code::Code, narration::Narration, picture::Picture};
use crate::{
    components::{
        hooks::LinkHandle,
        parts::{Alert, Button, Look, Output, Panel, ScrollingTable, Stepper},
    },
    link::AT,
    loops::{
        LoopCall,
        narration::{first_pass_shown, passes},
        walkthrough::{Moment, Walkthrough},
    },
    text::{Lines, grouped},
};

#[derive(PartialEq, Properties)]
pub(super) struct WalkProps {
    /// The call to step through, and perhaps its twin.
    pub calls: Vec<LoopCall>,
    pub link: LinkHandle,
}

#[component]
pub(super) fn Walk(WalkProps { calls, link }: &WalkProps) -> Html {
    let walks = use_memo(calls.clone(), |calls| {
        calls.iter().map(|call| Rc::new(Walkthrough::of(call))).collect::<Vec<_>>()
    });
    let last = walks.iter().map(|walk| walk.trace.last()).max().unwrap_or(0);
    let position = link.position(AT, last);
    let at = position.step.unwrap_or(walks[0].trace.opens_at);
    let on_move = link.step_setter(AT);
    let moments: Vec<Moment> = walks.iter().map(|walk| Moment::of(walk, at)).collect();
    let is_paired = moments.len() > 1;

    html! {
        <>
            <div class="notices">
                for refusal in walks.iter().filter_map(|walk| walk.refusal()) {
                    <Alert message={refusal} />
                }
                if let Some(problem) = position.problem {
                    <Alert message={problem} />
                }
                if let Some(remark) = calls[0].remark() {
                    <p class="note">{ remark }</p>
                }
                for walk in walks.iter() {
                    <MistakeNote walk={walk.clone()} on_move={&on_move} />
                }
            </div>
            <div class={classes!("walk", is_paired.then_some("side-by-side"))}>
                <div class="panel stack machine">
                    <Code moments={moments.clone()} />
                    <div class="narrations" role="status" aria-label="What happened">
                        for moment in &moments {
                            <Narration moment={moment.clone()} is_named={is_paired} />
                        }
                    </div>
                    <Stepper unit="Step" {at} {last} {on_move} />
                </div>
                <div class="outputs">
                    for (moment, name) in moments.iter().zip(["Output", "Its twin prints"]) {
                        <OutputSoFar moment={moment.clone()} {name} follows={position.step.is_some()} />
                    }
                </div>
                <Panel title="Picture">
                    <Picture moment={moments[0].clone()} />
                </Panel>
                <TraceTable moment={moments[0].clone()} />
            </div>
        </>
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
                    <Button label="Show me" look={Look::Quiet} on_press={on_move.reform(move |()| step)} />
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

#[derive(PartialEq, Properties)]
struct TraceTableProps {
    moment: Moment,
}

#[component]
fn TraceTable(TraceTableProps { moment }: &TraceTableProps) -> Html {
    let first = first_pass_shown(moment.trace(), moment.at);
    html! {
        <Panel title="Trace table" class="traced">
            <ScrollingTable name="Passes" table={passes(moment.trace(), moment.at)} follows=true />
            if first > 1 {
                <p class="hint">{ format!("From pass {}. Step back for earlier ones.", grouped(first)) }</p>
            }
        </Panel>
    }
}
