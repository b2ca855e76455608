//! `blue` and `orange`, many times over.

use yew::prelude::*;

use super::{ESTIMATE_HEADINGS, Report, Results, estimate_row, histogram::Histogram};
use crate::{
    components::parts::{Grid, panel, together},
    loops::{Call, Loop},
    simulation::{estimate::Estimate, schedule::Finding},
    text::decimal,
};

pub fn question(call: &Call) -> String {
    match call.method {
        Loop::Blue => format!("How often does blue find {}?", call.val),
        _ => format!("How long does orange wait for {} to come five times?", call.val),
    }
}

pub fn report(results: &Results, call: &Call, finding: &Finding) -> Report {
    let mean = Estimate::mean_outcome(finding);
    let (title, does) = match call.method {
        Loop::Blue => ("Times found", format!("finds it {} times", decimal(mean.value, 2))),
        _ => ("Iterations", format!("reports {} iterations", decimal(mean.value, 2))),
    };

    let against = match (mean.exact.map(|exact| decimal(exact, 2)), finding.experiment.ideal()) {
        (Some(exact), Some(ideal)) => format!(", but {ideal} gives {exact}"),
        (Some(exact), None) => format!(", and the exact mean is {exact}"),
        (None, _) => String::new(),
    };

    let figures =
        Grid::new(&ESTIMATE_HEADINGS, vec![estimate_row("Mean", &mean, |mean| decimal(mean, 4))])
            .view("Figures");
    let chart = html! { <Histogram results={results.clone()} {title}  /> };
    Report {
        answer: format!("On average {} {does}{against}.", call.written()),
        evidence: vec![panel(title, "whole", together(vec![chart, figures]))],
    }
}
