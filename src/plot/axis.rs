//! An axis: its range, its ticks and their labels.

use text::{decimal, percent};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Labels {
    Whole,
    Percent,
    /// One name for each whole number from 0.
    Named(Vec<String>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Axis {
    pub title: &'static str,
    pub labels: Labels,
    pub low: f64,
    pub high: f64,
    /// Whether it runs from high to low, as places down from the top of a deck do.
    pub is_reversed: bool,
}

impl Axis {
    pub(crate) fn new(title: &'static str, labels: Labels, low: f64, high: f64) -> Axis {
        Axis {
            title,
            labels,
            low,
            high: if high > low { high } else { low + 1.0 },
            is_reversed: false,
        }
    }

    /// An axis from zero with a little room above the highest value.
    pub(crate) fn from_zero(
        title: &'static str,
        labels: Labels,
        values: impl Iterator<Item = f64>,
    ) -> Axis {
        Axis::new(title, labels, 0.0, values.fold(0.0, f64::max) * 1.06)
    }

    /// How far along the axis a value lies, from 0 to 1.
    pub(crate) fn share(&self, value: f64) -> f64 {
        self.oriented((value - self.low) / (self.high - self.low))
    }

    pub(crate) fn value(&self, share: f64) -> f64 {
        self.low + self.oriented(share) * (self.high - self.low)
    }

    fn oriented(&self, share: f64) -> f64 {
        if self.is_reversed { 1.0 - share } else { share }
    }

    /// Every name on the axis, if it has names.
    pub(crate) fn names(&self) -> Vec<(f64, String)> {
        if matches!(self.labels, Labels::Named(_)) { self.ticks(usize::MAX) } else { Vec::new() }
    }

    /// At most about `most` round values, each with its label.
    pub(crate) fn ticks(&self, most: usize) -> Vec<(f64, String)> {
        let least_gap = (self.high - self.low) / most.max(1) as f64;
        let gap = match self.labels {
            Labels::Whole => round_up(least_gap.max(1.0)),
            Labels::Percent => round_up(least_gap),
            Labels::Named(_) => least_gap.ceil().max(1.0),
        };
        let label = |value: f64| match &self.labels {
            Labels::Whole => decimal(value, 0),
            Labels::Percent => percent(value, places_to_show(gap * 100.0)),
            Labels::Named(names) => names.get(value as usize).cloned().unwrap_or_default(),
        };
        let multiples = (self.low / gap).ceil() as i64..=(self.high / gap).floor() as i64;
        multiples.map(|multiple| multiple as f64 * gap).map(|value| (value, label(value))).collect()
    }
}

/// The decimals that tell apart ticks this far from each other.
fn places_to_show(gap: f64) -> usize {
    (0..6).find(|&places| gap * 10_f64.powi(places) > 0.99).unwrap_or(6) as usize
}

/// The next of 1, 2 or 5 times a power of ten.
fn round_up(value: f64) -> f64 {
    let mut gaps =
        (-9..18).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10_f64.powi(power)));
    gaps.find(|gap| *gap >= value).unwrap_or(value)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(axis: Axis, most: usize) -> String {
        axis.ticks(most).into_iter().map(|(_, label)| label).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn ticks_are_round_and_within_the_range() {
        assert_eq!(labels(Axis::new("", Labels::Whole, 85.0, 2300.0), 5), "500 1,000 1,500 2,000");
        assert_eq!(labels(Axis::new("", Labels::Whole, 0.0, 2.0), 8), "0 1 2");
        assert_eq!(labels(Axis::new("", Labels::Percent, 0.0, 0.012), 4), "0.0% 0.5% 1.0%");
    }

    #[test]
    fn an_axis_over_one_value_still_has_a_length() {
        assert_eq!(Axis::new("", Labels::Whole, 7.0, 7.0).share(7.0), 0.0);
    }
}
