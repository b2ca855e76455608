//! What passes between the page and a worker.

use std::ops::Range;

use rules::random::Seed;
use serde::{Deserialize, Serialize};

use crate::{Experiment, answer::ExactAnswer, tally::Tally};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Task {
    /// The experiment's place in its study. The reply carries it back.
    pub index: usize,
    pub experiment: Experiment,
    pub work: Work,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Work {
    /// These trials of the run with this seed.
    Trials(Seed, Range<u64>),
    /// A moment's more work on the exact answer.
    Solve,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    pub index: usize,
    pub done: WorkDone,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum WorkDone {
    /// The tally of the trials that begin with this one.
    Trials(u64, Tally),
    Solve(ExactAnswer),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum WorkerMessage {
    /// The worker has loaded. A task sent before this would be lost.
    Ready,
    Replied {
        reply: Reply,
        milliseconds: f64,
    },
}
