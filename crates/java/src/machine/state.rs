//! All that changes as a program runs.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::deadline::WorkClock;
use super::exceptions::Throw;
use super::files::Files;
use super::heap::{HEAP_LIMIT, Heap};
use super::native::{Outcome, Stop};
use super::word::{Ref, Word};
use crate::instruction_set::classes::ClassIndex;
use crate::instruction_set::code::{Code, Function, constant_bits};
use crate::instruction_set::op::Register;
use crate::instruction_set::values::Constant;

/// The stack always has this many slots above the running frame's base, so that no register can be
/// out of bounds and none is checked.
pub(super) const WINDOW: usize = 1 << Register::BITS;

/// A call that waits for another.
#[derive(Clone, Copy, Debug)]
pub(super) struct Caller {
    pub(super) resume: u32,
    pub(super) base: u32,
    pub(super) to: Register,
    /// Its function's steps that lie before the call.
    pub(super) steps: u16,
}

/// Where the running call is.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct ExecutionPoint {
    /// The next instruction.
    pub(super) address: u32,
    pub(super) base: u32,
    /// The steps that have begun, less the function's steps that lie before `address`.
    pub(super) steps: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Initialization {
    NotBegun,
    Begun,
    Failed,
}

#[derive(Clone)]
pub(crate) struct State {
    pub(super) heap: Heap,
    pub(super) stack: Vec<Word>,
    /// The most registers that any function has.
    widest_frame: usize,
    pub(super) frames: Vec<Caller>,
    pub(super) place: ExecutionPoint,
    /// What is left of the budget. It may go a little below zero.
    pub(crate) fuel: i64,
    pub(super) clock: WorkClock,
    pub(super) statics: Vec<Word>,
    /// These two have a place for each class.
    pub(super) initialization: Vec<Initialization>,
    pub(super) class_objects: Vec<Ref>,
    /// The strings that have been interned and are not constants.
    pub(super) interned: FxHashMap<Rc<[u16]>, Ref>,
    /// The objects that the caller of the run has been given.
    pub(super) kept: Vec<Ref>,
    pub(crate) files: Files,
    pub(super) last_throw: Option<Throw>,
    pub(super) printed: u64,
    pub(super) lines_read: usize,
    pub(super) answers_used: usize,
}

impl State {
    pub(crate) fn new(code: &Code, files: Files) -> Self {
        let mut state = Self {
            heap: Heap::new(),
            stack: Vec::new(),
            widest_frame: code
                .functions
                .iter()
                .map(|function| function.registers as usize)
                .max()
                .unwrap_or(0),
            frames: Vec::new(),
            place: ExecutionPoint::default(),
            fuel: 0,
            clock: WorkClock::default(),
            statics: vec![Word::default(); code.statics.len()],
            initialization: vec![Initialization::NotBegun; code.classes.len()],
            class_objects: vec![Ref::NULL; code.classes.len()],
            interned: FxHashMap::default(),
            kept: Vec::new(),
            files,
            last_throw: None,
            printed: 0,
            lines_read: 0,
            answers_used: 0,
        };
        for (index, slot) in code.statics.iter().enumerate() {
            state.statics[index] = match &slot.constant {
                Some(Constant::Text(text)) => match code.texts[text] as usize {
                    first if first < index => state.statics[first],
                    _ => state.heap.with_units(ClassIndex::STRING, text).into(),
                },
                Some(constant) => Word(constant_bits(constant)),
                None => continue,
            };
        }
        state
    }

    pub(crate) fn enable_assertions(&mut self, code: &Code) {
        if let Some(index) = code.assertion_switch {
            self.statics[index as usize] = true.into();
        }
    }

    /// Gives up any call that is under way, and begins another.
    pub(crate) fn start(&mut self, function: &Function, arguments: &[Word]) {
        self.frames.clear();
        self.place.steps = 0;
        self.answers_used = 0;
        self.clock = WorkClock::default();
        self.enter(function, 0, arguments);
    }

