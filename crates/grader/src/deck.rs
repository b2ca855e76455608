//! The deck's methods that leave nothing to chance. A deck is read by taking its cards one by one.

use java::Method;

use crate::{
    Judgement, Objection,
    examiner::Examiner,
    printed::spaced,
    shuffles,
    trial::{End, Probe, Trial},
};

pub(super) const FULL: usize = 52;
pub(super) type Cards = Vec<String>;

pub(super) fn all(examiner: &Examiner) -> Vec<Judgement> {
    let Basics { making, counting, taking, dealer } =
        basics(examiner).unwrap_or_else(Basics::unjudged);
    let judge = |name, parameters, check: &dyn Fn(&Dealer, &Method) -> Judgement| {
        let method = examiner.method(name, parameters)?;
        check(dealer.as_ref().map_err(Objection::clone)?, method)
    };
    let returning = judge("returnCards", &["List<Card>"], &return_cards);
    let shuffling = judge("shuffle", &[], &|dealer, method| {
        shuffles::shuffle(dealer, method, returning.is_ok())
    });
    let mixing = if shuffling.is_ok() {
        Some("deck.shuffle();")
    } else if returning.is_ok() {
        Some(REVERSING)
    } else {
        None
    };
    let dealing = judge("deal", &["int"], &|dealer, method| deal(dealer, method, mixing));
    let unless_shuffle_failed = |judgement: Judgement| match judgement {
        Err(_) if shuffling.is_err() => Err(Objection::blocked_by("shuffle")),
        judgement => judgement,
    };
    let list_in = judge("shuffleIn", &["List<Card>"], &|dealer, method| {
        unless_shuffle_failed(shuffles::in_list(dealer, method))
    });
    let deck_in = judge("shuffleIn", &[&examiner.class()], &|dealer, method| {
        unless_shuffle_failed(shuffles::in_deck(dealer, method))
    });
    vec![making, counting, taking, shuffling, dealing, returning, list_in, deck_in]
}

const REVERSING: &str = "List<Card> all = new ArrayList<>();
    for (int n = 0; n < 52; n++) all.add(0, deck.takeTopCard());
    deck.returnCards(all);";

/// Runs statements on a new deck whose order is known.
pub(super) struct Dealer<'e> {
    pub examiner: &'e Examiner,
    /// A new deck from the top, as its cards print.
    pub order: Cards,
    /// The same cards in their natural order.
    sorted: Cards,
    /// Whether the constructor shuffles.
    pub starts_shuffled: bool,
    /// Whether `cardsLeft` can be relied on to say when to stop taking.
    counts: bool,
}

/// Says the deck's cards from the top, stopping at the first that cannot be taken.
fn reading(test: &str) -> String {
    format!(
        "List<Card> taken = new ArrayList<>();
         try {{
             while ({test}) taken.add(Objects.requireNonNull(deck.takeTopCard()));
         }} catch (RuntimeException empty) {{}}
         say(taken);"
    )
}

pub(super) fn cards(said: &str) -> Cards {
    let inside = said.trim_start_matches('[').trim_end_matches(']');
    inside.split(", ").filter(|card| !card.is_empty()).map(String::from).collect()
}

impl Dealer<'_> {
    pub(super) fn probe(&self, method: &Method, label: &str, statements: &str) -> Probe {
        let class = self.examiner.class();
        Probe::new(method, label.into(), format!("{class} deck = new {class}(); {statements}"))
    }

    /// The trial, and the deck that it leaves, which should have so many cards.
    pub(super) fn after(
        &self,
        method: &Method,
        label: &str,
        statements: &str,
        left: usize,
    ) -> Result<(Trial, Cards), Objection> {
        let test = if self.counts {
            "deck.cardsLeft() > 0 && taken.size() < 200".into()
        } else {
            format!("taken.size() <= {left}")
        };
        let probe = self.probe(method, label, &format!("{statements} {}", reading(&test)));
        let trial = self.examiner.finish(probe)?;
        let rest = trial.said.last().map(|said| cards(said)).unwrap_or_default();
        Ok((trial, rest))
    }

    /// Java that makes `deck` a new one. One that starts shuffled would hide an unfair shuffle, so it
    /// is put in order.
    pub(super) fn renewing(&self) -> String {
        let new = format!("deck = new {}();", self.examiner.class());
        let ordering = taking_a_hand(FULL) + "Collections.sort(hand); deck.returnCards(hand);";
        if self.starts_shuffled { format!("{new} {{ {ordering} }}") } else { new }
    }

    pub(super) fn sorted(&self, cards: &[String]) -> Cards {
        let mut cards = cards.to_vec();
        cards.sort_by_key(|card| self.sorted.iter().position(|other| other == card));
        cards
    }
}

pub(super) fn dealer(examiner: &Examiner) -> Result<Dealer<'_>, Objection> {
    basics(examiner)?.dealer
}

