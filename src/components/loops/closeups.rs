//! What a loop has done so far, as a picture and as a table.

use rules::loops::{
    Loop,
    narration::{first_pass_shown, passes},
    walkthrough::Moment,
};
use text::{counted, grouped};
use yew::prelude::*;

use super::{draws::Draws, number_line::NumberLine};
use crate::components::parts::{Panel, ScrollingTable};

#[derive(PartialEq, Properties)]
pub(super) struct CloseupsProps {
    pub moment: Moment,
}

#[component]
pub(super) fn Closeups(CloseupsProps { moment }: &CloseupsProps) -> Html {
    let trace = moment.trace();
    let at = moment.at;
    let picture = match trace.call.method {
        Loop::Red | Loop::Green => html! { <NumberLine moment={moment.clone()} /> },
        Loop::Purple => html! { <Triangle lines={trace.lines_at(at).to_vec()} /> },
        Loop::Blue | Loop::Orange => {
            html! { <Draws draws={trace.draws_at(at).to_vec()} val={trace.call.val} /> }
        }
    };
    let first_pass = first_pass_shown(trace, at);
    html! {
        <div class="closeups">
            <Panel title="Picture">{ picture }</Panel>
            <Panel title="Trace table" class="traced">
                <ScrollingTable name="Passes" table={passes(trace, at)} follows=true />
                if first_pass > 1 {
                    <p class="hint">
                        { format!("From pass {}. Step back for earlier ones.", grouped(first_pass)) }
                    </p>
                }
            </Panel>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct TriangleProps {
    lines: Vec<String>,
}

/// Each line, with the letter that it added in bold.
#[component]
fn Triangle(TriangleProps { lines }: &TriangleProps) -> Html {
    html! {
        <div
            class="triangle"
            translate="no"
            role="img"
            aria-label={format!("Triangle of {}", counted(lines.len(), "line"))}
        >
            for line in lines {
                if line.is_empty() {
                    <div><b>{ "(blank)" }</b></div>
                } else {
                    <div>
                        <span>{ &line[..line.len() - 1] }</span><b>{ &line[line.len() - 1..] }</b>
                    </div>
                }
            }
        </div>
    }
}
