//! The step that each of the stepper's jumps leads to.

use std::ops::Range;

use java::{Direction, Mark, Run, StepKind};
use java_protocol::Jump;

use crate::{build::Build, transcript::Transcript};

/// A search replays the steps that it passes, so it must not go on for ever.
const FURTHEST: u64 = 10_000_000;

/// One of `steps`, or a sentence on why there is none.
pub(super) fn destination(
    run: &mut Run,
    build: &Build,
    transcript: &Transcript,
    steps: Range<u64>,
    from: u64,
    to: &Jump,
) -> Result<u64, String> {
    let last = steps.end.saturating_sub(1).max(steps.start);
    let (found, missing) = match to {
        Jump::Stay => (Some(from), String::new()),
        Jump::Over | Jump::Out => {
            let found =
                if *to == Jump::Over { over(run, &steps, from) } else { out(run, &steps, from) };
            (found.or(Some(last.min(from + FURTHEST))), String::new())
        }
        Jump::ToBreakpoint { breakpoints, .. } if breakpoints.is_empty() => {
            (None, "There is no breakpoint. Press a line's number, or F9, to set one.".into())
        }
        Jump::ToBreakpoint { is_back, breakpoints } => {
            let is_marked =
                |mark: &Mark| build.line(mark.span).is_some_and(|line| breakpoints.contains(&line));
            let is_cut_short =
                FURTHEST < if *is_back { from - steps.start } else { last.saturating_sub(from) };
            let within = if is_cut_short { " within 10 million steps" } else { "" };
            (
                search(run, &steps, from, *is_back, is_marked),
                format!("No {} step{within} is at a breakpoint.", side(*is_back)),
            )
        }
        Jump::ToOutput { is_back } => {
            let mut steps = transcript.printing_steps();
            let found = if *is_back {
                steps.rfind(|&step| step < from)
            } else {
                steps.find(|&step| step > from)
            };
            (found, format!("No {} step prints a line.", side(*is_back)))
        }
        Jump::ToLastChange { frame, name } => {
            let undrawn = run.go_to(from).map_or(0, |view| build.undrawn_frames(&view.frames));
            let frame = frame.map(|drawn| undrawn + drawn);
            (run.last_change(from, frame, name), format!("No change to `{name}` was found."))
        }
    };
    found.filter(|&step| step >= steps.start).map(|step| step.min(last)).ok_or(missing)
}

fn over(run: &mut Run, steps: &Range<u64>, from: u64) -> Option<u64> {
    let depth = run.go_to(from)?.frames.last()?.depth;
    search(run, steps, from, false, |mark| mark.depth <= depth)
}

/// The caller's next step may be another call, as in `fib(n - 1) + fib(n - 2)`. The further calls
/// that the library makes of a lambda are passed over.
fn out(run: &mut Run, steps: &Range<u64>, from: u64) -> Option<u64> {
    let view = run.go_to(from)?;
    let depth = view.frames.last()?.depth;
    let is_called_directly = view.frames.iter().any(|frame| frame.depth + 1 == depth);
    let mut has_returned = view.kind == StepKind::Return;
    search(run, steps, from, false, |mark| {
        let is_out = mark.depth < depth || (has_returned && is_called_directly);
        has_returned |= mark.depth == depth && mark.kind == StepKind::Return;
        is_out
    })
}

fn search(
    run: &mut Run,
    steps: &Range<u64>,
    from: u64,
    is_back: bool,
    is_wanted: impl FnMut(&Mark) -> bool,
) -> Option<u64> {
    if is_back {
        run.find_step(
            from.saturating_sub(FURTHEST).max(steps.start)..from,
            Direction::Back,
            is_wanted,
        )
    } else {
        run.find_step(from + 1..steps.end.min(from + FURTHEST), Direction::Forward, is_wanted)
    }
}

fn side(is_back: bool) -> &'static str {
    if is_back { "earlier" } else { "later" }
}
