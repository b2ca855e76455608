//! Runs register code. Frames are data, so a run can pause anywhere, and be copied.

pub(crate) mod arguments;
mod concatenate;
mod deadline;
pub(crate) mod environment;
mod exceptions;
mod faults;
pub(crate) mod files;
pub(crate) mod findings;
mod heap;
pub(crate) mod host;
mod indexes;
mod inspect;
mod interpreter;
mod look_ahead;
mod mirror_natives;
pub(crate) mod native;
mod objects;
pub(crate) mod output;
pub(crate) mod own_natives;
mod slow;
pub(crate) mod state;
mod survey;
pub(crate) mod test_reports;
mod trial_natives;
pub(crate) mod uncaught;
pub(crate) mod view;
mod word;

use super::instruction_set::code::{Code, FunctionIndex};
use environment::Environment;
use interpreter::{Trap, Unwatched, Watch, Watcher};
use native::{Native, Ref, Word};
use state::State;

/// The most work that Java may do to make an argument or to list a collection.
const LIBRARY_CALL_BUDGET: i64 = 5_000_000;

/// Why the machine came back.
#[derive(Debug)]
pub(crate) enum Halt {
    OutOfFuel,
    /// It is just before what it was watching for.
    Watched,
    NeedsInput,
    Sleep(u64),
    Returned(Word),
    Exited(i32),
    Uncaught(Ref),
    Refused(String),
}

/// A state, with all that it needs to move on.
pub(crate) struct Machine<'a> {
    pub(crate) code: &'a Code,
    /// One for each of `code.natives`.
    pub(crate) natives: &'a [Option<Native>],
    pub(crate) state: &'a mut State,
    pub(crate) environment: &'a mut Environment,
}

impl Machine<'_> {
    /// Runs until the fuel is spent, or something else stops it.
    pub(crate) fn run(&mut self) -> Halt {
        self.run_watching(&mut Unwatched)
    }

    /// Runs to just before a step that has run once already, and says whether it got there.
    pub(crate) fn replay_to(&mut self, step: u64) -> bool {
        self.state.fuel = i64::MAX;
        matches!(self.run_awake(&mut Watch::for_step(step)), Halt::Watched)
    }

    fn run_awake(&mut self, watcher: &mut impl Watcher) -> Halt {
        loop {
            match self.run_watching(watcher) {
                Halt::Sleep(_) => {}
                halt => return halt,
            }
        }
    }

    fn run_watching(&mut self, watcher: &mut impl Watcher) -> Halt {
        if self.code.entries.test_runner.is_some() {
            return self.run_against_clock(watcher);
        }
        self.run_until_halt(watcher)
    }

    fn run_until_halt(&mut self, watcher: &mut impl Watcher) -> Halt {
        loop {
            match interpreter::execute(self.code, self.state, watcher) {
                Trap::OutOfFuel => return Halt::OutOfFuel,
                Trap::Watched => return Halt::Watched,
                Trap::Slow => match self.perform_slowly() {
                    Some(halt) => return halt,
                    None if self.state.fuel < 0 => return Halt::OutOfFuel,
                    None => {}
                },
            }
        }
    }

    /// Calls a function of the library for ourselves, above whatever is under way.
    fn call_library_function(
        &mut self,
        function: FunctionIndex,
        arguments: &[Word],
    ) -> Option<Word> {
        let state = &mut *self.state;
        let saved = (state.place, std::mem::take(&mut state.frames));
        let top = state.top(self.code);
        state.enter(self.code.function(function), top, arguments);
        state.fuel = LIBRARY_CALL_BUDGET;
        let halt = self.run_until_halt(&mut Unwatched);
        (self.state.place, self.state.frames) = saved;
        match halt {
            Halt::Returned(result) => Some(result),
            _ => None,
        }
    }
}
