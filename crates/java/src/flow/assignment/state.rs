//! What is known about the variables at one point of a body.

use fixedbitset::FixedBitSet;

/// Variables are numbered as they are declared. Where no path leads nothing is in doubt, so the
/// default is the state of code that cannot be reached.
#[derive(Clone, Default)]
pub(super) struct State {
    /// Those that have no value on some path to here.
    maybe_empty: FixedBitSet,
    /// Those that have been given one on some path to here.
    maybe_filled: FixedBitSet,
}

fn remove(set: &mut FixedBitSet, variable: usize) {
    if set.contains(variable) {
        set.remove(variable);
    }
}

impl State {
    pub(super) fn may_be_empty(&self, variable: usize) -> bool {
        self.maybe_empty.contains(variable)
    }

    pub(super) fn may_be_filled(&self, variable: usize) -> bool {
        self.maybe_filled.contains(variable)
    }

    pub(super) fn declare(&mut self, variable: usize) {
        self.maybe_empty.grow_and_insert(variable);
        remove(&mut self.maybe_filled, variable);
    }

    pub(super) fn fill(&mut self, variable: usize) {
        remove(&mut self.maybe_empty, variable);
        self.perhaps_fill(variable);
    }

    pub(super) fn perhaps_fill(&mut self, variable: usize) {
        self.maybe_filled.grow_and_insert(variable);
    }

    /// Lets another path lead here too.
    pub(super) fn join(&mut self, other: &State) {
        self.maybe_empty.union_with(&other.maybe_empty);
        self.maybe_filled.union_with(&other.maybe_filled);
    }

    /// Goes on through code that ends in `end`, such as a `finally`.
    pub(super) fn pass_through(&mut self, end: &State) {
        self.maybe_empty.intersect_with(&end.maybe_empty);
        self.maybe_filled.union_with(&end.maybe_filled);
    }
}
