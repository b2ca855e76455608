//! One run, seen at one of its steps.

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use super::{code::Code, picture::Picture};
use crate::{
    components::parts::{
        Grid, Lines, Output, Stepper, alerts, button, facts, group, panel, status, tag, together,
        when,
    },
    link::Link,
    loops::{
        Call,
        narration::{sentence, table_headings, table_row},
        trace::Trace,
    },
    text::{Keyword, counted, grouped},
};

/// A trace of more passes than this has its table in pages, which are quick to draw.
const MOST_ROWS: u32 = 200;
const PAGE_ROWS: u32 = 20;

/// A trace, with what is worked out from it once.
#[derive(PartialEq)]
pub struct Run {
    pub trace: Rc<Trace>,
    lines: Lines,
    /// Where a mistake first shows, and what the right loop does at that step.
    parting: Option<(usize, String)>,
    /// Whether this run and the right one were both followed to their ends.
    is_compared_whole: bool,
}

impl Run {
    fn of(call: &Call) -> Run {
        let trace = Trace::of(call);
        let right = call.made().next().map(|_| Trace::of(&call.with_mistakes(&[])));
        let is_compared_whole = right.iter().chain([&trace]).all(|trace| !trace.is_cut_short);
        let parting =
            right.and_then(|right| trace.parts_from(&right).map(|at| (at, sentence(&right, at))));
        Run {
            lines: Lines::of(trace.printout.lines()),
            trace: Rc::new(trace),
            parting,
            is_compared_whole,
        }
    }

    /// The part of the listing where a mistake first shows.
    pub fn faulty_part(&self) -> Option<usize> {
        self.parting.as_ref().map(|(at, _)| self.trace.steps[*at].part())
    }
}

#[derive(PartialEq, Properties)]
pub struct WalkProps {
    pub call: Call,
    pub side_by_side: bool,
    pub link: Link,
    pub on_link: Callback<Link>,
}

#[component]
pub fn Walk(props: &WalkProps) -> Html {
    let runs = use_memo((props.call.clone(), props.side_by_side), |(call, side_by_side)| {
        let twin = call
            .method
            .twin()
            .filter(|_| *side_by_side)
            .map(|method| Call { method, ..call.clone() });
        [call].into_iter().chain(&twin).map(|call| Rc::new(Run::of(call))).collect::<Vec<_>>()
    });
    let run = &runs[0];
    let last = runs.iter().map(|run| run.trace.last()).max().unwrap_or(0);
    let asked = props.link.step("at", last);
    let chosen = asked.clone().ok().flatten();
    let at = chosen.unwrap_or(run.trace.home);
    let on_move = props.on_link.reform({
        let link = props.link.clone();
        move |to: usize| link.with("at", to)
    });
    let within = |run: &Run| at.min(run.trace.last());

    let refusals: Vec<String> =
        runs.iter().filter_map(|run| refusal(&run.trace.call)).chain(asked.err()).collect();
    let remark = props.call.remark().map(|remark| tag("p", "note", remark)).unwrap_or_default();
    let mistakes: Html = runs.iter().map(|run| mistake_note(run, &on_move)).collect();
    let outputs = runs.iter().zip(["Output", "Its twin prints"]).map(|(run, name)| {
        let lines = run.lines.first(run.trace.steps[within(run)].lines as usize);
        html! { <Output {name} {lines} follows={chosen.is_some()} /> }
    });
    let narrations = runs.iter().map(|run| narration(run, within(run), runs.len() > 1));
    let picture = html! { <Picture trace={run.trace.clone()} at={within(run)} /> };
    let steps: Vec<_> = runs.iter().map(|run| (run.clone(), within(run))).collect();

    together(vec![
        group("div", "notices", [alerts(refusals.iter().map(String::as_str)), remark, mistakes]),
        group(
            "div",
            if runs.len() > 1 { "walk side-by-side" } else { "walk" },
            [
                group(
                    "div",
                    "panel stack machine",
                    [
                        html! { <Code {steps} /> },
                        status("What happened", "narrations", narrations.collect()),
                        html! { <Stepper unit="Step" {at} {last} {on_move} /> },
                    ],
                ),
                tag("div", "outputs", outputs.collect::<Html>()),
                panel("Picture", "pictured", picture),
                panel(
                    "Trace table",
                    "traced",
                    html! { <TraceTable trace={run.trace.clone()} at={within(run)} /> },
                ),
            ],
        ),
    ])
}

