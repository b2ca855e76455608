//! Looking through a run's steps, by replaying them.

use std::ops::{ControlFlow, Range};

use super::Run;
use crate::instruction_set::code::StepKind;
use crate::machine::Machine;
use crate::machine::view::{Mark, Value};

/// A replay only goes forward, so a search back takes ever longer run-ups, starting with this.
const FIRST_RUN_UP: u64 = 1_000;
const FURTHEST_CHANGE: u64 = 1_000_000;

/// Which end of a range of steps a search begins at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// From the first.
    Forward,
    /// From the last.
    Back,
}

impl Run {
    /// The first or the last of these steps that is wanted. It needs history, as [`Run::go_to`] does.
    pub fn find_step(
        &mut self,
        steps: Range<u64>,
        direction: Direction,
        mut is_wanted: impl FnMut(&Mark) -> bool,
    ) -> Option<u64> {
        if direction == Direction::Forward {
            return self.visit(steps, |_, mark| {
                if is_wanted(&mark) {
                    ControlFlow::Break(mark.step)
                } else {
                    ControlFlow::Continue(())
                }
            });
        }
        let mut end = steps.end;
        run_ups(steps).find_map(|start| {
            let mut last = None;
            self.visit(start..std::mem::replace(&mut end, start), |_, mark| {
                if is_wanted(&mark) {
                    last = Some(mark.step);
                }
                ControlFlow::Continue(())
            });
            last
        })
    }

    /// The step that gave a variable the value that it has at `step`, if it is among the million
    /// before. `frame` is an index into that step's frames, or none for a static field.
    pub fn last_change(&mut self, step: u64, frame: Option<usize>, name: &str) -> Option<u64> {
        let depth = match frame {
            Some(frame) => {
                let mut copy = self.history.as_ref()?.before(step)?;
                let mut machine = self.replay(&mut copy);
                if !machine.replay_to(step) {
                    return None;
                }
                Some(machine.depth_of_frame(frame)?)
            }
            None => None,
        };
        run_ups(step.saturating_sub(FURTHEST_CHANGE)..step + 1).find_map(|start| {
            let mut seen = None::<(u64, Option<Value>)>;
            let mut change = None;
            self.visit(start..step + 1, |machine, mark| {
                let value = match depth {
                    None => machine.static_named(name),
                    Some(depth) if depth == mark.depth => machine.local_named(name),
                    Some(_) => return ControlFlow::Continue(()),
                };
                match seen.replace((mark.step, value)) {
                    _ if depth.is_some() && mark.kind == StepKind::Call => change = Some(mark.step),
                    Some((earlier, old)) if !is_same(old, value) => change = Some(earlier),
                    _ => {}
                }
                ControlFlow::Continue(())
            });
            change
        })
    }

    /// Shows each step to `look`, until that breaks off with an answer.
    pub(super) fn visit(
        &mut self,
        steps: Range<u64>,
        mut look: impl FnMut(&Machine, Mark) -> ControlFlow<u64>,
    ) -> Option<u64> {
        let history = self.history.as_ref()?;
        let end = steps.end.min(self.steps()).min(history.end().unwrap_or(u64::MAX));
        let mut copy = history.before(steps.start)?;
        let mut machine = self.replay(&mut copy);
        for step in steps.start..end {
            if !machine.replay_to(step) {
                return None;
            }
            let mark = machine.mark(step)?;
            if let ControlFlow::Break(answer) = look(&machine, mark) {
                return Some(answer);
            }
        }
        None
    }
}

/// Places to start from, ever further from the end of the range. The last is its start.
fn run_ups(steps: Range<u64>) -> impl Iterator<Item = u64> {
    let longer =
        move |&length: &u64| (length < steps.end.saturating_sub(steps.start)).then_some(length * 4);
    let lengths = std::iter::successors(Some(FIRST_RUN_UP), longer);
    lengths.map(move |length| steps.end.saturating_sub(length).max(steps.start))
}

fn is_same(one: Option<Value>, other: Option<Value>) -> bool {
    one.zip(other).map_or(one == other, |(one, other)| one.is_same(other))
}
