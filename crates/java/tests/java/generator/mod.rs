//! Writes random programs that are well typed, end, and print the same on every run.

pub(crate) mod classes;
pub(crate) mod expressions;
mod grammar;
mod hierarchy;
mod holes;
mod library_classes;
