//! The five loops: choose one, run it, step through it, and check your own.

mod closeups;
mod code;
mod draws;
mod narration;
mod number_line;
mod run_all;
mod screen;
mod settings;
mod walk;

pub use screen::LoopPlayground;
