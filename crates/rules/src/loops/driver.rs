//! The assignment's Driver, which tries all five loops.

use text::Keyword;

use super::{Loop, LoopCall, NotRun, Printout, blue, green, orange, purple, red};
use crate::random::Seed;

/// Runs the plain Rust function, which makes no mistakes.
pub fn run(call: &LoopCall) -> Result<Printout, NotRun> {
    let mut generator = call.seed.generator();
    match call.method {
        Loop::Red => red(call.from, call.to, call.step),
        Loop::Green => green(call.from, call.to, call.step),
        Loop::Purple => Ok(purple()),
        Loop::Blue => Ok(blue(call.val, &mut generator)),
        Loop::Orange => orange(call.val, &mut generator),
    }
}

/// Each loop with its sample arguments, and what it printed.
pub fn run_all(seed: Seed) -> Vec<(LoopCall, Printout)> {
    let calls = Loop::CHOICES.iter().map(|&method| LoopCall::sample(method, seed));
    calls.filter_map(|call| run(&call).ok().map(|out| (call, out))).collect()
}

/// What the Driver prints: each call as a title over its output, with blank lines between.
pub fn transcript(runs: &[(LoopCall, Printout)]) -> Vec<String> {
    let sections = runs.iter().map(|(call, out)| [&[call.written()], out.lines()].concat());
    sections.collect::<Vec<_>>().join(&String::new())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_driver_runs_all_five() {
        let runs: Vec<_> = run_all(Seed(1))
            .iter()
            .map(|(call, out)| format!("{} {}", call.written(), out.lines().len()))
            .collect();
        assert_eq!(
            runs,
            ["red(1, 10, 1) 10", "green(1, 10, 1) 10", "purple() 26", "blue(4) 1", "orange(4) 1"]
        );
    }
}
