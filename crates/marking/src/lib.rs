//! Assignments, their verdicts, and a class's submissions and results.
//!
//! It runs no Java, so that the page can use it. The crate `grader` reaches the verdicts.

pub mod assignment;
pub mod class;
pub mod class_results;
pub mod csv;
mod naming;
pub mod rehearsal;
pub mod report;
