//! The words and figures on the roulette felt.

use crate::{
    roulette::{Bet, BetKind, Bets, Outside, Wheel, notation},
    text::{counted, grouped, listed, quoted},
};

/// What a screen reader calls a bet's spot.
pub(crate) fn spoken_name(bet: Bet, stake: u64) -> String {
    let mut name = format!("{bet}, pays {} to 1", bet.payout());
    if stake > 0 {
        name += &format!(", {} placed", counted(stake, "chip"));
    }
    name
}

/// `5 on Red and 1 on 17 black`. Of many bets, it names only the first few.
pub(crate) fn described(bets: &Bets) -> String {
    const MOST_NAMED: usize = 3;
    let named = if bets.len() > MOST_NAMED { MOST_NAMED - 1 } else { MOST_NAMED };
    let mut parts: Vec<String> = bets
        .iter()
        .take(named)
        .map(|(bet, stake)| format!("{} on {bet}", grouped(stake)))
        .collect();
    if bets.len() > named {
        let rest: u64 = bets.iter().skip(named).map(|(_, stake)| stake).sum();
        parts.push(format!("{} on {} other bets", grouped(rest), bets.len() - named));
    }
    listed(&parts, "and")
}

/// The same for a kept layout, which may be from another wheel, or be no layout at all.
pub(crate) fn described_layout(layout: &str, wheel: Wheel) -> String {
    let mut wheels = [wheel, Wheel::European, Wheel::American].into_iter();
    let bets = wheels.find_map(|wheel| notation::read(layout, wheel).ok());
    bets.map_or_else(|| quoted(layout), |bets| described(&bets))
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
