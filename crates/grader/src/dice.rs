//! Draws that come out as the checker chooses, however the program asks for them.

use std::{cell::Cell, ops::RangeInclusive, rc::Rc};

use java::{Host, SeededHost};
use marking::report::Dice;

/// A wider range than this is only ever wanted for its remainder, as in `nextInt() % 10`.
const WIDEST_SCALED_RANGE: u64 = 1_000_000;

pub(super) struct DiceHost {
    dice: Dice,
    fair: SeededHost,
    pub draws: Rc<Cell<usize>>,
}

impl DiceHost {
    pub(super) fn new(dice: Dice) -> DiceHost {
        let seed = if let Dice::Seeded(seed) = dice { seed } else { 0 };
        DiceHost { dice, fair: SeededHost::new(seed), draws: Rc::default() }
    }

    /// The face, and a fraction that stands for it. Face 3 of 10 is 0.333…, which gives 3 whether it
    /// is scaled, rounded or cut to a later digit. The first and last faces reach the very ends.
    fn throw(&mut self) -> Option<(u32, f64)> {
        let index = self.draws.replace(self.draws.get() + 1);
        let Dice::Loaded { sides, faces } = &self.dice else { return None };
        let face = *faces.get(index).or(faces.last())?;
        let fraction = f64::from(face) / f64::from((*sides).max(2) - 1);
        Some((face, (fraction + 1e-7).min(1.0 - 1e-7)))
    }
}

impl Host for DiceHost {
    fn whole(&mut self, range: RangeInclusive<i64>) -> i64 {
        let Some((face, fraction)) = self.throw() else { return self.fair.whole(range) };
        let &low = range.start();
        let &high = range.end();
        match high.abs_diff(low) {
            width if width > WIDEST_SCALED_RANGE => i64::from(face).clamp(low, high),
            width => low + (fraction * (width + 1) as f64) as i64,
        }
    }

    fn fraction(&mut self) -> f64 {
        self.throw().map_or_else(|| self.fair.fraction(), |(_, fraction)| fraction)
    }

    fn now(&mut self) -> i64 {
        self.fair.now()
    }

    fn sleep(&mut self, millis: u64) {
        self.fair.sleep(millis);
    }
}