    pub(super) fn enter(&mut self, function: &Function, base: usize, arguments: &[Word]) {
        self.place =
            ExecutionPoint { address: function.ops.start, base: base as u32, ..self.place };
        self.grow_stack(base);
        self.stack[base..base + arguments.len()].copy_from_slice(arguments);
    }

    /// Makes room for a frame at `base`, and a little more.
    pub(super) fn grow_stack(&mut self, base: usize) {
        if self.stack.len() < base + WINDOW {
            self.stack.resize(base + base / 4 + WINDOW + 1024, Word::default());
        }
    }

    /// The first slot that no frame uses.
    pub(super) fn top(&self, code: &Code) -> usize {
        (self.place.base + code.function_at(self.place.address).registers) as usize
    }

    pub(super) fn register(&self, register: Register) -> Word {
        self.stack[self.place.base as usize + usize::from(register)]
    }

    pub(super) fn set_register(&mut self, register: Register, value: impl Into<Word>) {
        self.stack[self.place.base as usize + usize::from(register)] = value.into();
    }

    /// The address and base of each call under way, innermost first.
    pub(super) fn calls(&self) -> impl Iterator<Item = (u32, u32)> {
        let waiting = self.frames.iter().rev().map(|caller| (caller.resume - 1, caller.base));
        [(self.place.address, self.place.base)].into_iter().chain(waiting)
    }

    pub(crate) fn steps_begun(&self, code: &Code) -> u64 {
        (self.place.steps + i64::from(code.steps_before[self.place.address as usize])) as u64
    }

    pub(super) fn last_step(&self, code: &Code) -> u64 {
        self.steps_begun(code).saturating_sub(1)
    }

    /// Collects if it is time to, and throws if what is alive leaves no room for `bytes`.
    #[inline]
    pub(super) fn make_room(&mut self, code: &Code, bytes: u64) -> Outcome<()> {
        if self.heap.has_room(bytes) { Ok(()) } else { self.collect(code, bytes) }
    }

    fn collect(&mut self, code: &Code, wanted: u64) -> Outcome<()> {
        let stack = self.stack.iter().take(self.top(code));
        let statics = code.statics.iter().zip(&self.statics);
        let statics = statics.filter(|(slot, _)| slot.kind.is_none()).map(|(_, word)| word);
        let slots = stack.chain(statics).map(|word| word.reference());
        let others = self.class_objects.iter().chain(self.interned.values()).chain(&self.kept);
        self.fuel -= self.heap.size() as i64 / 64;
        self.heap.collect(&code.classes, slots.chain(others.copied()));
        let is_full = (self.heap.size() as u64).saturating_add(wanted) > HEAP_LIMIT as u64;
        if is_full { Err(Stop::out_of_memory()) } else { Ok(()) }
    }

    /// A copy to be kept, without the end of the stack that has never been used.
    pub(crate) fn checkpoint(&mut self) -> Self {
        let stack = std::mem::take(&mut self.stack);
        // No frame has begun in the last window, and one with no registers may still write its first.
        let reached = (stack.len() + self.widest_frame + 1).saturating_sub(WINDOW).min(stack.len());
        let used = stack[..reached].iter().rposition(|word| word.0 != 0).map_or(0, |last| last + 1);
        let copy = Self { stack: stack[..used].to_vec(), ..self.clone() };
        self.stack = stack;
        copy
    }

    /// A copy of a checkpoint that can run.
    pub(crate) fn restored(&self) -> Self {
        let mut copy = self.clone();
        copy.grow_stack(copy.stack.len().max(copy.place.base as usize));
        copy
    }

    /// About how many bytes a copy takes.
    pub(crate) fn footprint(&self) -> usize {
        self.heap.footprint()
            + size_of_val(&self.stack[..])
            + size_of_val(&self.statics[..])
            + size_of_val(&self.frames[..])
            + self.interned.len() * size_of::<(Rc<[u16]>, Ref)>()
            + self.files.growth()
    }
}
