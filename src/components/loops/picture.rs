//! What a loop has done so far, as a picture.

use yew::prelude::*;

use super::walk::StepProps;
use crate::{
    components::{
        chart::{
            svg::{path, point, segment, text},
            use_width,
        },
        parts::{tag, together, when},
    },
    loops::{
        Loop,
        program::{Phase, Variable},
        trace::Trace,
    },
    text::counted,
};

#[component]
pub fn Picture(StepProps { trace, at }: &StepProps) -> Html {
    let holder = use_node_ref();
    let width = use_width(&holder);
    let picture = match trace.call.method {
        Loop::Red | Loop::Green => when(width > 0.0, || number_line(trace, *at, width)),
        Loop::Purple => triangle(trace.lines_at(*at)),
        Loop::Blue | Loop::Orange => {
            draws(&trace.printout.draws()[..trace.steps[*at].draws as usize], trace.call.val)
        }
    };
    html! { <div ref={holder}>{ picture }</div> }
}

/// Hops between the values that `i` takes. A long run shows the stretch around the current one.
fn number_line(trace: &Trace, at: usize, width: f64) -> Html {
    const BASE: f64 = 84.0;
    let (call, step) = (&trace.call, &trace.steps[at]);
    let tests = trace.steps[trace.last()].pass;
    let value_of = |pass: u32| trace.steps[trace.test_of_pass(pass)].read(Variable::I);
    let has_arrived = matches!(trace.part_at(at).phase, Phase::Initialise | Phase::Update);
    let current = (step.pass + u32::from(has_arrived)).min(tests);

    let widest = [call.from, value_of(current.max(1))]
        .map(|value| value.to_string().len())
        .into_iter()
        .max()
        .unwrap_or(1);
    let hops = (((width - 48.0) / (8.0 * widest as f64 + 14.0)) as u32).clamp(1, 12);
    // The last stretch reaches back, so that a run never ends on a lone hop.
    let first =
        (current.saturating_sub(2) / hops * hops + 1).min(tests.saturating_sub(hops).max(1));
    let values: Vec<i32> = (first..=tests.min(first + hops)).map(value_of).collect();
    // The bound is drawn once it is in reach; from far off it would squeeze the hops to nothing.
    let (least, most) =
        (values.iter().min().copied().unwrap_or(0), values.iter().max().copied().unwrap_or(0));
    let bound = (first + hops >= tests && !trace.is_cut_short
        || (least..=most).contains(&call.to)
        || least == most)
        .then_some(call.to);
    let (low, high) =
        (f64::from(least.min(bound.unwrap_or(least))), f64::from(most.max(bound.unwrap_or(most))));
    let margin = 4.0 * widest as f64 + 14.0;
    let x = |value: i32| {
        if high > low {
            margin + (f64::from(value) - low) / (high - low) * (width - 2.0 * margin)
        } else {
            width / 2.0
        }
    };

    let mut shapes = vec![path("rail", segment((0.0, BASE), (width, BASE)))];
    if let Some(bound) = bound {
        shapes.push(path("bound", segment((x(bound), 22.0), (x(bound), BASE))));
        let anchor = if x(bound) > width / 2.0 { "end" } else { "start" };
        shapes.push(text(anchor, x(bound), 14.0, 0, &format!("upperBound {bound}")));
    }
    let mut labelled = f64::MIN;
    for (pass, &value) in (first..=current).zip(&values) {
        let here = x(value);
        if pass > first {
            let before = x(value_of(pass - 1));
            let (reach, rise) = if before == here {
                (26.0, 56.0)
            } else {
                (0.0, (here - before).abs().clamp(24.0, 56.0))
            };
            let curve = [(before - reach, BASE - rise), (here + reach, BASE - rise), (here, BASE)];
            let curve = curve.map(|(x, y)| point(x, y)).join(" ");
            shapes.push(path("hop", format!("M{}C{curve}", point(before, BASE))));
        }
        let class = if pass <= step.lines { "stop printed" } else { "stop" };
        shapes.push(path(
            class,
            format!("M{}a6 6 0 1 0 12 0a6 6 0 1 0-12 0", point(here - 6.0, BASE)),
        ));
        if (here - labelled).abs() > 8.0 * widest as f64 {
            shapes.push(text("middle", here, BASE + 24.0, 0, &value.to_string()));
            labelled = here;
        }
        if pass == current {
            shapes.push(path("pointer", format!("M{}l6 9h-12z", point(here, BASE + 30.0))));
            shapes.push(text("middle", here, BASE + 54.0, 0, "i"));
        }
    }
    let description = format!("Number line, with {} printed so far", counted(step.lines, "value"));
    html! {
        <>
            <svg class="number-line" viewBox={format!("0 0 {}", point(width, 144.0))} role="img" aria-label={description}>{ together(shapes) }</svg>
            { tag("p", "hint", "A filled dot is a value that was printed.") }
        </>
    }
}

fn triangle(lines: &[String]) -> Html {
    let row = |line: &String| {
        let (old, new) = line.split_at(line.len().saturating_sub(1));
        html! { <div>{ tag("span", "", old) }{ tag("b", "", if line.is_empty() { "(blank)" } else { new }) }</div> }
    };
    html! { <div class="triangle" role="img" aria-label={format!("Triangle of {}", counted(lines.len(), "line"))}>{ for lines.iter().map(row) }</div> }
}

/// Every draw, with the hits marked and counted.
pub fn draws(draws: &[i32], val: i32) -> Html {
    let mut hits = 0;
    let items: Html = draws
        .iter()
        .map(|&draw| {
            hits += usize::from(draw == val);
            let count = when(
                draw == val,
                || html! { <sup>{ tag("span", "visually-hidden", ", hit ") }{ hits }</sup> },
            );
            html! { <li class={(draw == val).then_some("hit")}>{ draw }{ count }</li> }
        })
        .collect();
    html! {
        <>
            <ol class="draws" aria-label="Draws">{ items }</ol>
            { tag("p", "hint", format!("{} in {}", counted(hits, "hit"), counted(draws.len(), "draw"))) }
        </>
    }
}
