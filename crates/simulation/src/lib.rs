//! Experiments run many times, beside their exact answers.
//!
//! The page holds a [`coordinator::Coordinator`], which hands out tasks. Each web worker holds a
//! [`runner::TaskRunner`], which carries them out. All that they add up is whole numbers, so the
//! result is the same however the trials are shared out.

pub mod answer;
pub mod exact;
mod experiment;
mod message;
pub mod poker;
pub mod runner;
pub mod seeds;
pub mod shuffles;
pub mod solver;
pub mod tally;
mod trials;
pub mod worker;

pub mod coordinator;
pub mod distribution;
pub mod estimate;
pub mod fit;
mod outcomes;
pub mod schedule;
mod study;

pub use experiment::{DeckQuestion, Experiment};
pub use message::{Reply, Task, Work, WorkDone, WorkerMessage};
pub use study::{MOST_TRIALS, Study, Subject};
