//! A chart with its data, and the rows that tables of estimates share.

use simulation::estimate::Estimate;
use text::TextTable;

use crate::plot::Plot;

/// A plot, with the same figures as a table for those who cannot see it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ChartData {
    pub title: &'static str,
    pub plot: Plot,
    pub data: TextTable,
}

/// What a table shows where there is no figure.
pub(super) const NO_FIGURE: &str = "–";

/// `subject` heads the column of the rows' names.
pub(super) fn estimate_table(
    subject: &str,
    rows: impl IntoIterator<Item = Vec<String>>,
) -> TextTable {
    TextTable::new(&[subject, "Simulated", "Exact", "95% interval"], rows)
}

pub(super) fn estimate_row(
    name: &str,
    estimate: &Estimate,
    show: fn(f64) -> String,
) -> Vec<String> {
    let (low, high) = estimate.interval;
    let interval = if low.is_finite() && high.is_finite() {
        format!("{} to {}", show(low), show(high))
    } else {
        NO_FIGURE.into()
    };
    vec![name.into(), show(estimate.value), estimate.exact.map_or(NO_FIGURE.into(), show), interval]
}
