//! Checks a student's program against its assignment, and a class's programs together.

pub(crate) mod assignment;
#[cfg(feature = "web")]
pub(crate) mod class;
#[cfg(all(feature = "web", feature = "workshop-engine"))]
pub(crate) mod command;
#[cfg(feature = "workshop-engine")]
pub(crate) mod judge;
#[cfg(feature = "web")]
pub(crate) mod marks;
#[cfg(feature = "web")]
mod naming;
pub(crate) mod report;
#[cfg(feature = "web")]
pub(crate) mod sample;
#[cfg(feature = "web")]
pub(crate) mod task;
