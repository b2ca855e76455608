//! `blue` and `orange`, many times over.

use rules::loops::{Loop, LoopCall};
use simulation::{estimate::Estimate, schedule::Finding};
use text::{TextTable, decimal};

use super::chart_data::{estimate_row, estimate_table};

pub(crate) fn question(call: &LoopCall) -> String {
    match call.method {
        Loop::Blue => format!("How often does blue find {}?", call.val),
        _ => format!("How long does orange wait for {} to come five times?", call.val),
    }
}

pub(crate) fn answer(call: &LoopCall, finding: &Finding) -> String {
    let mean = Estimate::mean_outcome(finding);
    let does = match call.method {
        Loop::Blue => format!("finds it {} times", decimal(mean.value, 2)),
        _ => format!("reports {} iterations", decimal(mean.value, 2)),
    };
    let against = match (mean.exact, finding.experiment.ideal()) {
        (Some(exact), Some(ideal)) => format!(", but {ideal} gives {}", decimal(exact, 2)),
        (Some(exact), None) => format!(", and the exact mean is {}", decimal(exact, 2)),
        (None, _) => String::new(),
    };
    format!("On average {} {does}{against}.", call.written())
}

pub(crate) fn figures(finding: &Finding) -> TextTable {
    let mean = Estimate::mean_outcome(finding);
    estimate_table("Figure", [estimate_row("Mean", &mean, |mean| decimal(mean, 4))])
}
