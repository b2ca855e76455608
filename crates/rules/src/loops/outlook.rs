//! What can be said of a call before it is run.

use text::grouped;

use super::{
    Loop, LoopCall, Mistake, NotRun,
    limits::{check_counting, check_drawable},
};

impl LoopCall {
    pub fn refusal(&self) -> Option<NotRun> {
        match self.method {
            Loop::Red | Loop::Green => {
                check_counting(self.from, self.last_counted(), self.step_taken()).err()
            }
            Loop::Orange => check_drawable(self.val, self.highest_draw()).err(),
            Loop::Purple | Loop::Blue => None,
        }
    }

    /// A warning, if Java's `int` would wrap round where this run ends.
    pub(crate) fn wrap_warning(&self) -> Option<String> {
        if !self.method.counts() {
            return None;
        }
        wrap_warning(self.from, self.last_counted(), self.step_taken())
    }

    /// Why a run's result may surprise.
    pub fn remark(&self) -> Option<String> {
        let val = self.val;
        let highest = self.highest_draw();
        match self.method {
            Loop::Red | Loop::Green if i64::from(self.from) > self.last_counted() => Some(
                "Nothing is printed: the very first test fails, so the body never runs.".into(),
            ),
            Loop::Blue if check_drawable(val, highest).is_err() => {
                Some(format!("{val} is never drawn, because every draw is from 1 to {highest}."))
            }
            _ => self.wrap_warning(),
        }
    }

    fn last_counted(&self) -> i64 {
        i64::from(self.to) - i64::from(self.makes(Mistake::LessThan))
    }

    fn step_taken(&self) -> i32 {
        if self.makes(Mistake::NoUpdate) { 0 } else { self.step }
    }
}

/// What Java does differently where the update after the last line passes the largest `int`.
fn wrap_warning(first: i32, last: i64, step: i32) -> Option<String> {
    let lines = check_counting(first, last, step).ok()?;
    let first = i64::from(first);
    let largest = i64::from(i32::MAX);
    let next = first + lines as i64 * i64::from(step);
    if next <= largest {
        return None;
    }
    // Adding a step that is a multiple of 2^k never changes the low k bits of the counter. As it
    // wraps again and again, it reaches every int that has those bits.
    let highest_reached = largest - (largest - first) % (1 << step.trailing_zeros());
    let fate =
        if highest_reached <= last { "would never end" } else { "would run on past its bound" };
    Some(format!(
        "Java would not stop here. An int holds at most {}, so the next i wraps round to {}, and the loop {fate}.",
        grouped(largest),
        grouped(next as i32)
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    const MAX: i64 = i32::MAX as i64;

    #[test]
    fn only_an_update_past_the_largest_int_wraps() {
        assert_eq!(wrap_warning(i32::MAX - 2, MAX - 1, 1), None);
        assert_eq!(wrap_warning(i32::MAX, 0, 1), None);
        let warning = wrap_warning(i32::MAX - 1, MAX, 1).unwrap();
        assert!(warning.ends_with("wraps round to -2,147,483,648, and the loop would never end."));
    }

    #[test]
    fn a_wrapped_loop_is_endless_only_if_it_can_never_pass_its_bound() {
        assert!(wrap_warning(i32::MAX - 1, MAX - 1, 2).unwrap().contains("never end"));
        assert!(wrap_warning(i32::MAX - 1, MAX - 1, 3).unwrap().contains("run on"));
    }
}
