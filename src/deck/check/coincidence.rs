//! How sure a check must be before it blames a deal that a fair shuffle could have given.

use crate::text::paste::Outcome;

/// Each check that rests on chance blames a right deal less often than this.
const MOST_FALSE_BLAME: f64 = 1e-6;

/// What to make of a pattern that a right deal shows with this chance, at most.
pub(super) fn outcome(chance: f64) -> Outcome {
    if chance < MOST_FALSE_BLAME { Outcome::Wrong } else { Outcome::Unsure }
}

/// The ways to choose `chosen` cards from `cards`.
pub(super) fn ways(cards: usize, chosen: usize) -> f64 {
    if chosen > cards {
        return 0.0;
    }
    (0..chosen).map(|taken| (cards - taken) as f64 / (taken + 1) as f64).product()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn poker_hands_are_counted() {
        assert_eq!([ways(52, 5).round(), ways(52, 0), ways(4, 5)], [2_598_960.0, 1.0, 0.0]);
    }
}
