//! A sample beside its exact distribution: outcome by outcome, as bars, and as CSV.

use std::collections::BTreeMap;

use text::{TextTable, grouped, unrounded};

use crate::{Experiment, schedule::Finding};

/// An exact probability below this gets no row in a CSV, unless the outcome occurred.
const SMALLEST_IN_CSV: f64 = 1e-12;
/// The share of each tail that a chart folds into its end bars.
const TAIL: f64 = 0.0005;

/// One outcome, or a run of neighbouring ones.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OutcomeRow {
    pub low: u64,
    pub high: u64,
    pub count: u64,
    pub exact: f64,
    /// The first trial that landed here.
    pub example: Option<u64>,
}

impl OutcomeRow {
    fn empty(low: u64, width: u64) -> OutcomeRow {
        OutcomeRow { low, high: low + width - 1, count: 0, exact: 0.0, example: None }
    }

    fn absorb(&mut self, other: &OutcomeRow) {
        self.count += other.count;
        self.exact += other.exact;
        self.example = match (self.example, other.example) {
            (Some(own), Some(other)) => Some(own.min(other)),
            (own, other) => own.or(other),
        };
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Distribution {
    pub rows: Vec<OutcomeRow>,
    pub trials: u64,
    pub has_exact: bool,
    /// The outcomes in each row; 1 unless there were too many to keep apart.
    pub width: u64,
}

impl Distribution {
    pub fn of(Finding { tally, answer, .. }: &Finding) -> Distribution {
        let width = 1 << tally.grouping;
        let mut rows = BTreeMap::new();
        for bin in &tally.bins {
            let empty = OutcomeRow::empty(bin.outcome, width);
            rows.insert(
                bin.outcome,
                OutcomeRow { count: bin.count, example: Some(bin.example), ..empty },
            );
        }
        if let Some(exact) = answer.known() {
            for &(outcome, chance) in &exact.chances {
                let low = outcome / width * width;
                rows.entry(low).or_insert(OutcomeRow::empty(low, width)).exact += chance;
            }
        }
        let rows = rows.into_values().collect();
        Distribution { rows, trials: tally.trials, has_exact: answer.known().is_some(), width }
    }

    /// The same sample beside other chances, which are given for each outcome from 0.
    pub fn against(&self, chances: &[f64]) -> Distribution {
        let mut rows = self.each_of(chances.len() as u64).rows;
        for (row, &chance) in rows.iter_mut().zip(chances) {
            row.exact = chance;
        }
        rows.retain(|row| row.count > 0 || row.exact > 0.0);
        Distribution { rows, has_exact: true, ..*self }
    }

    pub fn observed(&self, row: &OutcomeRow) -> f64 {
        row.count as f64 / self.trials.max(1) as f64
    }

    pub fn table(&self, experiment: &Experiment) -> TextTable {
        let kept = self.rows.iter().filter(|row| row.count > 0 || row.exact >= SMALLEST_IN_CSV);
        let rows = kept.map(|row| {
            let mut outcome = experiment.outcome_name(row.low);
            if row.high > row.low {
                outcome += &format!(" to {}", row.high);
            }
            let exact = if self.has_exact { unrounded(row.exact) } else { String::new() };
            vec![outcome, row.count.to_string(), unrounded(self.observed(row)), exact]
        });
        TextTable::new(&["outcome", "count", "observed", "exact"], rows)
    }

    /// A bar for each of the outcomes `0..count`.
    pub fn each_of(&self, count: u64) -> Bars {
        self.binned(0, count - 1, 1)
    }

    /// All the outcomes but the far tails.
    pub fn bulk(&self) -> (u64, u64) {
        (self.past_the_tail(self.rows.iter()), self.past_the_tail(self.rows.iter().rev()))
    }

    /// About `most` bars from `low` to `high`. What lies beyond joins the end bars.
    pub fn bars(&self, (low, high): (u64, u64), most: u64) -> Bars {
        // Even widths, since many games can end only on every other number. They are multiples of
        // a row's own, so that no row straddles two bars.
        let round = (0..12).flat_map(|power| [1, 2, 4].map(|digit| digit * 10_u64.pow(power)));
        let mut widths = round.map(|width| width * self.width);
        let width = widths.find(|width| (high - low) / width < most).unwrap_or(self.width);
        self.binned(low / width * width, high, width)
    }

    /// The first outcome that is not in the far tail, coming from the end that `rows` starts at.
    fn past_the_tail<'a>(&self, rows: impl Iterator<Item = &'a OutcomeRow>) -> u64 {
        let mut observed = 0.0;
        let mut exact = 0.0;
        for row in rows {
            observed += self.observed(row);
            exact += row.exact;
            if observed >= TAIL || exact >= TAIL {
                return row.low;
            }
        }
        0
    }

    fn binned(&self, start: u64, end: u64, width: u64) -> Bars {
        let last = (end - start) / width;
        let mut rows: Vec<OutcomeRow> =
            (0..=last).map(|index| OutcomeRow::empty(start + index * width, width)).collect();
        for row in &self.rows {
            let bar = &mut rows[(row.low.saturating_sub(start) / width).min(last) as usize];
            bar.absorb(row);
            (bar.low, bar.high) = (bar.low.min(row.low), bar.high.max(row.high));
        }
        Bars { start, width, rows }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bars {
    pub start: u64,
    pub width: u64,
    pub rows: Vec<OutcomeRow>,
}

impl Bars {
    pub fn middle(&self, index: usize) -> f64 {
        (self.start + index as u64 * self.width) as f64 + (self.width - 1) as f64 / 2.0
    }

    /// `100 to 109`. An end bar that takes in a far tail says so.
    pub fn label(&self, index: usize) -> String {
        let OutcomeRow { low, high, .. } = self.rows[index];
        let slot = self.start + index as u64 * self.width;
        match (low < slot, high >= slot + self.width) {
            (true, false) => format!("{} or less", grouped(high)),
            (false, true) => format!("{} or more", grouped(low)),
            _ if low == high => grouped(low),
            _ => format!("{} to {}", grouped(low), grouped(high)),
        }
    }

    pub fn tallest(&self) -> usize {
        (0..self.rows.len()).max_by_key(|&index| self.rows[index].count).unwrap_or(0)
    }

    pub fn nearest(&self, outcome: f64) -> usize {
        (((outcome + 0.5 - self.start as f64) / self.width as f64) as usize)
            .min(self.rows.len() - 1)
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;

    /// Each outcome's count and exact probability.
    pub(crate) fn sample(rows: &[(u64, u64, f64)]) -> Distribution {
        let rows: Vec<_> = rows
            .iter()
            .map(|&(outcome, count, exact)| OutcomeRow {
                count,
                exact,
                ..OutcomeRow::empty(outcome, 1)
            })
            .collect();
        Distribution {
            trials: rows.iter().map(|row| row.count).sum(),
            rows,
            has_exact: true,
            width: 1,
        }
    }

    #[test]
    fn a_far_tail_joins_the_last_bar_and_nothing_is_lost() {
        let sample = sample(&[(10, 5000, 0.5), (29, 4999, 0.5), (9000, 1, 0.0)]);
        let bars = sample.bars(sample.bulk(), 4);
        let rows: Vec<_> = bars.rows.iter().map(|row| (row.low, row.high, row.count)).collect();
        assert_eq!(rows, [(10, 19, 5000), (20, 9000, 5000)]);
        assert_eq!([3.0, 19.4, 19.6, 99.0].map(|outcome| bars.nearest(outcome)), [0, 0, 1, 1]);
    }

    #[test]
    fn a_bar_that_holds_a_tail_says_so_even_if_no_trial_fell_there() {
        let sample = sample(&[
            (1, 0, 0.0001),
            (10, 1, 0.3),
            (20, 1, 0.3),
            (39, 1, 0.3998),
            (900, 0, 0.0001),
        ]);
        let bars = sample.bars(sample.bulk(), 4);
        assert_eq!([0, 1, 2].map(|bar| bars.label(bar)), ["19 or less", "20 to 29", "30 or more"]);
    }

    #[test]
    fn before_any_trial_there_is_one_empty_bar() {
        assert_eq!(sample(&[]).bars(sample(&[]).bulk(), 40).rows, [OutcomeRow::empty(0, 1)]);
    }

    #[test]
    fn a_csv_names_both_ends_of_a_group() {
        let mut grouped = sample(&[(8, 3, 0.75), (12, 1, 0.25)]);
        grouped.rows.iter_mut().for_each(|row| row.high += 3);
        assert_eq!(
            grouped.table(&Experiment::Roulette(rules::roulette::plan::Plan::USUAL.clone())).csv(),
            "outcome,count,observed,exact\r\n8 to 11,3,0.75,0.75\r\n12 to 15,1,0.25,0.25\r\n"
        );
    }
}
