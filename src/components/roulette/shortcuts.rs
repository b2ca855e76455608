//! The keys that work anywhere at the table.

use rules::roulette::{
    seat::{DENOMINATIONS, SeatAction},
    table::FeltEdit,
};
use web_sys::Element;
use yew::prelude::*;

use crate::components::parts::Glyph;

/// One for each of the [`DENOMINATIONS`].
pub(super) const CHIP_KEYS: &str = "1 to 5";
pub(super) const SPIN_KEY: &str = "S";
pub(super) const AGAIN_KEY: &str = "A";
pub(super) const SKIP_KEY: &str = "Escape";

/// A button that changes the chips on the felt.
pub(super) struct Tool {
    pub edit: FeltEdit,
    pub label: &'static str,
    pub icon: Glyph,
    pub key: &'static str,
}

pub(super) const TOOLS: [Tool; 4] = [
    Tool { edit: FeltEdit::Undo, label: "Undo", icon: Glyph::Undo, key: "U" },
    Tool { edit: FeltEdit::Clear, label: "Clear", icon: Glyph::Cross, key: "C" },
    Tool { edit: FeltEdit::Repeat, label: "Repeat", icon: Glyph::Repeat, key: "R" },
    Tool { edit: FeltEdit::Double, label: "Double", icon: Glyph::Double, key: "D" },
];

pub(super) fn action_for(event: &KeyboardEvent) -> Option<SeatAction> {
    let is_typing = event
        .target_unchecked_into::<Element>()
        .matches("input[type=text], select")
        .unwrap_or(false);
    if is_typing || event.ctrl_key() || event.meta_key() || event.alt_key() {
        return None;
    }
    let key = event.key();
    if let Some(tool) = TOOLS.iter().find(|tool| key.eq_ignore_ascii_case(tool.key)) {
        Some(SeatAction::Edit(tool.edit))
    } else if key.eq_ignore_ascii_case(SPIN_KEY) {
        Some(SeatAction::Spin)
    } else if key.eq_ignore_ascii_case(AGAIN_KEY) {
        Some(SeatAction::SpinAgain)
    } else if key == SKIP_KEY {
        Some(SeatAction::Reveal)
    } else {
        // 1 chooses the first chip, and so on.
        let place = key.parse::<usize>().ok()?.checked_sub(1)?;
        Some(SeatAction::SetChip(DENOMINATIONS.get(place)?.to_string()))
    }
}
