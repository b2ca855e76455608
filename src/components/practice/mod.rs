//! The list of exercises, with the student's ticks.

mod screen;
mod ticks_file;

pub(super) use screen::Practice;
