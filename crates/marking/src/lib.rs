//! Assignments and their verdicts, and a class from its download to its gradebook.
//!
//! It runs no Java, so that the page can use it. The crate `grader` reaches the verdicts.

pub mod assignment;
pub mod class;
pub mod csv;
mod feedback;
pub mod gradebook;
pub mod likeness;
pub mod markbook;
mod points;
pub mod rehearsal;
pub mod report;
