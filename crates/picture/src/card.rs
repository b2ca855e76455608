//! The box of a call or an object. Its parts are placed from its own corner.

use java_protocol::scene::{Held, Page, Slot};

use crate::{
    geometry::{Point, Rect, Side},
    type_size::{LARGE, LINE_HEIGHT, SMALL, wrapped},
};

pub(crate) const TITLE_HEIGHT: i32 = 21;
pub(crate) const CELL_HEIGHT: i32 = 26;
const ROOM_FOR_THREE_DIGITS: i32 = 34;
/// The room that a dot has at the end of its cell.
pub(crate) const DOT_ROOM: i32 = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub subject: Subject,
    pub bounds: Rect,
    pub title: String,
    /// After the title: `#3`, or `line 7`.
    pub note: String,
    pub cells: Vec<Cell>,
    pub labels: Vec<Label>,
    pub paging: Option<Paging>,
    pub(crate) form: Form,
    /// The number of each row of a grid, and how far down it lies.
    pub(crate) rows: Vec<(u32, i32)>,
    /// How many lines of marks it has room for.
    pub(crate) mark_lines: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Statics,
    Call { index: usize, is_running: bool },
    Object(u32),
}

/// What decides where the objects that it points to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Fields,
    Row,
    Column,
    Grid,
    ListNode,
    TreeNode,
}

/// A variable, a field, an element or an entry.
#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    /// The box round its value.
    pub at: Rect,
    pub label: Label,
    pub content: Content,
    pub is_fresh: bool,
    /// Whether an index is at it.
    pub is_marked: bool,
    pub(crate) pointer: Option<Pointer>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    Plain(String),
    /// With the string's number.
    Text(String, u32),
    Null,
    /// A null in a cell that is too narrow for the word.
    Stroke,
    /// An object's number.
    Reference(u32),
    /// The same, with a dot after it, from which an arrow leaves.
    ReferenceAndDot(u32),
    /// The dot alone.
    Dot(u32),
}

/// How an arrow can leave a cell without crossing another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pointer {
    pub dot: Point,
    pub exits: &'static [Side],
    /// Whether the dot takes the place of the object's number.
    pub is_alone: bool,
    pub link: Option<Link>,
}

/// Which way a node's link leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Link {
    Onward,
    Back,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub text: String,
    pub at: Rect,
    pub kind: LabelKind,
    /// What its place says, for those who cannot see it.
    pub meaning: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabelKind {
    Heading,
    /// A variable, a field or a key.
    Name,
    /// Small and centred, as an index is.
    Caption,
    /// Small, from the left.
    Remark,
    /// Its cell's place says it.
    Unseen,
    /// An index, with a point on one side.
    Mark(Side),
    /// An index that is out of bounds. It points away from the cells.
    Overrun(Side),
    /// A variable of the running call, or of one that waits.
    Tag {
        is_running: bool,
    },
}

/// The controls that turn the pages of a long list.
#[derive(Clone, Debug, PartialEq)]
pub struct Paging {
    pub at: Rect,
    pub first: usize,
    pub total: usize,
    pub length: usize,
}

impl Paging {
    pub(crate) const LEAST_WIDTH: i32 = 190;

    /// None if there is one page.
    pub(crate) fn of<T>(page: &Page<T>, length: usize, at: Point, width: i32) -> Option<Paging> {
        let at = Rect::new(at.x, at.y, width, 50);
        (page.total > length).then_some(Paging { at, first: page.first, total: page.total, length })
    }
}

impl Label {
    pub(crate) fn new(text: &str, at: Rect, kind: LabelKind) -> Label {
        Label { text: text.into(), at, kind, meaning: String::new() }
    }
}

impl Content {
    pub(crate) fn of(held: &Held) -> Content {
        match held {
            Held::Plain(text) if text == "null" => Content::Null,
            Held::Plain(text) => Content::Plain(text.clone()),
            Held::Text(text, number) => Content::Text(text.clone(), *number),
            Held::Reference(number) => Content::Reference(*number),
        }
    }

