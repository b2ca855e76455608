//! One step of a run, ready to be drawn.

use serde::{Deserialize, Serialize};

/// How many frames, or elements of one object, are drawn at once.
pub(crate) const FRAMES_A_PAGE: usize = 8;
pub(crate) const SLOTS_A_PAGE: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Place {
    /// An index into the project's files.
    pub file: usize,
    pub line: u32,
    /// In UTF-16 units, as an editor counts.
    pub from: usize,
    pub to: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Scene {
    pub step: u64,
    /// None in the typed call.
    pub place: Option<Place>,
    /// What the step is about to do.
    pub narration: String,
    pub workings: Vec<Working>,
    /// Why a move stayed where it was.
    pub remark: Option<String>,
    /// The step's test and its outcome, if it is one.
    pub test: Option<(String, bool)>,
    pub prints: String,
    pub statics: Vec<Slot>,
    pub frames: Page<FrameBox>,
    pub objects: Vec<ObjectBox>,
    pub unread_input: String,
    pub console: Console,
}

/// An expression, then the same with the values of its parts, and then what it comes to.
pub(crate) type Working = Vec<String>;

/// Some of a long list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Page<T> {
    pub items: Vec<T>,
    pub first: usize,
    pub total: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct FrameBox {
    pub method: String,
    /// None where the code is not the student's, as with a record's `toString`.
    pub line: Option<u32>,
    pub variables: Vec<Slot>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ObjectBox {
    /// It stays the same at every step.
    pub number: u32,
    pub class: String,
    /// Whether its slots are numbered, as an array's are, or named.
    pub is_row: bool,
    pub slots: Page<Slot>,
    /// How many elements lie past the last page.
    pub omitted: usize,
}

/// A variable, a field, an element or an entry.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Slot {
    pub label: String,
    pub held: Held,
    /// Whether the step before this one changed it.
    pub is_fresh: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Held {
    Plain(String),
    /// A string is written in place, with its object's number, which is what `==` compares.
    Text(String, u32),
    Reference(u32),
}

/// The last lines of what was printed and typed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Console {
    pub lines: Vec<ConsoleLine>,
    /// How many lines come before these and are kept, and how many before those are gone.
    pub earlier: usize,
    pub dropped: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ConsoleLine {
    pub voice: Voice,
    /// With its line break, if it has ended.
    pub text: String,
    pub step: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Voice {
    Out,
    Err,
    Typed,
}
