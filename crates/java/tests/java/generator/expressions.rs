//! Programs of random statements and expressions.

use super::grammar;
use super::holes::{DEPTH, expand};
use crate::dice::Dice;

const FRAME: &str = include_str!("expressions.txt");
const METHODS: usize = 4;
const STATEMENTS_IN_A_METHOD: usize = 16;

/// The class name and the text of a seed's program.
pub(crate) fn program(seed: u64) -> (String, String) {
    let name = format!("Seed{seed}");
    let mut dice = Dice::new(seed);
    let mut methods = String::new();
    for method in 0..METHODS {
        methods += &format!("    static void part{method}() {{\n");
        methods += &expand(grammar::LOCALS, DEPTH, &mut dice);
        for _ in 0..STATEMENTS_IN_A_METHOD {
            methods += &expand(grammar::GUARDED_STATEMENT, DEPTH, &mut dice);
        }
        methods += grammar::REPORT;
        methods += "    }\n\n";
    }
    let calls: Vec<_> = (0..METHODS).map(|method| format!("part{method}();")).collect();
    let text = FRAME.replace("$methods", &methods).replace("$calls", &calls.join(" "));
    let text = text.replace("$name", &name);
    (name, text)
}