/// `Deck`, `cardsLeft` and `takeTopCard`. Each is seen only through the others, so the one that
/// disagrees with the other two is blamed.
struct Basics<'e> {
    making: Judgement,
    counting: Judgement,
    taking: Judgement,
    /// There is one only if a new deck can be read.
    dealer: Result<Dealer<'e>, Objection>,
}

impl<'e> Basics<'e> {
    fn unjudged(objection: Objection) -> Basics<'e> {
        Basics {
            making: Err(objection.clone()),
            counting: Err(objection.clone()),
            taking: Err(objection.clone()),
            dealer: Err(objection),
        }
    }

    /// A method that is missing is still told so.
    fn blocked_by(blocker: &str, examiner: &Examiner) -> Basics<'e> {
        let unjudged = |name| {
            examiner.method(name, &[])?;
            Err(Objection::blocked_by(blocker))
        };
        Basics {
            making: unjudged("<init>"),
            counting: unjudged("cardsLeft"),
            taking: unjudged("takeTopCard"),
            dealer: Err(Objection::blocked_by(blocker)),
        }
    }

    fn with_faulty_making(objection: Objection, examiner: &Examiner) -> Basics<'e> {
        Basics { making: Err(objection), ..Basics::blocked_by("Deck", examiner) }
    }

    fn with_faulty_taking(objection: Objection, examiner: &Examiner) -> Basics<'e> {
        Basics { taking: Err(objection), ..Basics::blocked_by("takeTopCard", examiner) }
    }
}

fn basics(examiner: &Examiner) -> Result<Basics<'_>, Objection> {
    let count = examiner.method("cardsLeft", &[]);
    let top = match examiner.method("takeTopCard", &[]) {
        Ok(top) => top,
        Err(objection) => return Ok(Basics::with_faulty_taking(objection, examiner)),
    };
    let constructor = examiner.named("<init>").unwrap_or(top);
    let class = examiner.class();
    let new_deck = |method, label: &str, then: &str| {
        Probe::new(method, label.into(), format!("{class} deck = new {class}(); {then}"))
    };
    let built = match examiner.finish(new_deck(constructor, "`new Deck()`", EVERY_CARD)) {
        Ok(built) => built,
        Err(objection) => return Ok(Basics::with_faulty_making(objection, examiner)),
    };
    let sorted = cards(&built.said.concat());
    if sorted.len() != FULL || sorted.windows(2).any(|pair| pair[0] == pair[1]) {
        return Err(Objection::Unsure("Its `Card` does not print 52 different cards.".into()));
    }
    let said_left = count.as_ref().ok().and_then(|count| {
        let trial =
            examiner.run(new_deck(count, "`cardsLeft()`", "say(deck.cardsLeft());")).ok()?;
        trial.said.first()?.parse::<usize>().ok()
    });
    let most = if said_left == Some(FULL) { FULL } else { 2 * FULL + 1 };
    let taking_all = reading(&format!("taken.size() < {most}"));
    let mut taken = examiner.run(new_deck(top, "`takeTopCard()`", &taking_all))?;
    let order = cards(&taken.said.concat());

    if let Some(fault) = fault_in_taking(&taken, &order, said_left, built.draws) {
        return Ok(Basics::with_faulty_taking(taken.fail(&fault), examiner));
    }
    let counting = count.clone().and_then(|count| cards_left(examiner, count, order.len()));
    let taking = Ok("It gives each card once, and removes it.".to_owned());
    if let Some(fault) = fault_in_making(&order, &sorted) {
        let mut made = examiner.finish(new_deck(constructor, "`new Deck()`", &taking_all))?;
        let objection = made.fail(&fault);
        if order.is_empty() {
            return Ok(Basics::with_faulty_making(objection, examiner));
        }
        let dealer = Err(Objection::blocked_by("Deck"));
        return Ok(Basics { making: Err(objection), counting, taking, dealer });
    }
    let dealer = Dealer {
        examiner,
        order,
        sorted,
        starts_shuffled: built.draws > 0,
        counts: counting.is_ok(),
    };
    Ok(Basics { making: Ok("52 different cards.".into()), counting, taking, dealer: Ok(dealer) })
}

const EVERY_CARD: &str = "List<Card> all = new ArrayList<>();
    for (int suit : Card.SUITS) for (int rank : Card.RANKS) all.add(new Card(rank, suit));
    Collections.sort(all);
    say(all);";

