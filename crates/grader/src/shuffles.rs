//! `shuffle` and the two `shuffleIn`s.

use std::collections::BTreeSet;

use java::Method;
use marking::report::Dice;
use text::grouped;

use crate::{
    Judgement, Objection,
    deck::{Cards, Dealer, FULL, cards, taking_a_hand},
    trial::{End, Probe, Trial},
};

/// A swap with any place adds 0.6 to the statistic for each shuffle, so this many show it by more
/// than eight standard deviations.
const SHUFFLES: usize = 1_000;
/// A slow shuffle is judged on as many as fit in the work, if there are this many.
const FEWEST_SHUFFLES: usize = 200;
/// A fair shuffle misses one of the six orders in this many about once in 500 million seeds.
const SHUFFLES_OF_THREE: u64 = 120;
const WORK: u64 = 80_000_000;
/// A fair shuffle strays this many standard deviations about once in a million seeds.
const FURTHEST: f64 = 5.0;
/// A fair shuffle leaves about one pair of neighbours together, or two of a double deck.
const MOST_NEIGHBOURS_KEPT: usize = 14;

pub(super) fn shuffle(dealer: &Dealer, method: &Method, can_return_cards: bool) -> Judgement {
    for gone in [0, FULL - 5, FULL - 1] {
        let label = format!("`shuffle()` on {} cards", FULL - gone);
        let statements = taking_a_hand(gone) + "deck.shuffle();";
        let (mut trial, after) = dealer.after(method, &label, &statements, FULL - gone)?;
        keeps_cards(dealer, &mut trial, &dealer.order[gone..], &after)?;
        if gone == 0 && after == dealer.order {
            return Err(trial.fail("leaves them in the same order."));
        }
        if trial.draws == 0 && gone == 0 {
            let seeded = dealer.examiner.objection_to_own_seed();
            return Err(seeded.unwrap_or_else(|| trial.fail("gives the same order every time.")));
        }
    }
    if dealer.starts_shuffled && !can_return_cards {
        return Err(Objection::blocked_by("returnCards"));
    }
    let fairness = is_fair(dealer, method)?;
    // Leaving out one swap hardly shows among 52 cards.
    let orders = BTreeSet::from_iter(orders_of_three(dealer, method, 1, SHUFFLES_OF_THREE)?);
    if orders.len() < 6 {
        let statements = taking_a_hand(FULL - 3) + "deck.shuffle();";
        let (mut one, _) = dealer.after(method, "`shuffle()` on 3 cards", &statements, 3)?;
        let rest = format!("should give all 6 orders, but only ever gives {}.", orders.len());
        return Err(one.fail(&rest));
    }
    Ok(fairness)
}

/// For each trial, the place in dictionary order of the order that three cards are left in.
pub(super) fn orders_of_three(
    dealer: &Dealer,
    method: &Method,
    seed: u64,
    trials: u64,
) -> Result<Vec<u64>, Objection> {
    let statements = format!(
        "for (int round = 0; round < {trials}; round++) {{
             {} {{ {} }} deck.shuffle(); {} say(hand);
         }}",
        dealer.renewing(),
        taking_a_hand(FULL - 3),
        taking_a_hand(3)
    );
    let probe = dealer.probe(method, "`shuffle()` on 3 cards", &statements);
    let mut trial = dealer.examiner.run(Probe { dice: Dice::Seeded(seed), work: WORK, ..probe })?;
    if trial.end != End::Endless || trial.said.is_empty() {
        trial = trial.finished()?;
    }
    let order = |said: &String| {
        let hand = cards(said);
        let sorted = dealer.sorted(&hand);
        let rank = |place: usize| sorted.iter().position(|card| Some(card) == hand.get(place));
        Some(2 * rank(0)? as u64 + u64::from(rank(1)? > rank(2)?))
    };
    Ok(trial.said.iter().filter_map(order).collect())
}

fn is_fair(dealer: &Dealer, method: &Method) -> Judgement {
    let statements = format!(
        "for (int round = 0; round < {SHUFFLES}; round++) {{
             {} deck.shuffle(); {} say(hand);
         }}",
        dealer.renewing(),
        taking_a_hand(FULL)
    );
    let probe = Probe { work: WORK, ..dealer.probe(method, "`shuffle()`", &statements) };
    let mut trial = dealer.examiner.run(probe)?;
    if trial.end != End::Endless {
        trial = trial.finished()?;
    }
    let start =
        if dealer.starts_shuffled { dealer.sorted(&dealer.order) } else { dealer.order.clone() };
    let orders: Vec<_> = trial.said.iter().map(|said| cards(said)).collect();
    if orders.len() < FEWEST_SHUFFLES {
        let why = "It keeps the cards, but is too slow to run often enough to judge its fairness.";
        return Err(Objection::Unsure(why.into()));
    }
    for order in &orders {
        keeps_cards(dealer, &mut trial, &start, order)?;
    }
    let count = grouped(orders.len());
    match unfairness(&start, &orders) {
        None => Ok(format!("The same cards, and no bias shows in {count} shuffles.")),
        Some(bias) => {
            let (mut one, _) = dealer.after(method, "`shuffle()`", "deck.shuffle();", FULL)?;
            Err(one
                .fail(&format!("should make every order as likely. In {count} shuffles, {bias}.")))
        }
    }
}

