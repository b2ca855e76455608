//! How chips look.

use rules::roulette::seat::DENOMINATIONS;
use yew::prelude::*;

const CLAYS: [&str; DENOMINATIONS.len()] = ["white", "red", "blue", "green", "black"];

/// A pile is drawn as the largest chip in it.
pub(super) fn chip_classes(chips: u64) -> Classes {
    let largest = DENOMINATIONS.iter().rposition(|&value| value <= chips).unwrap_or(0);
    classes!("chip", CLAYS[largest])
}
