//! The four experiments on shuffles.

use super::{Figure, figure::NO_FIGURE};
use crate::{
    plot::{Axis, Ink, Labels, Plot, Series, Shape},
    simulation::{
        DeckQuestion,
        distribution::{Distribution, OutcomeRow},
        estimate::Estimate,
        poker::PokerHand,
        schedule::Finding,
        shuffles::{MOST_RIFFLES, ShuffleMethod, Shuffler, distance_from_fair, factorial},
    },
    text::{TextTable, counted, decimal, grouped, percent},
};

/// `a fair shuffle`, `7 riffles`.
pub(crate) fn described(shuffler: &Shuffler) -> String {
    match shuffler.method {
        ShuffleMethod::Fair => "a fair shuffle".into(),
        ShuffleMethod::Naive => "the naive shuffle".into(),
        ShuffleMethod::Riffle => counted(shuffler.riffles, "riffle"),
    }
}

pub(crate) fn question(question: DeckQuestion, shuffler: &Shuffler) -> String {
    let (cards, shuffle) = (shuffler.cards, described(shuffler));
    match question {
        DeckQuestion::Poker => format!("How often is each poker hand dealt after {shuffle}?"),
        DeckQuestion::Orders => {
            format!("Is every order of {cards} cards equally likely after {shuffle}?")
        }
        DeckQuestion::Positions => {
            format!("Where does each of {cards} cards end up after {shuffle}?")
        }
        DeckQuestion::Riffles => format!("How many riffles does it take to mix {cards} cards?"),
    }
}

pub(crate) fn answer(question: DeckQuestion, shuffler: &Shuffler, finding: &Finding) -> String {
    match question {
        DeckQuestion::Poker => poker_answer(finding),
        DeckQuestion::Orders => orders_answer(shuffler, finding),
        DeckQuestion::Positions => positions_answer(shuffler, finding),
        DeckQuestion::Riffles => riffles_answer(shuffler),
    }
}

fn poker_answer(finding: &Finding) -> String {
    let distribution = Distribution::of(finding);
    let hands = distribution.each_of(PokerHand::ALL.len() as u64).rows;
    format!(
        "One pair came in {} of hands, and a royal flush {} in {}.",
        percent(distribution.observed(&hands[PokerHand::Pair.outcome()]), 1),
        counted(hands[PokerHand::RoyalFlush.outcome()].count, "time"),
        grouped(distribution.trials)
    )
}

pub(crate) fn poker_counts(finding: &Finding) -> TextTable {
    let distribution = Distribution::of(finding);
    let all_hands = (48..=52).product::<u64>() / factorial(5);
    let expected = |row: &OutcomeRow, total: u64, places| {
        if distribution.has_exact {
            decimal(row.exact * total as f64, places)
        } else {
            NO_FIGURE.into()
        }
    };
    let hands = distribution.each_of(PokerHand::ALL.len() as u64).rows;
    let rows = PokerHand::ALL.iter().zip(&hands).map(|(hand, row)| {
        vec![
            hand.name().into(),
            grouped(row.count),
            expected(row, distribution.trials, 1),
            expected(row, all_hands, 0),
        ]
    });
    TextTable::new(&["Hand", "Dealt", "Expected", &format!("Of {}", grouped(all_hands))], rows)
}

/// The shares of the trials that the rarest and the commonest of `outcomes` got.
fn extremes(finding: &Finding, outcomes: u64) -> (f64, f64) {
    let distribution = Distribution::of(finding);
    let rows = distribution.each_of(outcomes).rows;
    let shares = || rows.iter().map(|row| distribution.observed(row));
    (shares().fold(1.0, f64::min), shares().fold(0.0, f64::max))
}

fn orders_answer(shuffler: &Shuffler, finding: &Finding) -> String {
    let orders = factorial(shuffler.cards);
    let (least, most) = extremes(finding, orders);
    format!(
        "{}: the orders came in {} to {} of trials, where a fair share is {}.",
        if shuffler.is_fair() { "Yes" } else { "No" },
        percent(least, 2),
        percent(most, 2),
        percent(1.0 / orders as f64, 2)
    )
}

fn positions_answer(&Shuffler { cards, .. }: &Shuffler, finding: &Finding) -> String {
    let (least, most) = extremes(finding, (cards * cards) as u64);
    let [least, most] = [least, most].map(|share| decimal(share * cards as f64, 2));
    format!("A card lands in a given place from {least} to {most} times as often as it should.")
}

fn riffles_answer(&Shuffler { cards, riffles, .. }: &Shuffler) -> String {
    let is_enough = |riffles: &u32| distance_from_fair(cards, *riffles) < 0.5;
    let enough = (1..=MOST_RIFFLES).find(is_enough).unwrap_or(MOST_RIFFLES);
    format!(
        "It takes {} to get over halfway to random. After {riffles}, the distance left is {}.",
        counted(enough, "riffle"),
        percent(distance_from_fair(cards, riffles), 1)
    )
}

pub(crate) fn rising_sequences_note(shuffler: &Shuffler, finding: &Finding) -> String {
    format!(
        "A rising sequence is a run of cards still in their old order, though others lie between \
         them. These decks have {} on average, and a fair shuffle leaves {}.",
        decimal(Estimate::mean_outcome(finding).value, 1),
        decimal((shuffler.cards + 1) as f64 / 2.0, 1)
    )
}

pub(crate) fn distance_figure(&Shuffler { cards, riffles, .. }: &Shuffler) -> Figure {
    let title = "Distance from random";
    let point = |riffles: u32| (f64::from(riffles), distance_from_fair(cards, riffles));
    let curve: Vec<(f64, f64)> = (0..=MOST_RIFFLES).map(point).collect();
    let rows =
        curve.iter().map(|&(riffles, distance)| vec![decimal(riffles, 0), decimal(distance, 3)]);
    let data = TextTable::new(&["Riffles", "Distance"], rows);
    let plot = Plot {
        x: Axis::new("Riffles", Labels::Whole, 0.0, f64::from(MOST_RIFFLES) + 0.5),
        y: Axis::new(title, Labels::Percent, 0.0, 1.05),
        series: vec![
            Series::new("This run", Ink::Bars, Shape::Bars(0.6), vec![point(riffles)]),
            Series::new("Exact", Ink::Line, Shape::Line, curve),
        ],
    };
    Figure { title, plot, data }
}
