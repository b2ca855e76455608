//! A sample beside its exact distribution: outcome by outcome, as bars, and as CSV.

use super::{Experiment, schedule::Finding};

/// An exact probability below this gets no row in a CSV, unless the outcome occurred.
const SMALLEST_IN_CSV: f64 = 1e-12;
/// The share of each tail that a chart folds into its end bars.
const TAIL: f64 = 0.0005;

/// One outcome, or a run of neighbouring ones.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Row {
    pub low: u64,
    pub high: u64,
    pub count: u64,
    pub exact: f64,
    /// The first trial that landed here.
    pub example: Option<u64>,
}

impl Row {
    fn empty(low: u64, width: u64) -> Row {
        Row { low, high: low + width - 1, count: 0, exact: 0.0, example: None }
    }

    fn absorb(&mut self, other: &Row) {
        self.count += other.count;
        self.exact += other.exact;
        self.example = self.example.into_iter().chain(other.example).min();
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Distribution {
    pub rows: Vec<Row>,
    pub trials: u64,
    pub has_exact: bool,
    /// The outcomes in each row; 1 unless there were too many to keep apart.
    pub width: u64,
}

impl Distribution {
    pub fn of(Finding { tally, answer, .. }: &Finding) -> Distribution {
        let width = 1 << tally.grouping;
        let mut bins = tally
            .bins
            .iter()
            .map(|bin| Row {
                count: bin.count,
                example: Some(bin.example),
                ..Row::empty(bin.outcome, width)
            })
            .peekable();
        let mut rows: Vec<Row> = Vec::new();
        for &(outcome, chance) in answer.known().map_or(&[][..], |exact| &exact.chances) {
            rows.extend(std::iter::from_fn(|| bins.next_if(|bin| bin.low <= outcome)));
            match rows.last_mut() {
                Some(row) if outcome <= row.high => row.exact += chance,
                _ => rows.push(Row { exact: chance, ..Row::empty(outcome & !(width - 1), width) }),
            }
        }
        rows.extend(bins);
        Distribution { rows, trials: tally.trials, has_exact: answer.known().is_some(), width }
    }

    pub fn observed(&self, row: &Row) -> f64 {
        row.count as f64 / self.trials.max(1) as f64
    }

    /// No field holds a comma, a quote or anything that a user typed, so none needs escaping.
    pub fn csv(&self, experiment: &Experiment, unrounded: fn(f64) -> String) -> String {
        let mut csv = String::from("outcome,count,observed,exact\r\n");
        for row in self.rows.iter().filter(|row| row.count > 0 || row.exact >= SMALLEST_IN_CSV) {
            let exact = if self.has_exact { unrounded(row.exact) } else { String::new() };
            let mut outcome = experiment.outcome_name(row.low);
            if row.high > row.low {
                outcome += &format!(" to {}", row.high);
            }
            csv +=
                &format!("{outcome},{},{},{exact}\r\n", row.count, unrounded(self.observed(row)));
        }
        csv
    }

    /// A bar for each of the outcomes `0..count`.
    pub fn each_of(&self, count: u64) -> Bars {
        self.binned(0, count - 1, 1)
    }

    /// About `most` bars of a round width over all but the far tails, which join the end bars.
    pub fn bars(&self, most: u64) -> Bars {
        let edge = |rows: &mut dyn Iterator<Item = &Row>| {
            let (mut observed, mut exact) = (0.0, 0.0);
            let mut beyond_the_tail = rows.skip_while(|row| {
                (observed, exact) = (observed + self.observed(row), exact + row.exact);
                observed.max(exact) < TAIL
            });
            beyond_the_tail.next().map_or(0, |row| row.low)
        };
        let (low, high) = (edge(&mut self.rows.iter()), edge(&mut self.rows.iter().rev()));
        // Even widths, since many games can end only on every other number.
        let widths = (0..12).flat_map(|power| [1, 2, 4].map(|digit| digit * 10_u64.pow(power)));
        let width = widths.into_iter().find(|width| (high - low) / width < most).unwrap_or(1);
        self.binned(low / width * width, high, width)
    }

    fn binned(&self, start: u64, end: u64, width: u64) -> Bars {
        let last = (end - start) / width;
        let mut rows: Vec<Row> =
            (0..=last).map(|index| Row::empty(start + index * width, width)).collect();
        for row in &self.rows {
            let bar = &mut rows[(row.low.saturating_sub(start) / width).min(last) as usize];
            bar.absorb(row);
            if row.count > 0 {
                (bar.low, bar.high) = (bar.low.min(row.low), bar.high.max(row.high));
            }
        }
        Bars { start, width, rows }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bars {
    pub start: u64,
    pub width: u64,
    pub rows: Vec<Row>,
}

impl Bars {
    pub fn middle(&self, index: usize) -> f64 {
        (self.start + index as u64 * self.width) as f64 + (self.width - 1) as f64 / 2.0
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
    pub fn sample(rows: &[(u64, u64, f64)]) -> Distribution {
        let rows: Vec<_> = rows
            .iter()
            .map(|&(outcome, count, exact)| Row { count, exact, ..Row::empty(outcome, 1) })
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
        let bars = sample(&[(10, 5000, 0.5), (29, 4999, 0.5), (9000, 1, 0.0)]).bars(4);
        let rows: Vec<_> = bars.rows.iter().map(|row| (row.low, row.high, row.count)).collect();
        assert_eq!(rows, [(10, 19, 5000), (20, 9000, 5000)]);
        assert_eq!([3.0, 19.4, 19.6, 99.0].map(|outcome| bars.nearest(outcome)), [0, 0, 1, 1]);
    }

    #[test]
    fn before_any_trial_there_is_one_empty_bar() {
        assert_eq!(sample(&[]).bars(40).rows, [Row::empty(0, 1)]);
    }

    #[test]
    fn a_csv_names_both_ends_of_a_group() {
        let mut grouped = sample(&[(8, 3, 0.75), (12, 1, 0.25)]);
        grouped.rows.iter_mut().for_each(|row| row.high += 3);
        assert_eq!(
            grouped.csv(&Experiment::Roulette(Default::default()), |share| share.to_string()),
            "outcome,count,observed,exact\r\n8 to 11,3,0.75,0.75\r\n12 to 15,1,0.25,0.25\r\n"
        );
    }
}
