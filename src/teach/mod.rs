//! What each control of `#/teach` does, with no page in sight.
//!
//! A teacher's copy is a draft whose files are the assignment's folder. So the workshop's state
//! keeps, edits and runs it, on a shelf of its own.

pub(crate) mod changing;
pub(crate) mod checks;
pub(crate) mod files;
pub(crate) mod progress;
pub(crate) mod settings;
pub(crate) mod shelf;
#[cfg(test)]
mod tests;