fn refusal(call: &Call) -> Option<String> {
    Some(format!(
        "{} was not run. {} You can still walk its first steps.",
        call.written(),
        call.refusal()?
    ))
}

fn mistake_note(run: &Run, on_move: &Callback<usize>) -> Html {
    let explanations: Vec<&str> =
        run.trace.call.made().map(|mistake| mistake.explanation()).collect();
    let (name, why) = (run.trace.call.method.keyword(), explanations.join(" "));
    when(!explanations.is_empty(), || match run.parting {
        Some((at, _)) => group(
            "p",
            "note mistake",
            [
                format!(
                    "{why} This {name} first parts from the right one at step {}. ",
                    grouped(at)
                )
                .into(),
                button("Show me", "quiet", on_move.reform(move |()| at)),
            ],
        ),
        None if !run.is_compared_whole => tag(
            "p",
            "note mistake",
            format!(
                "{why} The mistake does not show in the first steps, and the rest are too many to compare."
            ),
        ),
        None => tag(
            "p",
            "note mistake",
            format!(
                "{why} This run of {name} is the same as the right one, so it would not catch the mistake."
            ),
        ),
    })
}

fn narration(run: &Run, at: usize, is_named: bool) -> Html {
    let (trace, step) = (&run.trace, &run.trace.steps[at]);
    let phase = trace.part_at(at).phase.name();
    let phase =
        if is_named { format!("{}: {phase}", trace.call.method.keyword()) } else { phase.into() };
    let aside = match &run.parting {
        Some((parting, right)) if *parting == at => format!("The right loop differs here: {right}"),
        _ if at == trace.last() && trace.is_cut_short => {
            format!("The walk stops after {}, but Java would go on.", counted(step.pass, "test"))
        }
        _ => String::new(),
    };
    let arguments = trace.program.parameters.iter().map(|&(name, value)| (name, value.to_string()));
    let variables = trace.program.variables().map(|variable| {
        (variable.name(), step.value(variable).map_or("–".into(), |value| value.to_string()))
    });
    let variables: Vec<_> = variables.chain(arguments).collect();
    let narration = group(
        "div",
        "narration",
        [
            group(
                "p",
                "sentence",
                [
                    tag("b", "phase", phase),
                    " ".into(),
                    sentence(trace, at).into(),
                    " ".into(),
                    tag("em", "", aside),
                ],
            ),
            html! { <div aria-live="off" role="group" aria-label="Variables">{ facts("variables", &variables) }</div> },
        ],
    );
    tag("div", trace.call.method.keyword(), narration)
}

#[derive(PartialEq, Properties)]
pub struct StepProps {
    pub trace: Rc<Trace>,
    pub at: usize,
}

#[component]
fn TraceTable(StepProps { trace, at }: &StepProps) -> Html {
    let holder = use_node_ref();
    let pass = trace.steps[*at].pass;
    use_effect({
        let holder = holder.clone();
        move || {
            if let Some(scroller) =
                holder.cast::<Element>().and_then(|holder| holder.first_element_child())
            {
                scroller.set_scroll_top(scroller.scroll_height());
            }
        }
    });
    // Whole pages, so that a step changes one row and leaves the rest alone.
    let is_paged = trace.steps[trace.last()].pass > MOST_ROWS;
    let first = if is_paged { pass.saturating_sub(1) / PAGE_ROWS * PAGE_ROWS + 1 } else { 1 };
    let row = |pass: u32| [vec![grouped(pass)], table_row(trace, pass, *at)].concat();
    let grid = Grid {
        headings: [vec!["Pass".into()], table_headings(trace)].concat(),
        rows: (first..=pass).map(row).collect(),
    };
    let earlier = when(first > 1, || {
        tag("p", "hint", format!("From pass {}. Step back for earlier ones.", grouped(first)))
    });
    html! { <div ref={holder} class="stack">{ grid.view("Passes") }{ earlier }</div> }
}
