//! Experiments run many times, beside their exact answers.
//!
//! The page holds a [`coordinator::Coordinator`], which hands out tasks. Each web worker holds a
//! [`runner::TaskRunner`], which carries them out. All that they add up is whole numbers, so the
//! result is the same however the trials are shared out.

pub(crate) mod answer;
pub(crate) mod exact;
mod experiment;
mod message;
pub(crate) mod poker;
pub(crate) mod runner;
pub(crate) mod seeds;
pub(crate) mod shuffles;
pub(crate) mod solver;
pub(crate) mod tally;
mod trials;

#[cfg(feature = "web")]
pub(crate) mod coordinator;
#[cfg(feature = "web")]
pub(crate) mod distribution;
#[cfg(feature = "web")]
pub(crate) mod estimate;
#[cfg(feature = "web")]
pub(crate) mod fit;
#[cfg(feature = "web")]
mod outcomes;
#[cfg(feature = "web")]
pub(crate) mod schedule;
#[cfg(feature = "web")]
mod study;

pub(crate) use experiment::{DeckQuestion, Experiment};
pub(crate) use message::{Reply, Task, Work, WorkDone, WorkerMessage};
#[cfg(feature = "web")]
pub(crate) use study::{MOST_TRIALS, Study, Subject};
