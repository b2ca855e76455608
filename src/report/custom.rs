//! A system of the user's own, in words.

use rules::roulette::{
    custom::{AtLimit, Custom, Move},
    plan::Plan,
};
use text::{Keyword, grouped};

use super::felt::described;

pub(crate) fn rule(custom: &Custom, plan: &Plan) -> String {
    let mut rule = format!("Bet {}", described(&plan.layout()));
    if !custom.ladder.is_empty() {
        let levels: Vec<String> = custom.ladder.iter().map(u64::to_string).collect();
        rule += &format!(", times each of {} in turn", levels.join(", "));
    }
    rule += &format!(". After a loss, {}. After a win, {}.", told(custom.loss), told(custom.win));
    match custom.wait {
        0 => {}
        1 => rule += " Watch for a loss, then bet until a win.",
        wait => rule += &format!(" Watch for {wait} losses in a row, then bet until a win."),
    }
    if plan.limit.is_some() && custom.at_limit != AtLimit::Cap {
        rule += &format!(" Past the limit, {}.", custom.at_limit.label());
    }
    rule
}

/// The words for a kind of move, and the number that follows them if any does.
pub(crate) fn wording(step: Move) -> (&'static str, Option<u32>) {
    match step {
        Move::Same => ("bet the same", None),
        Move::Reset => ("start again", None),
        Move::Times(2) => ("double", None),
        Move::Times(factor) => ("multiply by", Some(factor)),
        Move::Plus(rungs) => ("go up", Some(rungs)),
        Move::Minus(rungs) => ("go down", Some(rungs)),
    }
}

fn told(step: Move) -> String {
    match wording(step) {
        (words, Some(number)) => format!("{words} {}", grouped(number)),
        (words, None) => words.into(),
    }
}

#[cfg(test)]
mod tests {
    use crate::{report::systems, testing::plan};

    #[test]
    fn the_rule_says_all_that_the_link_does() {
        assert_eq!(
            systems::rule(&plan(
                "system=custom&bets=red:2.17&unit=5&ladder=1.3&loss=plus-1&win=reset&wait=2\
                 &limit=50&atlimit=stop"
            )),
            "Bet 10 on Red and 5 on 17 black, times each of 1, 3 in turn. After a loss, go up 1. \
             After a win, start again. Watch for 2 losses in a row, then bet until a win. \
             Past the limit, stop. A game counts as ruined at 14 chips or fewer."
        );
    }
}
