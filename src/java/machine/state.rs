//! All that changes as a program runs.

use super::files::Files;
use super::heap::Heap;
use super::word::Word;
use crate::java::compile::Code;

pub(crate) struct State {
    pub(super) heap: Heap,
    pub(super) stack: Vec<Word>,
    pub(super) files: Files,
    pub(super) fuel: i64,
    pub(super) printed: u64,
    pub(super) lines_read: usize,
    pub(super) answers_used: usize,
}

impl State {
    pub(super) fn last_step(&self, _code: &Code) -> u64 {
        0
    }
}
