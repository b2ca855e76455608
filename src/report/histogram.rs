//! A sample's bars under its exact distribution.

use rules::loops::Loop;
use simulation::{
    DeckQuestion, Experiment,
    coordinator::Snapshot,
    distribution::{Bars, Distribution, OutcomeRow},
    schedule::Finding,
};
use text::{TextTable, grouped, rare_percent};

use super::{ChartData, chart_data::NO_FIGURE};
use crate::plot::{Axis, Ink, Labels, Plot, Series, Shape};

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
    /// The y axis reaches at least this high.
    least_height: f64,
}

impl Histogram {
    pub(crate) fn of(finding: &Finding) -> Histogram {
        let distribution = Distribution::of(finding);
        let bars = match finding.experiment.named_outcomes() {
            Some(count) => distribution.each_of(count),
            None => {
                let (mut low, mut high) = distribution.bulk();
                if let Some(fair) = finding.experiment.fair_chances() {
                    let (fair_low, fair_high) = distribution.against(&fair).bulk();
                    low = low.min(fair_low);
                    high = high.max(fair_high);
                }
                distribution.bars((low, high), MOST_BARS)
            }
        };
        Histogram { experiment: finding.experiment.clone(), distribution, bars, least_height: 0.0 }
    }

    /// One of a run's samples, on a scale that holds them all.
    pub(crate) fn in_run(run: &Snapshot, index: usize) -> Histogram {
        let series = run.findings.iter().flat_map(|finding| Histogram::of(finding).series(None));
        let least_height =
            series.flat_map(|series| series.points).map(|(_, y)| y).fold(0.0, f64::max);
        Histogram { least_height, ..Histogram::of(&run.findings[index]) }
    }

    pub(crate) fn bar_names(&self) -> Vec<String> {
        (0..self.bars.rows.len()).map(|index| self.name(index)).collect()
    }

    /// `chosen` is the index of a bar to pick out.
    pub(crate) fn figure(&self, chosen: Option<usize>) -> ChartData {
        let title = outcome_title(&self.experiment);
        let series = self.series(chosen);
        let labels = match self.experiment.named_outcomes() {
            Some(_) => Labels::Named(self.bar_names()),
            None => Labels::Whole,
        };
        let half = self.bars.width as f64 / 2.0;
        let last = self.bars.rows.len() - 1;
        let x = Axis::new(title, labels, self.bars.middle(0) - half, self.bars.middle(last) + half);
        let y = Axis::from_zero(
            "Share of trials",
            Labels::Percent,
            series.iter().flat_map(Series::heights).chain([self.least_height]),
        );
        ChartData { title, plot: Plot { x, y, series }, data: self.data(title) }
    }

    fn name(&self, index: usize) -> String {
        match self.experiment.named_outcomes() {
            Some(_) => self.experiment.outcome_name(self.bars.rows[index].low),
            None => self.bars.label(index),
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
        if let Some(fair) = self.experiment.fair_chances() {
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
        let rows = self.bars.rows.iter().enumerate().map(|(index, row)| {
            let exact = if self.distribution.has_exact {
                rare_percent(row.exact)
            } else {
                NO_FIGURE.into()
            };
            vec![
                self.name(index),
                grouped(row.count),
                rare_percent(self.distribution.observed(row)),
                exact,
            ]
        });
        TextTable::new(&[title, "Trials", "Simulated", "Exact"], rows)
    }
}
