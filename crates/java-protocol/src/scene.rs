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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scene {
    pub step: u64,
    /// None in the code pad.
    pub place: Option<SourceRange>,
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
    pub console: ConsoleLines,
}

/// An expression, then the same with the values of its parts, and then what it comes to.
pub type Working = Vec<String>;

/// Some of a long list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Page<T> {
    pub items: Vec<T>,
    pub first: usize,
    pub total: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FrameBox {
    pub method: String,
    /// None where the code is not the student's, as with a record's `toString`.
    pub line: Option<u32>,
    pub variables: Vec<Slot>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ObjectBox {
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
pub struct Slot {
    pub label: String,
    pub held: Held,
    /// Whether the step before this one changed it.
    pub is_fresh: bool,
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

impl Scene {
    /// The objects that variables point to, and those that only other objects do.
    pub fn near_and_far_objects(&self) -> [Vec<&ObjectBox>; 2] {
        let locals = self.frames.items.iter().flat_map(|frame| &frame.variables);
        let held: Vec<_> = locals.chain(&self.statics).map(|slot| &slot.held).collect();
        let is_near = |object: &&ObjectBox| held.contains(&&Held::Reference(object.number));
        self.objects.iter().partition(is_near).into()
    }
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
