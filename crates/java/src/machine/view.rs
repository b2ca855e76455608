//! What can be seen of a run at one step. It is plain data.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;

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
    /// The superclass that declares it, if it is an inherited field.
    pub inherited_from: Option<String>,
    /// Whether it is a field that can hold another object like its own, as a node's `next` does.
    pub is_link: bool,
    /// Whether it is an enum's constant, or a `static final` primitive or string.
    pub is_constant: bool,
}

impl Variable {
    pub(super) fn new(name: &str, value: Value) -> Self {
        Self { name: name.into(), value, inherited_from: None, is_link: false, is_constant: false }
    }
}

/// An object, a string or an array.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Object {
    /// The simple name of its class: `ArrayList`, `int[]`.
    pub class: String,
    /// What it holds.
    pub contents: Contents,
    /// Whether it is one of an enum's constants.
    pub is_enum_constant: bool,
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
    /// What an iterator of the library has still to give.
    Upcoming(Vec<Value>),
    /// A `BigDecimal`, a date or another such value, as its `toString` gives it.
    Written(String),
    /// What an entry or an `Optional` holds, or the fields that the student declared, after the
    /// `name` of an enum's constant or the `message` of an exception.
    Fields(Vec<Variable>),
}

/// A call of one of the student's methods.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Frame {
    /// Its class and name: `Deck.deal`.
    pub method: String,
    /// Whether it is of a lambda, which has the name of the method that it stands for.
    pub is_lambda: bool,
    /// Whether it gives fields their first values, though it is named as a constructor.
    pub is_initializer: bool,
    /// The step that it is at.
    pub span: Span,
    /// `this`, and the variables in scope that have been given a value, oldest first.
    pub variables: Vec<Variable>,
    /// Its method's first step, which tells it from another of that name.
    pub declaration: Span,
    /// Whether its method has a call of itself.
    pub calls_itself: bool,
    /// As in a [`Mark`].
    pub depth: usize,
    /// What its method indexes. Only the few innermost calls say.
    pub indexes: Vec<Index>,
}

/// An array, a list or a string that a method reaches into by a variable.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Index {
    /// What is indexed.
    pub object: ObjectId,
    /// The variable's name and value, while it has one. For `a[i - 1]`, they are of `i-1`.
    pub variable: Option<(String, i32)>,
}

/// A call of one of the student's methods, from its beginning to its end.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Invocation {
    /// Its method's name, without the class.
    pub method: String,
    /// As in a [`Frame`].
    pub declaration: Span,
    /// The place in its list of the call that made it.
    pub caller: Option<usize>,
    /// Its steps, with those of the calls that it makes.
    pub steps: Range<u64>,
    /// Each parameter's name and value, after `this` if it has one.
    pub arguments: Vec<(String, Shown)>,
    /// The step at which it gives a value back, and the value.
    pub result: Option<(u64, Shown)>,
}

/// A value as it was at some step.
#[derive(Clone, Debug, PartialEq)]
pub enum Shown {
    /// A primitive, a box, a string or null, as Java would write it.
    Literal(String),
    /// Any other object.
    Object(ObjectId),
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
    /// The simple name of the exception that the step itself is about to throw, caught or not.
    pub throws: Option<String>,
    /// At a `Return`, the value that is given back.
    pub result: Option<Value>,
    /// How many bytes have been printed, to both streams.
    pub printed: u64,
    /// The input that has been given and not yet read, with what a `Scanner` holds of a line.
    pub unread_input: String,
}
