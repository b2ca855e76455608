//! How chips look.

use yew::prelude::*;

/// A pile is drawn as the largest chip in it.
pub(super) fn chip_classes(chips: u64) -> Classes {
    let clay = match chips {
        ..5 => "white",
        5..10 => "red",
        10..25 => "blue",
        25..100 => "green",
        100.. => "black",
    };
    classes!("chip", clay)
}

/// At most four characters, to fit on a chip.
pub(super) fn compact(chips: u64) -> String {
    match chips {
        ..10_000 => chips.to_string(),
        10_000..1_000_000 => format!("{}k", chips / 1000),
        1_000_000..1_000_000_000 => format!("{}M", chips / 1_000_000),
        1_000_000_000.. => format!("{}B", chips / 1_000_000_000),
    }
}
