//! What a system stakes through a chosen run of wins and losses.

use super::{
    plan::Plan,
    replay::{ReplayedGame, Spin},
};

/// Each win is the layout's likeliest win, and each loss its likeliest loss. There are fewer spins
/// than results if the game ends first, and none if the layout cannot both win and lose.
pub(crate) fn spins(plan: &Plan, wins: &[bool]) -> Option<Vec<Spin>> {
    let branches = plan.branches();
    let likeliest = |sign: i64| {
        let alike = branches.iter().filter(|branch| branch.nets[1].signum() == sign);
        alike.max_by_key(|branch| branch.pockets).map(|branch| branch.place)
    };
    let (win, loss) = (likeliest(1)?, likeliest(-1)?);
    let places = wins.iter().map(|&is_win| if is_win { win } else { loss });
    Some(ReplayedGame::through(plan, places).spins)
}

#[cfg(test)]
mod tests {
    use super::*;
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
}
