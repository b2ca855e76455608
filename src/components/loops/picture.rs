//! What a loop has done so far, as a picture.

use yew::prelude::*;

use super::{draws::Draws, number_line::NumberLine};
use crate::{
    loops::{Loop, walkthrough::Moment},
    text::counted,
};

#[derive(PartialEq, Properties)]
pub(super) struct PictureProps {
    pub moment: Moment,
}

#[component]
pub(super) fn Picture(PictureProps { moment }: &PictureProps) -> Html {
    let (trace, at) = (moment.trace(), moment.at);
    match trace.call.method {
        Loop::Red | Loop::Green => html! { <NumberLine moment={moment.clone()} /> },
        Loop::Purple => html! { <Triangle lines={trace.lines_at(at).to_vec()} /> },
        Loop::Blue | Loop::Orange => {
            html! { <Draws draws={trace.draws_at(at).to_vec()} val={trace.call.val} /> }
        }
    }
}

#[derive(PartialEq, Properties)]
struct TriangleProps {
    lines: Vec<String>,
}

/// Each line, with the letter that it added in bold.
#[component]
fn Triangle(TriangleProps { lines }: &TriangleProps) -> Html {
    let rows = lines.iter().map(|line| match line.len() {
        0 => ("", "(blank)"),
        length => line.split_at(length - 1),
    });
    html! {
        <div class="triangle" role="img" aria-label={format!("Triangle of {}", counted(lines.len(), "line"))}>
            for (old, new) in rows {
                <div><span>{ old }</span><b>{ new }</b></div>
            }
        </div>
    }
}
