//! Makes text from the templates of the grammar.

use super::grammar;
use crate::dice::Dice;

/// How many rules deep a statement may go before only leaves are chosen.
pub(super) const DEPTH: usize = 5;

/// Fills each `«hole»` from the rule of that name. An `@` becomes the depth, which keeps the names
/// of nested variables and labels apart.
pub(super) fn expand(template: &str, depth: usize, dice: &mut Dice) -> String {
    let template = template.replace('@', &depth.to_string());
    let mut pieces = template.split(['«', '»']);
    let mut text = pieces.next().unwrap_or_default().to_owned();
    while let (Some(hole), Some(after)) = (pieces.next(), pieces.next()) {
        text += &fill(hole, depth, dice);
        text += after;
    }
    text
}

fn fill(hole: &str, depth: usize, dice: &mut Dice) -> String {
    // Shifting gives every size of number its chance.
    let mut number = |most_bits: usize| dice.bits() as i64 >> (63 - dice.below(most_bits));
    match hole {
        "any int" => format!("({})", number(32)),
        "any long" => format!("({}L)", number(64)),
        "any float" => format!("({}e{}f)", number(24), number(5)),
        "any double" => format!("({}e{})", number(54), number(6)),
        _ => {
            let rule = grammar::rule(hole);
            let is_leaf = depth == 0 || rule.branches.is_empty() || dice.below(DEPTH + 2) > depth;
            let choices = if is_leaf { rule.leaves } else { rule.branches };
            expand(dice.pick::<&str>(choices), depth.saturating_sub(1), dice)
        }
    }
}
