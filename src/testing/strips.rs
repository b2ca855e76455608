//! The bank after each of a run of wins and losses.

use rules::roulette::strip::*;

use crate::testing::plan;

fn banks(query: &str) -> Option<Vec<u64>> {
    let spins = spins(&plan(query), &[true, false, false, true])?;
    Some(spins.iter().map(|spin| spin.bank).collect())
}

#[test]
fn a_win_and_a_loss_are_the_likeliest_ones() {
    assert_eq!(banks("bets=high:14.13-14-15-16-17-18:5.0").unwrap(), [108, 88, 68, 76]);
    assert_eq!(banks("wheel=french&bets=red:4&floor=96").unwrap(), [104, 100, 96]);
}

#[test]
fn a_layout_that_cannot_win_has_no_strip() {
    assert_eq!(banks("bets=red.black"), None);
}
