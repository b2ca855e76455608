//! What can be seen of a run at one step. It is plain data.

use std::collections::BTreeMap;
use std::fmt;

use super::look_ahead::quoted;
use crate::instruction_set::code::StepKind;
use crate::instruction_set::decimal::{double_text, float_text};
use crate::source::Span;

/// Names one object for the whole of a run, at every step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ObjectId {
    pub(crate) serial: u32,
    pub(crate) place: u32,
}

/// What a variable holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    /// `null`.
    Null,
    /// A `boolean`.
    Boolean(bool),
    /// A `char`.
    Char(u16),
    /// An `int`, a `short` or a `byte`.
    Int(i32),
    /// A `long`.
    Long(i64),
    /// A `float`.
    Float(f32),
    /// A `double`.
    Double(f64),
    /// An object, a string or an array.
    Object(ObjectId),
}

impl Value {
    /// Like `==`, except that NaN is the same as itself.
    pub fn is_same(self, other: Value) -> bool {
        match (self, other) {
            (Value::Float(one), Value::Float(other)) => one.to_bits() == other.to_bits(),
            (Value::Double(one), Value::Double(other)) => one.to_bits() == other.to_bits(),
            _ => self == other,
        }
    }
}

/// As Java would write it. An object has only a number to show.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Value::Null => f.write_str("null"),
            Value::Boolean(value) => value.fmt(f),
            Value::Char(unit) => f.write_str(&quoted(&[unit], '\'')),
            Value::Int(value) => value.fmt(f),
            Value::Long(value) => value.fmt(f),
            Value::Float(value) => f.write_str(&float_text(value)),
            Value::Double(value) => f.write_str(&double_text(value)),
            Value::Object(id) => write!(f, "@{}", id.serial),
        }
    }
}

/// A variable or a field.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Variable {
    /// Its name. A static field's begins with its class: `Deck.count`.
    pub name: String,
    /// What it holds.
    pub value: Value,
}

/// An object, a string or an array.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Object {
    /// The simple name of its class: `ArrayList`, `int[]`.
    pub class: String,
    /// What it holds.
    pub contents: Contents,
    /// How many units, elements or entries are left out, after the first 10,000.
    pub omitted: usize,
}

/// What an [`Object`] holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Contents {
    /// A `String` or a `StringBuilder`.
    Text(String),
    /// An `Integer` or another box.
    Boxed(Value),
    /// An array.
    Array(Vec<Value>),
    /// A list, set or queue of the library, in the order of its iterator.
    Collection(Vec<Value>),
    /// A map of the library, in the order of its iterator.
    Map(Vec<(Value, Value)>),
    /// The fields that the student declared, after the `name` of an enum's constant or the
    /// `message` of an exception.
    Fields(Vec<Variable>),
}

/// A call of one of the student's methods.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Frame {
    /// Its class and name: `Deck.deal`.
    pub method: String,
    /// The step that it is at.
    pub span: Span,
    /// `this`, and the variables in scope that have been given a value, oldest first.
    pub variables: Vec<Variable>,
}

/// A part of an expression, and what it comes to.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Part {
    /// Its place in the source.
    pub span: Span,
    /// Its value.
    pub value: Value,
    /// The value as Java would write it: `11`, `'a'`, `"red"`. An object shows its class.
    pub text: String,
    /// Whether later steps come before it is known, as they do for a call of the student's method.
    pub awaits_later_steps: bool,
}

/// What a search sees of each step that it passes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mark {
    /// The step, counted from 0.
    pub step: u64,
    /// What it does.
    pub kind: StepKind,
    /// The code that it runs.
    pub span: Span,
    /// How many calls wait for its own, the library's among them.
    pub depth: usize,
}

/// A run, just before one of its steps.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct View {
    /// The step, counted from 0.
    pub step: u64,
    /// What it does.
    pub kind: StepKind,
    /// The code that it runs.
    pub span: Span,
    /// The calls under way, outermost first.
    pub frames: Vec<Frame>,
    /// The student's static fields, in the classes that have begun to be initialised.
    pub statics: Vec<Variable>,
    /// What the variables lead to, up to the nearest 50,000 objects.
    pub objects: BTreeMap<ObjectId, Object>,
    /// The parts of the step's expressions, in the order that they will be worked out. For
    /// `i <= upperBound` they are `i`, `upperBound` and the whole.
    pub parts: Vec<Part>,
    /// At a `Return`, the value that is given back.
    pub result: Option<Value>,
    /// How many bytes have been printed, to both streams.
    pub printed: u64,
    /// The input that has been given and not yet read, with what a `Scanner` holds of a line.
    pub unread_input: String,
}
