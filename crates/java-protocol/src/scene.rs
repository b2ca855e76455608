//! One step of a run, ready to be drawn.

use serde::{Deserialize, Serialize};
use text::counted;

/// How many frames, or elements of one object, are drawn at once.
pub const FRAMES_A_PAGE: usize = 8;
pub const SLOTS_A_PAGE: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SourceRange {
    /// An index into the project's files.
    pub file: usize,
    pub line: u32,
    /// In UTF-16 units, as an editor counts.
    pub from: usize,
    pub to: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scene {
    pub step: u64,
    /// None in the code pad.
    pub place: Option<SourceRange>,
    /// The code that the step runs, on one line.
    pub code: String,
    /// What the step is about to do.
    pub narration: String,
    pub workings: Vec<Working>,
    /// Why a move stayed where it was.
    pub remark: Option<String>,
    /// The step's test and its outcome, if it is one.
    pub test: Option<(String, bool)>,
    pub prints: String,
    pub statics: Vec<Slot>,
    /// The static fields that never change.
    pub constants: Vec<Slot>,
    pub frames: Page<FrameBox>,
    pub objects: Vec<ObjectBox>,
    /// The calls of the recursion that is under way, each before those that it makes.
    pub calls: Vec<Call>,
    pub unread_input: String,
    pub console: ConsoleLines,
}

/// An expression, then the same with the values of its parts, and then what it comes to.
pub type Working = Vec<String>;

/// Some of a long list.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Page<T> {
    pub items: Vec<T>,
    pub first: usize,
    pub total: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FrameBox {
    pub method: String,
    /// None where the code is not the student's, as with a record's `toString`.
    pub line: Option<u32>,
    pub variables: Vec<Slot>,
    /// What it is about to give back.
    pub result: Option<Held>,
}

/// One call in the tree of a recursion.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Call {
    /// Such as `fib(3)`.
    pub text: String,
    /// The place in the list of the call that made it.
    pub caller: Option<usize>,
    pub state: CallState,
    /// Until it `has_returned`, this only says how much room to keep.
    pub result: Option<String>,
    pub has_returned: bool,
    /// Whether the calls that it made are left out.
    pub is_folded: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CallState {
    /// It is not drawn, but room is kept for it.
    ToCome,
    Running,
    Waiting,
    Ended,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ObjectBox {
    /// It stays the same at every step.
    pub number: u32,
    pub class: String,
    pub shape: Shape,
    pub slots: Page<Slot>,
    /// The arrays that a grid's slots hold.
    pub rows: Vec<ObjectBox>,
    pub marks: Vec<IndexMark>,
    /// How many elements lie past the last page.
    pub omitted: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shape {
    Fields,
    /// An array, a collection, or the characters of a string.
    Row,
    /// A set or a queue, whose elements have no indexes.
    Unnumbered,
    /// An array of arrays that are its alone.
    Grid,
    Map,
    /// What an iterator has still to give.
    Upcoming,
    /// Its one slot is the whole of it, as with a `BigDecimal`.
    Value,
}

/// A variable that the code uses as a place in an object. It may be out of bounds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct IndexMark {
    pub name: String,
    pub index: i32,
}

/// A variable, a field, an element or an entry.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slot {
    pub label: String,
    pub held: Held,
    /// Whether the step before this one changed it.
    pub is_fresh: bool,
    /// The superclass that declares it, if it is an inherited field.
    pub inherited_from: Option<String>,
    /// Whether it is a field that can hold another object like its own, as a node's `next` does.
    pub is_link: bool,
}

impl Slot {
    pub fn new(label: String, held: Held) -> Slot {
        Slot { label, held, is_fresh: false, inherited_from: None, is_link: false }
    }

    /// The number of the object that it points to.
    pub fn target(&self) -> Option<u32> {
        match self.held {
            Held::Reference(number) => Some(number),
            Held::Plain(_) | Held::Text(..) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Held {
    Plain(String),
    /// A string is written in place, with its object's number, which is what `==` compares.
    Text(String, u32),
    Reference(u32),
}

/// The last lines of what was printed and typed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ConsoleLines {
    pub lines: Vec<ConsoleLine>,
    /// How many lines come before these and are kept, and how many before those are gone.
    pub earlier: usize,
    pub dropped: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ConsoleLine {
    pub voice: Voice,
    /// With its line break, if it has ended, and without its escape sequences.
    pub text: String,
    /// Where in the text each paint ends, in bytes. They cover all of it.
    pub paints: Vec<(usize, Paint)>,
    pub step: u64,
}

/// What a program's escape sequences ask for. Colours are red, green and blue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Paint {
    pub ink: Option<[u8; 3]>,
    pub ground: Option<[u8; 3]>,
    pub is_bold: bool,
    pub is_italic: bool,
    pub is_underlined: bool,
}

impl ConsoleLine {
    /// The text, cut wherever its paint changes.
    pub fn stretches(&self) -> impl Iterator<Item = (&str, Paint)> {
        let mut start = 0;
        self.paints
            .iter()
            .map(move |&(end, paint)| (&self.text[std::mem::replace(&mut start, end)..end], paint))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Voice {
    Out,
    Err,
    Typed,
}

impl ConsoleLines {
    /// What to say of the lines that are not shown.
    pub fn omission(&self) -> Option<String> {
        let earlier = counted(self.earlier, "earlier line");
        match self.dropped {
            0 if self.earlier == 0 => None,
            0 => Some(format!("Download the output for {earlier}.")),
            dropped => Some(format!(
                "Download the output for {earlier}. {} before those went.",
                counted(dropped, "line")
            )),
        }
    }
}
