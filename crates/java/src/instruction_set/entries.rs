//! The ways into a program from outside.

use super::classes::ClassIndex;
use super::code::FunctionIndex;
use super::test_runner::TestRunner;
use super::values::Primitive;
use crate::source::Span;

/// One of the student's methods or constructors, which a run can call.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Method {
    /// What `getName` gives for its class.
    pub class: String,
    /// Its name, which is `<init>` for a constructor.
    pub name: String,
    /// Its parameters' types, as in the source: `int`, `List<Card>`.
    pub parameters: Vec<String>,
    /// Its result's type, or `void`.
    pub result: String,
    /// Whether it is called on an object, which is then its first argument.
    pub takes_object: bool,
    /// Its name in the source.
    pub span: Span,
}

#[derive(Default)]
pub(crate) struct Entries {
    pub(crate) mains: Vec<Main>,
    pub(crate) methods: Vec<Method>,
    /// One for each of `methods`.
    pub(crate) callables: Vec<Callable>,
    /// Gives what a collection or a map holds as an `Object[]`, if the program makes any.
    pub(crate) contents: Option<FunctionIndex>,
    /// None unless the program uses JUnit.
    pub(crate) test_runner: Option<TestRunner>,
}

pub(crate) struct Main {
    pub(crate) class: String,
    pub(crate) span: Span,
    pub(crate) function: FunctionIndex,
}

pub(crate) struct Callable {
    pub(crate) function: FunctionIndex,
    pub(crate) is_constructor: bool,
    pub(crate) parameters: Vec<Shape>,
    /// What it gives back, unless that is nothing.
    pub(crate) result: Option<Option<Primitive>>,
}

/// What a parameter takes, and how to make it.
pub(crate) enum Shape {
    Primitive(Primitive),
    Object(ClassIndex),
    Boxed {
        class: ClassIndex,
        primitive: Primitive,
        value_of: FunctionIndex,
    },
    Array {
        class: ClassIndex,
        element: Box<Shape>,
    },
    /// An `ArrayList` will do, which `from_array` makes.
    List {
        class: ClassIndex,
        element: Box<Shape>,
        from_array: FunctionIndex,
    },
}
