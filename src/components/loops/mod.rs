//! The five loops: choose one, run it, step through it, and check your own.

mod code;
mod draws;
mod narration;
mod number_line;
mod picture;
mod run_all;
mod screen;
mod walk;

pub use screen::LoopPlayground;