fn unfairness(start: &[String], orders: &[Cards]) -> Option<String> {
    let trials = orders.len() as f64;
    let size = FULL as f64;
    let mut landings = [[0_u32; FULL]; FULL];
    for (place, card) in orders.iter().flat_map(|order| order.iter().enumerate()) {
        landings[start.iter().position(|own| own == card)?][place] += 1;
    }
    let expected = trials / size;
    let cells = || (0..FULL).flat_map(|card| (0..FULL).map(move |place| (card, place)));
    let gap = |(card, place): (usize, usize)| (f64::from(landings[card][place]) - expected).abs();
    let statistic: f64 = cells().map(|cell| gap(cell).powi(2) / expected).sum();
    let freedom = size * (size - 1.0);
    if statistic > freedom + FURTHEST * (2.0 * freedom).sqrt() {
        let (card, place) = cells().max_by(|&one, &other| gap(one).total_cmp(&gap(other)))?;
        return Some(format!(
            "{} ended in place {} {} times, where about {expected:.0} is fair",
            start[card],
            place + 1,
            landings[card][place]
        ));
    }
    // Both counts are about one a shuffle, with as much variance. A cut passes the test above.
    let unmoved: u32 = (0..FULL).map(|card| landings[card][card]).sum();
    let together: usize = orders.iter().map(|order| neighbours_kept(start, order)).sum();
    let counts = [
        (f64::from(unmoved), trials, "a card stayed in its place"),
        (together as f64, trials * (size - 1.0) / size, "two neighbours stayed together"),
    ];
    let (count, fair, what) = counts
        .into_iter()
        .find(|(count, fair, _)| (count - fair).abs() > FURTHEST * fair.sqrt())?;
    Some(format!("{what} {} times, where about {} is fair", grouped(count), grouped(fair.round())))
}

fn neighbours_kept(before: &[String], after: &[String]) -> usize {
    let place = |card: &String| before.iter().position(|own| own == card);
    let places: Vec<_> = after.iter().map(place).collect();
    places.windows(2).filter(|pair| pair[0].is_some_and(|place| pair[1] == Some(place + 1))).count()
}

fn keeps_cards(
    dealer: &Dealer,
    trial: &mut Trial,
    wanted: &[String],
    after: &[String],
) -> Result<(), Objection> {
    let count = |cards: &[String], card| cards.iter().filter(|own| *own == card).count();
    let Some(card) = dealer.order.iter().find(|&card| count(wanted, card) != count(after, card))
    else {
        return Ok(());
    };
    Err(trial.fail(&format!(
        "should leave {} cards, with {} of {card}. It leaves {}, with {}.",
        wanted.len(),
        count(wanted, card),
        after.len(),
        count(after, card)
    )))
}

pub(super) fn in_list(dealer: &Dealer, method: &Method) -> Judgement {
    const HAND: usize = 10;
    let statements = taking_a_hand(HAND) + "deck.shuffleIn(hand);";
    let (mut trial, after) =
        dealer.after(method, "`shuffleIn` with 10 cards", &statements, FULL)?;
    keeps_cards(dealer, &mut trial, &dealer.order, &after)?;
    let hand = dealer.sorted(&dealer.order[..HAND]);
    let is_in_a_block = after.windows(HAND).any(|block| dealer.sorted(block) == hand);
    is_mixed(dealer, &mut trial, &after, is_in_a_block)?;
    Ok("The cards are added, and the whole deck is shuffled.".into())
}

pub(super) fn in_deck(dealer: &Dealer, method: &Method) -> Judgement {
    let statements = format!("deck.shuffleIn(new {}());", dealer.examiner.class());
    let label = "`shuffleIn` with a second deck";
    let (mut trial, after) = dealer.after(method, label, &statements, 2 * FULL)?;
    keeps_cards(dealer, &mut trial, &[&dealer.order[..]; 2].concat(), &after)?;
    let is_in_a_block = dealer.sorted(&after[..FULL]) == dealer.sorted(&dealer.order);
    is_mixed(dealer, &mut trial, &after, is_in_a_block)?;
    Ok("Both decks, shuffled together.".into())
}

fn is_mixed(
    dealer: &Dealer,
    trial: &mut Trial,
    after: &[String],
    is_in_a_block: bool,
) -> Result<(), Objection> {
    let reversed: Cards = after.iter().rev().cloned().collect();
    let kept = neighbours_kept(&dealer.order, after).max(neighbours_kept(&dealer.order, &reversed));
    if is_in_a_block {
        Err(trial.fail("should shuffle after adding them. The new cards all lie together."))
    } else if kept > MOST_NEIGHBOURS_KEPT {
        Err(trial
            .fail(&format!("should shuffle the whole deck. {kept} neighbours are still together.")))
    } else {
        Ok(())
    }
}
