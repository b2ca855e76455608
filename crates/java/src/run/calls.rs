//! The calls that one call leads to, found by replaying it.

use std::ops::{ControlFlow, Range};

use super::Run;
use crate::instruction_set::code::StepKind;
use crate::machine::view::{Invocation, Mark};

impl Run {
    /// The call that begins at the first of these steps and those that it leads to, in the order
    /// that they begin, as far as the steps go. It needs history, as [`Run::go_to`] does.
    pub fn invocations(&mut self, steps: Range<u64>) -> Vec<Invocation> {
        let mut calls: Vec<Invocation> = Vec::new();
        // The place among the calls, and the depth, of each that is under way.
        let mut open: Vec<(usize, usize)> = Vec::new();
        let mut end = steps.start;
        self.visit(steps, |machine, Mark { step, kind, depth, .. }| {
            let is_call = kind == StepKind::Call;
            let is_over = |&mut (_, own): &mut _| own > depth || (own == depth && is_call);
            while let Some((call, _)) = open.pop_if(is_over) {
                calls[call].steps.end = step;
            }
            if open.is_empty() && !calls.is_empty() {
                return ControlFlow::Break(step);
            }
            end = step + 1;
            match (kind, open.last()) {
                (StepKind::Call, caller) => {
                    let caller = caller.map(|&(call, _)| call);
                    if let Some(call) = machine.invocation(step, caller) {
                        open.push((calls.len(), depth));
                        calls.push(call);
                    }
                }
                (StepKind::Return, Some(&(call, own))) if own == depth => {
                    calls[call].result = machine.returned().map(|result| (step, result));
                }
                _ => {}
            }
            ControlFlow::Continue(())
        });
        for (call, _) in open {
            calls[call].steps.end = end;
        }
        calls
    }
}