    pub(crate) fn wrapped(self, longest: usize) -> Content {
        match self {
            Content::Plain(text) => Content::Plain(wrapped(&text, longest)),
            Content::Text(text, number) => Content::Text(wrapped(&text, longest), number),
            other => other,
        }
    }

    pub fn target(&self) -> Option<u32> {
        match *self {
            Content::Reference(number)
            | Content::ReferenceAndDot(number)
            | Content::Dot(number) => Some(number),
            _ => None,
        }
    }

    /// That of a cell that holds it.
    pub(crate) fn width(&self) -> i32 {
        self.least_width().max(ROOM_FOR_THREE_DIGITS)
    }

    pub(crate) fn least_width(&self) -> i32 {
        let width = match self {
            Content::Plain(text) => LARGE.width(text),
            Content::Text(text, number) => LARGE.width(text) + SMALL.width(&format!(" #{number}")),
            Content::Null => SMALL.width("null"),
            Content::Stroke | Content::Dot(_) => 0,
            Content::Reference(number) | Content::ReferenceAndDot(number) => {
                SMALL.width(&format!("#{number}"))
            }
        };
        width + 8
    }

    pub(crate) fn height(&self) -> i32 {
        let (Content::Plain(text) | Content::Text(text, _)) = self else { return CELL_HEIGHT };
        CELL_HEIGHT + text.matches('\n').count() as i32 * LINE_HEIGHT
    }
}

impl Cell {
    pub(crate) fn new(slot: &Slot, at: Rect, label_at: Rect, kind: LabelKind) -> Cell {
        Cell {
            at,
            label: Label::new(&slot.label, label_at, kind),
            content: Content::of(&slot.held),
            is_fresh: slot.is_fresh,
            is_marked: false,
            pointer: None,
        }
    }

    /// With a dot in its middle, for an arrow that leaves by one of these sides.
    pub(crate) fn pointing(self, exits: &'static [Side]) -> Cell {
        let pointer = Pointer { dot: self.at.middle(), exits, is_alone: true, link: None };
        Cell { pointer: Some(pointer), ..self }
    }

    /// Where its text is centred.
    pub fn text_area(&self) -> Option<Rect> {
        match self.content {
            Content::Dot(_) | Content::Stroke => None,
            Content::ReferenceAndDot(_) => {
                Some(Rect { width: self.at.width - DOT_ROOM, ..self.at })
            }
            _ => Some(self.at),
        }
    }
}

impl Card {
    /// Only its title, so far.
    pub(crate) fn new(subject: Subject, form: Form, title: &str, note: String) -> Card {
        let width = SMALL.width(&format!("{title} {note}")) + 14;
        Card {
            subject,
            bounds: Rect::new(0, 0, width, TITLE_HEIGHT),
            title: title.into(),
            note,
            cells: Vec::new(),
            labels: Vec::new(),
            paging: None,
            form,
            rows: Vec::new(),
            mark_lines: 0,
        }
    }

    /// Whether it is the object of this number, or has it as a row.
    pub fn shows(&self, number: u32) -> bool {
        self.subject == Subject::Object(number) || self.rows.iter().any(|row| row.0 == number)
    }

    pub(crate) fn is_node(&self) -> bool {
        matches!(self.form, Form::ListNode | Form::TreeNode)
    }

    /// What each of its links that lead one way points to.
    pub(crate) fn links(&self, way: Link) -> impl Iterator<Item = Option<u32>> {
        let is_link = move |cell: &&Cell| cell.pointer.is_some_and(|own| own.link == Some(way));
        self.cells.iter().filter(is_link).map(|cell| cell.content.target())
    }

    pub(crate) fn widen_to(&mut self, width: i32) {
        self.bounds.width = self.bounds.width.max(width);
    }
}
