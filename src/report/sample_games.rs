//! Single games from a roulette simulation: many as threads, or one spin by spin.

use rules::{
    random::Seed,
    roulette::{plan::Plan, replay::ReplayedGame},
};
use simulation::seeds::TrialSeeds;
use text::{TextTable, grouped};

use super::ChartData;
use crate::plot::{Axis, Ink, Labels, Plot, Series, Shape, thinned};

const MOST_GAMES: u64 = 30;
/// Fewer long games are drawn, since they are played on the page's own thread.
const MOST_SPINS_PLAYED: u64 = 300_000;
const REPLAY_ROWS: usize = 25;

/// The first few games of a run.
pub(crate) fn first_games(plan: &Plan, seed: Seed, trials: u64) -> ChartData {
    let mut series = Vec::<Series>::new();
    let mut rows = Vec::new();
    for trial in 0..trials.min(MOST_GAMES).min(MOST_SPINS_PLAYED / u64::from(plan.spins)) {
        let game = ReplayedGame::of(plan, TrialSeeds::of(seed).nth(trial));
        let points = thinned(game.spins.len(), 50, |spins| game.bank_after(spins));
        let (name, ink) = if game.ends_ahead() {
            ("Ends ahead", Ink::Thread)
        } else {
            ("Ends level or behind", Ink::DashedThread)
        };
        if series.iter().any(|earlier| earlier.ink == ink) {
            series.push(Series::unnamed(ink, Shape::Line, points));
        } else {
            series.push(Series::new(name, ink, Shape::Line, points));
        }
        rows.push(vec![grouped(trial + 1), grouped(game.spins.len()), grouped(game.final_bank())]);
    }
    let data = TextTable::new(&["Trial", "Spins", "Final bank"], rows);
    ChartData { title: "Sample games", plot: banks(series), data }
}

/// One game, drawn boldly as far as spin `at`.
pub(crate) fn game_so_far(game: &ReplayedGame, at: usize) -> ChartData {
    let up_to = |last| thinned(last, 150, |spins| game.bank_after(spins));
    let plot = banks(vec![
        Series::unnamed(Ink::Thread, Shape::Line, up_to(game.spins.len())),
        Series::new("Bank so far", Ink::Line, Shape::Line, up_to(at)),
    ]);
    ChartData { title: "Bank in this game", plot, data: game.latest(at, REPLAY_ROWS) }
}

fn banks(series: Vec<Series>) -> Plot {
    let spins = series.iter().flat_map(|series| &series.points).map(|&(spin, _)| spin);
    let x = Axis::new("Spins", Labels::Whole, 0.0, spins.fold(0.0, f64::max));
    let y = Axis::from_zero("Bank", Labels::Whole, series.iter().flat_map(Series::heights));
    Plot { x, y, series }
}
