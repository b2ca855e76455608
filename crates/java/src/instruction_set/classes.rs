//! Classes as a running program knows them.

use std::rc::Rc;

use super::code::FunctionIndex;
use super::values::Primitive;
use crate::source::Span;

/// A place in the table of classes, which has array classes and primitive types too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ClassIndex(pub(crate) u32);

impl ClassIndex {
    pub(crate) const OBJECT: Self = Self(0);
    pub(crate) const STRING: Self = Self(1);
    pub(crate) const OBJECT_ARRAY: Self = Self(2);
    pub(crate) const STRING_ARRAY: Self = Self(3);

    /// Each primitive type comes next, followed by its array class.
    pub(crate) const fn array_of(primitive: Primitive) -> Self {
        Self(5 + 2 * primitive as u32)
    }
}

/// What a slot holds: a primitive, or else a reference.
pub(crate) type Kind = Option<Primitive>;

#[derive(Debug, Default)]
pub(crate) struct RuntimeClass {
    /// What `getName` gives.
    pub(crate) name: String,
    pub(crate) simple_name: String,
    pub(crate) is_students: bool,
    /// A class inside the library, for which the JDK has one of another name.
    pub(crate) is_stand_in: bool,
    pub(crate) is_interface: bool,
    pub(crate) is_primitive: bool,
    pub(crate) has_initializer: bool,
    pub(crate) appearance: Appearance,
    /// What the stepper calls its objects, where its own name would mean nothing to a student.
    pub(crate) known_as: Option<&'static str>,
    /// Where its appearance is `Written`.
    pub(crate) to_string: Option<FunctionIndex>,
    /// The class of an array's elements.
    pub(crate) element: Option<ClassIndex>,
    /// What it holds in place of fields, if it is an array of primitives or a `String`.
    pub(crate) primitive: Kind,
    /// Every class in the table that it can be cast to.
    pub(crate) supertypes: Vec<ClassIndex>,
    /// An object's slots in order, those of its superclass first.
    pub(crate) fields: Vec<Variable>,
}

impl RuntimeClass {
    /// Its simple name, or its full one if it is anonymous.
    pub(crate) fn shown_name(&self) -> &str {
        if self.simple_name.is_empty() { &self.name } else { &self.simple_name }
    }

    pub(crate) fn field(&self, name: &str) -> Option<usize> {
        self.fields.iter().position(|field| &*field.name == name)
    }
}

/// A field or a local variable.
#[derive(Clone, Debug, Default)]
pub(crate) struct Variable {
    pub(crate) name: Rc<str>,
    pub(crate) kind: Kind,
    /// Whether the stepper shows it.
    pub(crate) is_shown: bool,
    /// Its name in its declaration.
    pub(crate) span: Span,
    /// The superclass that declares a field of one of the student's objects.
    pub(crate) inherited_from: Option<Rc<str>>,
    /// Whether it is a field that can hold another object like its own.
    pub(crate) is_link: bool,
}

/// How the stepper shows an object that is not an array or a string.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Appearance {
    #[default]
    Fields,
    Boxed,
    TextBuffer,
    Collection,
    Map,
    Iterator,
    /// As its `toString` gives it.
    Written,
    EnumConstant,
}

impl Appearance {
    /// Whether `java.internal.Inspector` says what it holds.
    pub(crate) fn is_listed(self) -> bool {
        matches!(self, Self::Collection | Self::Map | Self::Iterator)
    }
}
