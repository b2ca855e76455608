//! Checks a student's program against its assignment, and a class's programs together.

pub(crate) mod assignment;
#[cfg(any(feature = "web", feature = "check"))]
pub(crate) mod class;
#[cfg(feature = "web")]
pub(crate) mod class_results;
#[cfg(feature = "check")]
pub(crate) mod command;
#[cfg(any(feature = "web", feature = "check"))]
pub(crate) mod csv;
#[cfg(feature = "workshop-engine")]
pub(crate) mod judge;
#[cfg(any(feature = "web", feature = "check"))]
mod naming;
pub(crate) mod report;
#[cfg(feature = "web")]
pub(crate) mod task;
