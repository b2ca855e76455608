//! The record of a game at the roulette table.

use rules::roulette::{
    Bets, Game, Opening, Pocket, Round, Wheel,
    odds::{Odds, results},
    table::BettingTable,
};
use text::{TextTable, counted, decimal, grouped, listed, percent, signed};

use super::ChartData;
use crate::plot::{Axis, Ink, Labels, Plot, Series, Shape, thinned};

const LEDGER_ROWS: usize = 20;
const CHART_STRETCHES: usize = 150;
/// More results than this would not fit in two lines of working.
const MOST_TERMS: usize = 4;
const DATA_ROWS: usize = 25;

pub(crate) fn outcome(round: &Round) -> String {
    let chips = counted(round.net().unsigned_abs(), "chip");
    match round.net() {
        1.. => format!("You won {chips}."),
        0 => "You broke even.".into(),
        ..0 => format!("You lost {chips}."),
    }
}

/// The outlook of the chips on the felt, each figure with its name.
pub(crate) fn odds(placed: &Bets, wheel: Wheel) -> Vec<(&'static str, String)> {
    let odds = Odds::of(placed, wheel);
    vec![
        ("Chance ahead", percent(odds.chance_ahead(), 1)),
        ("Best", shortened(odds.best as f64, 0, signed)),
        ("Worst", shortened(odds.worst as f64, 0, signed)),
        ("Expected cost", shortened(odds.expected_cost, 2, decimal)),
    ]
}

/// The expected value, worked out: first in words, and then as a sum.
pub(crate) fn working(placed: &Bets, wheel: Wheel) -> [String; 2] {
    let results = results(placed, wheel);
    let pockets = wheel.pockets().len();
    let mut parts = Vec::new();
    let mut terms = Vec::new();
    let is_brief = results.len() > MOST_TERMS;
    for alike in results.chunk_by(|a, b| is_brief && a.0.signum() == b.0.signum()) {
        let count: usize = alike.iter().map(|&(_, count)| count).sum();
        let sum: i64 = alike.iter().map(|&(net, count)| net * count as i64).sum();
        let (chips, term) = match alike {
            [(net, _)] => (grouped(net.abs()), format!("{count} × {}", grouped(net.abs()))),
            _ => (format!("{} between them", grouped(sum.abs())), grouped(sum.abs())),
        };
        let ending = if count == 1 { "s" } else { "" };
        parts.push(match sum {
            1.. => format!("{count} win{ending} {chips}"),
            0 => format!("{count} break{ending} even"),
            ..0 => format!("{count} lose{ending} {chips}"),
        });
        terms.push(format!("{} {term}", if sum < 0 { '−' } else { '+' }));
    }
    let value = signed(-Odds::of(placed, wheel).expected_cost, 2);
    let sum = terms.join(" ");
    [
        format!("Of {pockets} pockets, {}.", listed(&parts, "and")),
        format!("({}) ÷ {pockets} = {value} chips a spin", sum.trim_start_matches("+ ")),
    ]
}

/// A figure of a million or more, in millions or billions, so that it fits beside the wheel.
fn shortened(figure: f64, places: usize, show: fn(f64, usize) -> String) -> String {
    match figure.abs() {
        ..1e6 => show(figure, places),
        ..1e9 => show(figure / 1e6, 1) + "M",
        _ => show(figure / 1e9, 1) + "B",
    }
}

/// What this new game would throw away.
pub(crate) fn leaving_question(table: &BettingTable, Opening { wheel, bank }: Opening) -> String {
    let game = table.shown();
    let lost = if game.ending().is_some() {
        "the report and the ledger of this one".into()
    } else if game.rounds().is_empty() && !table.is_spinning() {
        "the bets on the felt".into()
    } else {
        format!("the one in progress, in which you have {}", counted(game.chips(), "chip"))
    };
    let from = if bank == table.opening().bank {
        String::new()
    } else {
        format!(", with {},", counted(bank, "chip"))
    };
    format!("A new game on the {wheel} wheel{from} discards {lost}.")
}

pub(crate) fn payouts(round: &Round) -> TextTable {
    let rows = round.bets.iter().map(|(bet, stake)| {
        let net = signed(bet.net(stake, round.pocket) as f64, 0);
        let is_halved = bet.has_partage() && round.pocket == Pocket::ZERO;
        let name = if is_halved { format!("{bet}, la partage") } else { bet.to_string() };
        vec![name, grouped(stake), format!("{}:1", bet.payout()), net]
    });
    TextTable::new(&["Bet", "Stake", "Odds", "Result"], rows)
}

pub(crate) fn latest_spins(game: &Game) -> TextTable {
    let rows = game.rounds().iter().enumerate().rev().take(LEDGER_ROWS).map(|(index, round)| {
        vec![
            grouped(index + 1),
            game.wheel().announce(round.pocket),
            grouped(round.bets.total()),
            signed(round.net() as f64, 0),
            grouped(round.chips),
        ]
    });
    TextTable::new(&["Spin", "Number", "Staked", "Result", "Chips"], rows)
}

/// The bank beside what average luck would have left. The game must have had a spin.
pub(crate) fn bank_figure(game: &Game) -> ChartData {
    let last = game.rounds().len();
    let actual = thinned(last, CHART_STRETCHES, |spin| game.chips_after(spin));
    let expected =
        actual.iter().map(|&(spin, _)| (spin, game.expected_chips_after(spin as usize))).collect();
    let series = vec![
        Series::new("Your chips", Ink::Line, Shape::Line, actual),
        Series::new("Expected from your bets", Ink::Dashed, Shape::Line, expected),
    ];
    let heights = || series.iter().flat_map(Series::heights);
    let low = heights().fold(f64::MAX, f64::min);
    let high = heights().fold(0.0, f64::max);
    let margin = (high - low) * 0.08 + 1.0;
    let x = Axis::new("Spins", Labels::Whole, 0.0, last as f64);
    let y = Axis::new("Chips", Labels::Whole, (low - margin).max(low.min(0.0)), high + margin);

    let rows = (0..last).step_by(last.div_ceil(DATA_ROWS)).chain([last]).map(|spin| {
        let expected = decimal(game.expected_chips_after(spin), 2);
        vec![grouped(spin), grouped(game.chips_after(spin)), expected]
    });
    let data = TextTable::new(&["Spin", "Chips", "Expected"], rows);
    ChartData { title: "Chips after each spin", plot: Plot { x, y, series }, data }
}

#[cfg(test)]
mod tests {
    use rules::roulette::notation;

    use super::*;

    #[test]
    fn the_working_is_pockets_times_net_over_the_wheel() {
        let shown =
            |layout, wheel| working(&notation::read(layout, wheel).unwrap(), wheel).join(" ");
        assert_eq!(
            shown("17:10", Wheel::American),
            "Of 38 pockets, 1 wins 350 and 37 lose 10. (1 × 350 − 37 × 10) ÷ 38 = −0.53 chips a spin"
        );
        assert_eq!(
            shown("red:5", Wheel::French),
            "Of 37 pockets, 18 win 5, 1 loses 3 and 18 lose 5. \
             (18 × 5 − 1 × 3 − 18 × 5) ÷ 37 = −0.08 chips a spin"
        );
        assert_eq!(
            shown("1.2:2.3:3.4:4", Wheel::European),
            "Of 37 pockets, 4 win 320 between them and 33 lose 10. \
             (320 − 33 × 10) ÷ 37 = −0.27 chips a spin"
        );
    }
}
