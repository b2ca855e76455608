//! Experiments run many times, beside their exact answers.
//!
//! The page holds a [`schedule::Schedule`], which hands out tasks. Each web worker holds a
//! [`bench::Bench`], which carries them out. All that they add up is whole numbers, so the result
//! is the same however the trials are shared out.

pub mod bench;
pub mod distribution;
pub mod estimate;
pub mod exact;
mod experiment;
pub mod fit;
mod message;
pub mod poker;
pub mod schedule;
pub mod shuffles;
pub mod solver;
pub mod tally;
mod trials;

pub use experiment::{DeckQuestion, Experiment, MOST_TRIALS, Study, Subject};
pub use message::{Reply, Task};
