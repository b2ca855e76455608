//! The words and figures on the roulette felt.

use rules::roulette::{Bet, BetKind, Bets, Outside, Wheel, notation};
use text::{counted, grouped, listed, quoted};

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
    let mut parts: Vec<String> = bets.iter().take(named).map(stake_in_words).collect();
    if bets.len() > named {
        let rest: u64 = bets.iter().skip(named).map(|(_, stake)| stake).sum();
        parts.push(format!("{} on {} other bets", grouped(rest), bets.len() - named));
    }
    listed(&parts, "and")
}

/// The same for kept layouts, which may be from another wheel, or be no layouts at all. Those that
/// would share a name go on to say where they differ.
pub(crate) fn layout_names(layouts: &[String], wheel: Wheel) -> Vec<String> {
    let read = |layout: &String| {
        let mut wheels = [wheel, Wheel::European, Wheel::American].into_iter();
        let Some(bets) = wheels.find_map(|wheel| notation::read(layout, wheel).ok()) else {
            return (quoted(layout), vec![layout.clone()]);
        };
        (described(&bets), bets.iter().map(stake_in_words).collect())
    };
    let named: Vec<(String, Vec<String>)> = layouts.iter().map(read).collect();
    let distinct = |(name, stakes): &(String, Vec<String>)| {
        let mut own = stakes.clone();
        own.retain(|stake| {
            named.iter().any(|(other, its_stakes)| other == name && !its_stakes.contains(stake))
        });
        if own.is_empty() {
            return name.clone();
        }
        format!("{name}, with {}", listed(&own, "and"))
    };
    named.iter().map(distinct).collect()
}

fn stake_in_words((bet, stake): (Bet, u64)) -> String {
    format!("{} on {bet}", grouped(stake))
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
    fn layouts_that_begin_alike_have_different_names() {
        let layouts = ["red.odd.1.3", "red.odd.1.5", "red.odd.3.5", "red"].map(String::from);
        let alike = "1 on Red, 1 on Odd and 2 on 2 other bets, with";
        assert_eq!(
            layout_names(&layouts, Wheel::European),
            [
                format!("{alike} 1 on 1 red and 1 on 3 red"),
                format!("{alike} 1 on 1 red and 1 on 5 red"),
                format!("{alike} 1 on 3 red and 1 on 5 red"),
                "1 on Red".into()
            ]
        );
    }

    #[test]
    fn a_figure_on_a_chip_is_rounded_down_to_four_characters() {
        assert_eq!(
            [9_999, 10_000, 999_999, 1_000_000, 35_999_999_999].map(compact),
            ["9999", "10k", "999k", "1M", "35B"]
        );
    }
}
