//! A student's own chance run many times, beside the exact distribution of a right answer.

use std::collections::BTreeMap;

use marking::report::Chance;
use rules::{
    loops::{Loop, LoopCall},
    random::Seed,
};
use simulation::{
    distribution::{Distribution, OutcomeRow},
    exact,
    fit::Fit,
    shuffles::order_name,
};
use text::{TextTable, grouped, rare_percent};

use crate::{
    plot::{Axis, Ink, Labels, Plot, Series, Shape},
    report::ChartData,
};

const BATCHES: u64 = 10;
const MOST_BARS: u64 = 60;

fn title(chance: Chance) -> &'static str {
    match chance {
        Chance::Blue => "What your blue(4) prints",
        Chance::Orange => "What your orange(4) prints",
        Chance::Wheel => "Where your wheel stops",
        Chance::Shuffle => "How your shuffle leaves three cards",
    }
}

fn exact_chances(chance: Chance) -> Vec<(u64, f64)> {
    let even = |count: u64| (0..count).map(|outcome| (outcome, 1.0 / count as f64)).collect();
    match chance {
        Chance::Blue => exact::of_loop(&LoopCall::sample(Loop::Blue, Seed(0))).chances,
        Chance::Orange => exact::of_loop(&LoopCall::sample(Loop::Orange, Seed(0))).chances,
        Chance::Wheel => even(37),
        Chance::Shuffle => even(6),
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sample {
    pub chance: Chance,
    /// That of its next batch.
    pub seed: u64,
    counts: BTreeMap<u64, u64>,
    /// Why it stopped early.
    pub trouble: Option<String>,
}

impl Sample {
    pub(crate) fn new(chance: Chance, seed: u64) -> Sample {
        Sample { chance, seed, counts: BTreeMap::new(), trouble: None }
    }

    pub(crate) fn add(&mut self, batch: Result<Vec<u64>, String>) {
        self.seed = self.seed.wrapping_add(self.chance.trials_a_batch());
        match batch {
            Ok(outcomes) if outcomes.is_empty() => {
                self.trouble = Some("It ends the program.".into())
            }
            Ok(outcomes) => outcomes
                .into_iter()
                .for_each(|outcome| *self.counts.entry(outcome).or_default() += 1),
            Err(why) => self.trouble = Some(why),
        }
    }

    pub(crate) fn trials(&self) -> u64 {
        self.counts.values().sum()
    }

    pub(crate) fn wants_more(&self) -> bool {
        self.trouble.is_none() && self.trials() < BATCHES * self.chance.trials_a_batch()
    }

    pub(crate) fn summary(&self) -> String {
        let trials = grouped(self.trials());
        match &self.trouble {
            Some(why) => format!("It stopped after {trials} trials. {why}"),
            None if self.wants_more() => format!("{trials} trials so far."),
            None => {
                let fit = Fit::of_outcomes(&self.distribution());
                format!("{trials} trials. {}", fit.sentence("the exact answer"))
            }
        }
    }

    fn distribution(&self) -> Distribution {
        let exact = BTreeMap::from_iter(exact_chances(self.chance));
        let mut outcomes: Vec<_> = exact.keys().chain(self.counts.keys()).copied().collect();
        outcomes.sort_unstable();
        outcomes.dedup();
        let row = |outcome| OutcomeRow {
            low: outcome,
            high: outcome,
            count: self.counts.get(&outcome).copied().unwrap_or(0),
            exact: exact.get(&outcome).copied().unwrap_or(0.0),
            example: None,
        };
        let rows = outcomes.into_iter().map(row).collect();
        Distribution { rows, trials: self.trials(), has_exact: true, width: 1 }
    }

    pub(crate) fn figure(&self) -> ChartData {
        let title = title(self.chance);
        let distribution = self.distribution();
        let bars = distribution.bars(distribution.bulk(), MOST_BARS);
        let name = |index: usize| match self.chance {
            Chance::Shuffle => order_name(bars.rows[index].low, 3),
            _ => bars.label(index),
        };
        let points = |height: &dyn Fn(&OutcomeRow) -> f64| {
            bars.rows
                .iter()
                .enumerate()
                .map(|(index, row)| (bars.middle(index), height(row)))
                .collect()
        };
        let width = bars.width as f64;
        let count = bars.rows.len();
        let series = vec![
            Series::new(
                "Yours",
                Ink::Bars,
                Shape::Bars(width),
                points(&|row| distribution.observed(row)),
            ),
            Series::new("Exact", Ink::Exact, Shape::Strokes(width), points(&|row| row.exact)),
        ];
        let labels = match self.chance {
            Chance::Shuffle => Labels::Named((0..count).map(name).collect()),
            _ => Labels::Whole,
        };
        let x = Axis::new(
            title,
            labels,
            bars.middle(0) - width / 2.0,
            bars.middle(count - 1) + width / 2.0,
        );
        let y = Axis::from_zero(
            "Share of trials",
            Labels::Percent,
            series.iter().flat_map(Series::heights),
        );
        let rows = bars.rows.iter().enumerate().map(|(index, row)| {
            let shares = [distribution.observed(row), row.exact].map(rare_percent);
            [vec![name(index), grouped(row.count)], shares.into()].concat()
        });
        let data = TextTable::new(&["Outcome", "Trials", "Yours", "Exact"], rows);
        ChartData { title, plot: Plot { x, y, series }, data }
    }
}
