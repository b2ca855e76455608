//! The words and figures on the roulette felt.

use crate::{
    roulette::{Bet, BetKind, Outside},
    text::counted,
};

/// What a screen reader calls a bet's spot.
pub(crate) fn spoken_name(bet: Bet, stake: u64) -> String {
    let mut name = format!("{bet}, pays {} to 1", bet.payout());
    if stake > 0 {
        name += &format!(", {} placed", counted(stake, "chip"));
    }
    name
}

/// What is printed on the cloth. A line has nothing.
pub(crate) fn printed_name(bet: Bet) -> String {
    if let Some(pocket) = bet.straight() {
        return pocket.to_string();
    }
    match bet.kind() {
        BetKind::Outside(Outside::Column(_)) => format!("{} to 1", bet.payout()),
        BetKind::Outside(Outside::Dozen(_) | Outside::Low | Outside::High) => bet.range(),
        BetKind::Outside(outside) => outside.to_string(),
        _ => String::new(),
    }
}

/// At most four characters, to fit on a chip.
pub(crate) fn compact(chips: u64) -> String {
    match chips {
        ..10_000 => chips.to_string(),
        10_000..1_000_000 => format!("{}k", chips / 1000),
        1_000_000..1_000_000_000 => format!("{}M", chips / 1_000_000),
        1_000_000_000.. => format!("{}B", chips / 1_000_000_000),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_figure_on_a_chip_is_rounded_down_to_four_characters() {
        assert_eq!(
            [9_999, 10_000, 999_999, 1_000_000, 35_999_999_999].map(compact),
            ["9999", "10k", "999k", "1M", "35B"]
        );
    }
}
