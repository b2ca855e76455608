//! Copies of a run's state, from which any of its steps can be reached again.
//!
//! They are taken after equal amounts of work. When there are too many, every other one goes and
//! the interval doubles, so a run of any length is covered evenly in the same memory.

use crate::instruction_set::code::Code;
use crate::machine::environment::Environment;
use crate::machine::state::State;

const FIRST_INTERVAL: u64 = 250_000;
/// The most bytes that the checkpoints take between them, and the most checkpoints.
const MEMORY_LIMIT: usize = 128 << 20;
const COUNT_LIMIT: usize = 256;
/// The most draws and clock readings that are recorded: 64 MB of them.
const ANSWER_LIMIT: usize = 8_000_000;
/// The most work between two looks at the record.
const LONGEST_SLICE: u64 = 1_000_000;

struct Checkpoint {
    /// The steps that had begun, which is the first step that it can reach.
    steps: u64,
    state: State,
}

pub(super) struct History {
    checkpoints: Vec<Checkpoint>,
    interval: u64,
    /// The work since the last checkpoint.
    work: u64,
    /// The first step that cannot be reached, once the record is full.
    end: Option<u64>,
}

impl History {
    /// Begins at a state that has just been started.
    pub(super) fn new(state: &mut State, environment: &mut Environment) -> Self {
        environment.answers.clear();
        environment.is_recording = true;
        let checkpoints = vec![Checkpoint { steps: 0, state: state.checkpoint() }];
        Self { checkpoints, interval: FIRST_INTERVAL, work: 0, end: None }
    }

    /// How much work may be done before `advance` is called.
    pub(super) fn slice(&self) -> u64 {
        self.interval.min(LONGEST_SLICE)
    }

    /// Notes some work, and takes a checkpoint if one is due.
    pub(super) fn advance(
        &mut self,
        work: u64,
        code: &Code,
        state: &mut State,
        environment: &mut Environment,
    ) {
        self.work += work;
        if environment.answers.len() >= ANSWER_LIMIT {
            environment.is_recording = false;
            self.end.get_or_insert(state.steps_begun(code));
        }
        // Copying a large heap must stay a small part of the run.
        let size = state.footprint();
        if self.end.is_some() || self.work < self.interval.max(size as u64 / 4) {
            return;
        }
        self.work = 0;
        while self.checkpoints.len() > 2 && !self.has_room(size) {
            let mut keeps = [true, false].into_iter().cycle();
            self.checkpoints.retain(|_| keeps.next() == Some(true));
            self.interval = self.interval.max(size as u64 / 4).saturating_mul(2);
        }
        if self.has_room(size) {
            let steps = state.steps_begun(code);
            self.checkpoints.push(Checkpoint { steps, state: state.checkpoint() });
        }
    }

    fn has_room(&self, size: usize) -> bool {
        let used: usize = self.checkpoints.iter().map(|each| each.state.footprint()).sum();
        self.checkpoints.len() < COUNT_LIMIT && used + size <= MEMORY_LIMIT
    }

    /// The first step that cannot be reached, if there is one.
    pub(super) fn end(&self) -> Option<u64> {
        self.end
    }

    /// A copy of the last state from which a step can be reached.
    pub(super) fn before(&self, step: u64) -> Option<State> {
        let after = self.checkpoints.partition_point(|checkpoint| checkpoint.steps <= step);
        let is_recorded = self.end.is_none_or(|end| step < end);
        is_recorded.then(|| self.checkpoints[after - 1].state.restored())
    }
}