fn fault_in_taking(
    taken: &Trial,
    order: &[String],
    said_left: Option<usize>,
    draws_of_a_new_deck: usize,
) -> Option<String> {
    let is_stuck = order.len() > 2 && order.iter().all(|card| *card == order[0]);
    if taken.end != End::Finished {
        Some("does not get through a new deck.".into())
    } else if is_stuck {
        Some(format!("gives {} again and again. It should remove the card.", order[0]))
    } else if taken.draws > draws_of_a_new_deck {
        Some("takes a card at random, not the top one.".into())
    } else if order.len() < FULL && said_left == Some(FULL) {
        Some(format!("gives {} cards from a deck of 52, and then no more.", order.len()))
    } else {
        None
    }
}

fn fault_in_making(order: &[String], sorted: &[String]) -> Option<String> {
    let missing: Vec<_> = sorted.iter().filter(|card| !order.contains(card)).collect();
    let lacks = match missing.len() {
        0 if order.len() == FULL => return None,
        1..=13 => format!(", and lacks {}", spaced(missing)),
        _ => String::new(),
    };
    Some(format!("should hold the 52 different cards. It holds {}{lacks}.", order.len()))
}

fn cards_left(examiner: &Examiner, method: &Method, size: usize) -> Judgement {
    let class = examiner.class();
    for gone in [0, 1, size] {
        let call = format!(
            "{class} deck = new {class}();
             for (int n = 0; n < {gone}; n++) deck.takeTopCard();
             say(deck.cardsLeft());"
        );
        let label = format!("`cardsLeft()`, with {gone} of {size} cards taken,");
        let mut trial = examiner.finish(Probe::new(method, label, call))?;
        let wanted = size.saturating_sub(gone);
        let given = trial.said.concat();
        if given != wanted.to_string() {
            return Err(trial.fail(&format!("should return {wanted}, but returns {given}.")));
        }
    }
    Ok("Right for a full deck, after a card is taken, and for an empty one.".into())
}

/// `mixing` is Java that takes a new deck out of its order, so that an unsorted hand shows.
fn deal(dealer: &Dealer, method: &Method, mixing: Option<&str>) -> Judgement {
    for before in std::iter::once("").chain(mixing) {
        let (_, order) = dealer.after(method, "A new deck", before, FULL)?;
        for size in [1, 2, 3, 13, FULL].into_iter().filter(|&size| size <= order.len()) {
            let top = spaced(order.iter().take(size.min(13) + 2));
            let label = format!("`deal({size})` from {top} …");
            let statements = format!("{before} List<Card> hand = deck.deal({size}); say(hand);");
            let (mut trial, rest) = dealer.after(method, &label, &statements, FULL - size)?;
            let hand = trial.said.first().map(|said| cards(said)).unwrap_or_default();
            let wanted = dealer.sorted(&order[..size]);
            if hand != wanted {
                let every_other: Cards = order.iter().step_by(2).take(size).cloned().collect();
                let cause = match dealer.sorted(&hand) {
                    own if own == wanted => " The hand is not sorted.",
                    own if own == dealer.sorted(&every_other) => " Every other card was skipped.",
                    _ => "",
                };
                let gave = if hand.is_empty() { "no cards".into() } else { spaced(&hand) };
                return Err(
                    trial.fail(&format!("should give {}, but gave {gave}.{cause}", spaced(wanted)))
                );
            }
            if rest != order[size..] {
                let rest = format!(
                    "should leave the other {} cards as they were. It leaves {}, from {} …",
                    FULL - size,
                    rest.len(),
                    spaced(rest.iter().take(3))
                );
                return Err(trial.fail(&rest));
            }
        }
    }
    if mixing.is_none() {
        let why = "It deals the top cards. Whether it sorts them shows once `shuffle` passes.";
        return Err(Objection::Unsure(why.into()));
    }
    Ok("The top cards, removed and sorted.".into())
}

/// Java that takes so many cards into a list called `hand`.
pub(super) fn taking_a_hand(size: usize) -> String {
    format!(
        "List<Card> hand = new ArrayList<>();
         for (int n = 0; n < {size}; n++) hand.add(deck.takeTopCard());"
    )
}

fn return_cards(dealer: &Dealer, method: &Method) -> Judgement {
    for size in [1, 2, 5, FULL] {
        let (hand, others) = dealer.order.split_at(size);
        let label = format!("`returnCards` with {}", spaced(hand.iter().take(5)));
        let statements = taking_a_hand(size) + "deck.returnCards(hand);";
        let (mut trial, rest) = dealer.after(method, &label, &statements, FULL)?;
        let fault = match rest.strip_prefix(others) {
            Some(bottom) if dealer.sorted(bottom) == dealer.sorted(hand) => continue,
            _ if rest.len() != FULL => format!("The deck then has {} cards, not 52.", rest.len()),
            _ if rest.ends_with(others) => "They went on top.".into(),
            _ => format!("The deck then begins {}.", spaced(&rest[..5])),
        };
        let rest = format!("should add them at the bottom, and move nothing else. {fault}");
        return Err(trial.fail(&rest));
    }
    Ok("The cards go to the bottom.".into())
}
