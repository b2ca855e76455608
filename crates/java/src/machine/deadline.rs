//! A clock that counts work, so that a test times out at the same step on any machine.

use super::heap::Width;
use super::interpreter::Watcher;
use super::state::{Initialization, State};
use super::{Halt, Machine};
use crate::instruction_set::classes::ClassIndex;
use crate::instruction_set::op::Op;

/// About what the JDK's compiled code does in a millisecond.
pub(super) const WORK_PER_MILLISECOND: i64 = 1_000_000;

/// Why a test is given up, numbered as in `java.internal.Abandoned`.
#[derive(Clone, Copy)]
enum Reason {
    OutOfTime,
    Refused,
    Exited,
}

#[derive(Clone, Copy, Default)]
pub(super) struct WorkClock {
    /// The time when the machine last came back.
    time: i64,
    /// While it runs, the time at which all its fuel would be gone. It may wrap.
    time_when_empty: i64,
    /// Fuel that is kept from the interpreter, so that it comes back at the deadline.
    held_fuel: i64,
    deadline: Option<i64>,
    /// A timeout counts the time asleep. The limit on a test that has none does not.
    counts_sleep: bool,
}

impl WorkClock {
    fn sleep(&mut self, millis: u64) {
        let time = millis.min(u32::MAX.into()) as i64 * WORK_PER_MILLISECOND;
        self.time = self.time.saturating_add(time);
        if !self.counts_sleep {
            self.deadline = self.deadline.map(|deadline| deadline.saturating_add(time));
        }
    }
}

impl State {
    /// The time, for a native.
    pub(super) fn time(&self) -> i64 {
        self.clock.time_when_empty.wrapping_sub(self.fuel + self.clock.held_fuel)
    }

    pub(super) fn deadline(&self) -> i64 {
        self.clock.deadline.unwrap_or(i64::MAX)
    }

    /// For a native. It empties the fuel, so that the new deadline is seen at once.
    pub(super) fn set_deadline(&mut self, deadline: i64, counts_sleep: bool) {
        self.clock.deadline = Some(deadline);
        self.clock.counts_sleep = counts_sleep;
        self.clock.held_fuel += self.fuel + 1;
        self.fuel = -1;
    }
}

impl Machine<'_> {
    /// Runs tests, of which one may end early while the rest go on.
    pub(super) fn run_against_clock(&mut self, watcher: &mut impl Watcher) -> Halt {
        loop {
            let state = &mut *self.state;
            let left =
                state.clock.deadline.map_or(i64::MAX, |at| at.saturating_sub(state.clock.time));
            state.clock.time_when_empty = state.clock.time.wrapping_add(state.fuel);
            state.clock.held_fuel = state.fuel - state.fuel.min(left.max(0));
            state.fuel -= state.clock.held_fuel;
            let halt = if left < 0 {
                self.state.clock.deadline = None;
                self.abandon(Reason::OutOfTime, "");
                Halt::OutOfFuel
            } else {
                self.run_until_halt(watcher)
            };
            let halt = match halt {
                Halt::Refused(sentence) if self.abandon(Reason::Refused, &sentence) => {
                    Halt::OutOfFuel
                }
                Halt::Exited(status) if self.abandon(Reason::Exited, &status.to_string()) => {
                    Halt::OutOfFuel
                }
                halt => halt,
            };
            let state = &mut *self.state;
            state.clock.time = state.time();
            state.fuel += std::mem::take(&mut state.clock.held_fuel);
            if let Halt::Sleep(millis) = halt {
                state.clock.sleep(millis);
            }
            if state.fuel < 0 || !matches!(halt, Halt::OutOfFuel) {
                return halt;
            }
        }
    }

    /// Leaves the test that is under way, and says whether there was one.
    fn abandon(&mut self, reason: Reason, detail: &str) -> bool {
        let Some(runner) = self.code.entries.test_runner else { return false };
        let fields = self.code.class(runner.abandoned).fields.len();
        let heap = &mut self.state.heap;
        let thrown = heap.allocate(runner.abandoned, Width::Eight, fields);
        let detail =
            heap.with_units(ClassIndex::STRING, &detail.encode_utf16().collect::<Vec<_>>());
        let mut call = self.as_native(0);
        let trace = call.capture_trace(false);
        call.set_field(thrown, "message", detail);
        call.set_field(thrown, "trace", trace);
        call.set_field(thrown, "reason", reason as i32);
        self.forget_initializations_under_way();
        self.throw(thrown).is_none()
    }

    /// The next test must not find a class half initialised.
    fn forget_initializations_under_way(&mut self) {
        let starts =
            self.state.calls().map(|(address, _)| self.code.function_at(address).ops.start);
        for start in starts.collect::<Vec<_>>() {
            if let Op::BeginInitialization(class) = self.code.ops[start as usize] {
                self.state.initialization[class.0 as usize] = Initialization::NotBegun;
            }
        }
    }
}
