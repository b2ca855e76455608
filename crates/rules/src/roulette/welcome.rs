//! What the table tells a new player.

use super::{Bet, BetKind, Outside, Wheel};

/// `Welcome! Payouts: a number 35:1, …`, with each kind of bet that the wheel's layout has.
pub fn welcome(wheel: Wheel) -> String {
    let mut bets: Vec<Bet> = Bet::all(wheel).collect();
    bets.sort_by_key(|bet| std::cmp::Reverse(bet.payout()));
    bets.dedup_by_key(|bet| bet.payout());
    let payouts: Vec<String> =
        bets.iter().map(|&bet| format!("{}\u{a0}{}:1", family(bet), bet.payout())).collect();
    let rule = match wheel {
        Wheel::Classic => " One bet a round. Even is red, odd is black, 0 is green.",
        Wheel::French => " On 0, even-money bets get half back.",
        Wheel::European | Wheel::American => "",
    };
    format!("Welcome! Payouts: {}.{rule}", payouts.join(", "))
}

/// One name for all the bets that pay alike.
fn family(bet: Bet) -> &'static str {
    match bet.kind() {
        BetKind::Straight => "a number",
        BetKind::Split => "split",
        BetKind::Street | BetKind::Trio => "street",
        BetKind::Corner | BetKind::FirstFour => "corner",
        BetKind::FiveNumber => "five-number",
        BetKind::SixLine => "six-line",
        BetKind::Outside(Outside::Dozen(_) | Outside::Column(_)) => "dozen or column",
        BetKind::Outside(_) if bet.wheel() == Wheel::Classic => "a colour",
        BetKind::Outside(_) => "even-money",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_wheel_lists_its_own_payouts() {
        let said = |wheel| welcome(wheel).replace('\u{a0}', " ");
        assert!(
            said(Wheel::Classic).starts_with("Welcome! Payouts: a number 35:1, a colour 1:1. One")
        );
        assert_eq!(
            said(Wheel::American),
            "Welcome! Payouts: a number 35:1, split 17:1, street 11:1, corner 8:1, \
             five-number 6:1, six-line 5:1, dozen or column 2:1, even-money 1:1."
        );
        assert!(!said(Wheel::European).contains("five-number"));
    }
}
