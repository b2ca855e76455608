//! The four experiments on shuffles.

use simulation::{
    DeckQuestion,
    distribution::{Distribution, OutcomeRow},
    estimate::{Estimate, share_error},
    fit::Fit,
    poker::PokerHand,
    schedule::Finding,
    shuffles::{MOST_RIFFLES, ShuffleMethod, Shuffler, distance_from_fair, factorial},
};
use text::{TextTable, counted, decimal, grouped, percent};

use super::{ChartData, chart_data::NO_FIGURE};
use crate::plot::{Axis, Ink, Labels, Plot, Series, Shape};

/// Where an outcome's standard error is over this much of its fair share, the range of a sample's
/// shares says more about chance than about the shuffle.
const LARGEST_USEFUL_ERROR: f64 = 0.05;
/// An outcome this many standard errors over its fair share is no accident, among however many.
const GROSS_ERRORS: f64 = 8.0;

/// `a fair shuffle`, `7 riffles`.
pub(crate) fn described(shuffler: &Shuffler) -> String {
    match shuffler.method {
        ShuffleMethod::Fair => "a fair shuffle".into(),
        ShuffleMethod::Naive => "the naive shuffle".into(),
        ShuffleMethod::Riffle => counted(shuffler.riffles, "riffle"),
    }
}

pub(crate) fn question(question: DeckQuestion, shuffler: &Shuffler) -> String {
    let cards = shuffler.cards;
    let shuffle = described(shuffler);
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

/// What a sample shows of outcomes that a fair shuffle makes equally likely.
enum Evenness {
    Even,
    Uneven,
    TooFewTrials,
}

impl Evenness {
    /// Each of the `outcomes` has a fair chance of one in `one_in`.
    fn of(finding: &Finding, outcomes: u64, one_in: u64) -> Evenness {
        let fair = vec![1.0 / one_in as f64; outcomes as usize];
        let fit = Fit::of(&finding.experiment, &Distribution::of(finding).against(&fair));
        let is_noisy = share_error(one_in, finding.tally.trials) > LARGEST_USEFUL_ERROR;
        let is_flawed = finding.experiment.is_flawed();
        // A gross flaw stands out even from a noisy sample.
        if is_flawed && fit.is_ruled_out() && (!is_noisy || is_gross(finding, outcomes, one_in)) {
            Evenness::Uneven
        } else if !is_flawed && !is_noisy {
            Evenness::Even
        } else {
            Evenness::TooFewTrials
        }
    }
}

fn is_gross(finding: &Finding, outcomes: u64, one_in: u64) -> bool {
    let (_, most) = extremes(finding, outcomes);
    most * one_in as f64 - 1.0 > GROSS_ERRORS * share_error(one_in, finding.tally.trials)
}

fn orders_answer(shuffler: &Shuffler, finding: &Finding) -> String {
    let orders = factorial(shuffler.cards);
    let (least, most) = extremes(finding, orders);
    let verdict = match Evenness::of(finding, orders, orders) {
        Evenness::Even => "Yes",
        Evenness::Uneven => "No",
        Evenness::TooFewTrials if shuffler.is_fair() => {
            "It should be, but there are too few trials to tell"
        }
        Evenness::TooFewTrials => "Not exactly, but there are too few trials to tell",
    };
    format!(
        "{verdict}: the orders came in {} to {} of trials, where a fair share is {}.",
        percent(least, 2),
        percent(most, 2),
        percent(1.0 / orders as f64, 2)
    )
}

fn positions_answer(shuffler: &Shuffler, finding: &Finding) -> String {
    let cards = shuffler.cards as u64;
    let (least, most) = extremes(finding, cards * cards);
    let [least, most] = [least, most].map(|share| decimal(share * cards as f64, 2));
    let range =
        format!("A card lands in a given place from {least} to {most} times as often as it should");
    match Evenness::of(finding, cards * cards, cards) {
        Evenness::Even => format!("{range}. The shuffle is fair, so that spread is chance."),
        Evenness::Uneven => format!("{range}."),
        Evenness::TooFewTrials => {
            "There are too few trials to tell whether each card is as likely to land in each place."
                .into()
        }
    }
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

pub(crate) fn distance_figure(&Shuffler { cards, riffles, .. }: &Shuffler) -> ChartData {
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
            Series::new("The riffles chosen", Ink::Bars, Shape::Bars(0.6), vec![point(riffles)]),
            Series::new("Exact distance", Ink::Line, Shape::Line, curve),
        ],
    };
    ChartData { title, plot, data }
}
