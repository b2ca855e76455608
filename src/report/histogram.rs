//! A sample's bars under its exact distribution.

use super::{Figure, figure::NO_FIGURE};
use crate::{
    loops::Loop,
    plot::{Axis, Ink, Labels, Plot, Series, Shape},
    simulation::{
        DeckQuestion, Experiment,
        distribution::{Bars, Distribution, OutcomeRow},
        schedule::Finding,
        shuffles::{ShuffleMethod, factorial, fair_rising_chances},
    },
    text::{TextTable, grouped, rare_percent},
};

const MOST_BARS: u64 = 60;

/// What one of an experiment's outcomes is.
pub(crate) fn outcome_title(experiment: &Experiment) -> &'static str {
    match experiment {
        Experiment::Roulette(_) => "Final bank",
        Experiment::Loop(call) if call.method == Loop::Blue => "Times found",
        Experiment::Loop(_) => "Iterations",
        Experiment::Deck(DeckQuestion::Poker, _) => "Hand",
        Experiment::Deck(DeckQuestion::Orders, _) => "Order",
        Experiment::Deck(DeckQuestion::Positions, _) => "Card by position",
        Experiment::Deck(DeckQuestion::Riffles, _) => "Rising sequences",
    }
}

pub(crate) struct Histogram {
    experiment: Experiment,
    distribution: Distribution,
    pub bars: Bars,
}

impl Histogram {
    pub(crate) fn of(finding: &Finding) -> Histogram {
        let distribution = Distribution::of(finding);
        let bars = match finding.experiment.named_outcomes() {
            Some(count) => distribution.each_of(count),
            None => distribution.bars(MOST_BARS),
        };
        Histogram { experiment: finding.experiment.clone(), distribution, bars }
    }

    pub(crate) fn bar_names(&self) -> Vec<String> {
        self.bars.rows.iter().map(|row| self.name(row)).collect()
    }

    /// `chosen` is the index of a bar to pick out.
    pub(crate) fn figure(&self, chosen: Option<usize>) -> Figure {
        let title = outcome_title(&self.experiment);
        let series = self.series(chosen);
        let labels = match self.experiment.named_outcomes() {
            Some(_) => Labels::Named(self.bar_names()),
            None => Labels::Whole,
        };
        let (half, last) = (self.bars.width as f64 / 2.0, self.bars.rows.len() - 1);
        let x = Axis::new(title, labels, self.bars.middle(0) - half, self.bars.middle(last) + half);
        let y = Axis::from_zero(
            "Share of trials",
            Labels::Percent,
            series.iter().flat_map(Series::heights),
        );
        Figure { title, plot: Plot { x, y, series }, data: self.data(title) }
    }

    fn name(&self, row: &OutcomeRow) -> String {
        if self.experiment.named_outcomes().is_some() {
            self.experiment.outcome_name(row.low)
        } else if row.low == row.high {
            grouped(row.low)
        } else {
            format!("{} to {}", grouped(row.low), grouped(row.high))
        }
    }

    fn series(&self, chosen: Option<usize>) -> Vec<Series> {
        let width = self.bars.width as f64;
        let observed = self.points(|row| self.distribution.observed(row));
        let mut series =
            vec![Series::new("Simulated", Ink::Bars, Shape::Bars(width), observed.clone())];
        if let Some(index) = chosen {
            series.push(Series::unnamed(Ink::Chosen, Shape::Bars(width), vec![observed[index]]));
        }
        if self.distribution.has_exact {
            let name = match (&self.experiment, self.experiment.ideal()) {
                (_, None) => "Exact",
                (Experiment::Loop(_), Some(_)) => "Exact, for the right loop",
                (_, Some(_)) => "Exact, for a fair shuffle",
            };
            series.push(Series::new(
                name,
                Ink::Exact,
                Shape::Strokes(width),
                self.points(|row| row.exact),
            ));
        }
        if let Some(fair) = fair_chances(&self.experiment) {
            let points = self.points(|row| fair.get(row.low as usize).copied().unwrap_or(0.0));
            series.push(Series::new("Fair shuffle", Ink::Dashed, Shape::Line, points));
        }
        series
    }

    fn points(&self, height: impl Fn(&OutcomeRow) -> f64) -> Vec<(f64, f64)> {
        let rows = self.bars.rows.iter().enumerate();
        rows.map(|(index, row)| (self.bars.middle(index), height(row))).collect()
    }

    fn data(&self, title: &str) -> TextTable {
        let rows = self.bars.rows.iter().map(|row| {
            let exact = if self.distribution.has_exact {
                rare_percent(row.exact)
            } else {
                NO_FIGURE.into()
            };
            vec![
                self.name(row),
                grouped(row.count),
                rare_percent(self.distribution.observed(row)),
                exact,
            ]
        });
        TextTable::new(&[title, "Trials", "Simulated", "Exact"], rows)
    }
}

/// What a fair shuffle gives each outcome from 0, where the exact answer is an unfair one's.
fn fair_chances(experiment: &Experiment) -> Option<Vec<f64>> {
    match experiment {
        Experiment::Deck(DeckQuestion::Orders, shuffler)
            if shuffler.method != ShuffleMethod::Fair =>
        {
            let orders = factorial(shuffler.cards);
            Some(vec![1.0 / orders as f64; orders as usize])
        }
        Experiment::Deck(DeckQuestion::Riffles, shuffler) => {
            Some([vec![0.0], fair_rising_chances(shuffler.cards)].concat())
        }
        _ => None,
    }
}
