//! How often each card lands in each place, against its fair share.

use simulation::{
    distribution::{Distribution, OutcomeRow},
    estimate::share_error,
    schedule::Finding,
};
use text::{TextTable, decimal, rare_percent};

use super::{ChartData, histogram::outcome_title};
use crate::plot::{Axis, Ink, Labels, Plot, Series, Shape};

/// The top of each band, in multiples of the fair share, with its name.
const BANDS: [(f64, &str); 7] = [
    (0.8, "under 0.8"),
    (0.9, "0.8-0.9"),
    (0.97, "0.9-0.97"),
    (1.03, "fair, or within chance"),
    (1.1, "1.03-1.1"),
    (1.2, "1.1-1.2"),
    (f64::INFINITY, "over 1.2"),
];

/// A square this many standard errors or fewer from its fair share is painted as fair.
const WITHIN_CHANCE: f64 = 3.0;

/// A card's places before and after the shuffle. The top is place 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Move {
    pub before: usize,
    pub after: usize,
}

impl Move {
    /// The move whose square holds this point of the plot.
    pub(crate) fn at((x, y): (f64, f64)) -> Move {
        Move { before: (y - 0.5) as usize, after: (x - 0.5) as usize }
    }

    /// The nearest move that a deck of this size has.
    pub(crate) fn within(self, cards: usize) -> Move {
        Move { before: self.before.min(cards - 1), after: self.after.min(cards - 1) }
    }

    fn point(self) -> (f64, f64) {
        ((self.after + 1) as f64, (self.before + 1) as f64)
    }
}

pub(crate) struct HeatMap {
    title: &'static str,
    cards: usize,
    distribution: Distribution,
    cells: Vec<OutcomeRow>,
}

impl HeatMap {
    pub(crate) fn of(finding: &Finding, cards: usize) -> HeatMap {
        let distribution = Distribution::of(finding);
        let cells = distribution.each_of((cards * cards) as u64).rows;
        HeatMap { title: outcome_title(&finding.experiment), cards, distribution, cells }
    }

    pub(crate) fn cell(&self, Move { before, after }: Move) -> &OutcomeRow {
        &self.cells[before * self.cards + after]
    }

    pub(crate) fn sentence(&self, chosen: Move) -> String {
        let share = rare_percent(self.distribution.observed(self.cell(chosen)));
        format!("{share} of trials: {} times the fair share.", decimal(self.ratio(chosen), 2))
    }

    pub(crate) fn figure(&self, chosen: Move) -> ChartData {
        let band =
            |(number, (_, name))| Series::new(name, Ink::Heat(number), Shape::Cells, Vec::new());
        let mut series: Vec<Series> = (0..).zip(BANDS).map(band).collect();
        let standard_error = share_error(self.cards as u64, self.distribution.trials);
        for square in (0..self.cards).flat_map(|before| self.moves_from(before)) {
            let ratio = self.ratio(square);
            let shown =
                if (ratio - 1.0).abs() <= WITHIN_CHANCE * standard_error { 1.0 } else { ratio };
            let band = BANDS.partition_point(|&(top, _)| top <= shown);
            series[band].points.push(square.point());
        }
        series.push(Series::unnamed(Ink::Exact, Shape::Cells, vec![chosen.point()]));
        let axis = |title| Axis::new(title, Labels::Whole, 0.5, self.cards as f64 + 0.5);
        let y = Axis { is_reversed: true, ..axis("Place before") };
        let plot = Plot { x: axis("Place after the shuffle"), y, series };
        ChartData { title: self.title, plot, data: self.extremes() }
    }

    fn ratio(&self, square: Move) -> f64 {
        self.distribution.observed(self.cell(square)) * self.cards as f64
    }

    fn moves_from(&self, before: usize) -> impl Iterator<Item = Move> {
        (0..self.cards).map(move |after| Move { before, after })
    }

    fn extremes(&self) -> TextTable {
        let count = |square: &Move| self.cell(*square).count;
        let show =
            |square: Move| format!("{} ({})", square.after + 1, decimal(self.ratio(square), 2));
        let rows = (0..self.cards).map(|before| {
            let likeliest = self.moves_from(before).max_by_key(count).unwrap_or_default();
            let rarest = self.moves_from(before).min_by_key(count).unwrap_or_default();
            vec![(before + 1).to_string(), show(likeliest), show(rarest)]
        });
        TextTable::new(&["Place before", "Likeliest place after", "Least likely"], rows)
    }
}
