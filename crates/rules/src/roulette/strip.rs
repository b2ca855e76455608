//! What a system stakes through a chosen run of wins and losses.

use super::{
    plan::Plan,
    replay::{ReplayedGame, Spin},
};

/// Each win is the layout's likeliest win, and each loss its likeliest loss. There are fewer spins
/// than results if the game ends first, and none if the layout cannot both win and lose.
pub fn spins(plan: &Plan, wins: &[bool]) -> Option<Vec<Spin>> {
    let branches = plan.branches();
    let likeliest = |sign: i64| {
        let alike = branches.iter().filter(|branch| branch.nets[1].signum() == sign);
        alike.max_by_key(|branch| branch.pockets).map(|branch| branch.place)
    };
    let win = likeliest(1)?;
    let loss = likeliest(-1)?;
    let places = wins.iter().map(|&is_win| if is_win { win } else { loss });
    Some(ReplayedGame::through(plan, places).spins)
}
