//! Runs register code. Frames are data, so a run can pause anywhere, and be copied.

pub(crate) mod files;
mod heap;
pub(crate) mod host;
pub(crate) mod native;
pub(crate) mod output;
pub(crate) mod outside;
pub(crate) mod state;
mod word;
