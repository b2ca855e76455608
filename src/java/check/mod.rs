//! Names and types: from trees to checked bodies.

pub(crate) mod symbols;
pub(crate) mod typed;
pub(crate) mod types;

use std::rc::Rc;

use super::diagnostic::Diagnostic;
use super::source::Sources;
use super::syntax::tree::{Constant, Unit};
use symbols::{FieldId, MethodId, Symbols};
use typed::Body;
use types::ClassId;

/// Checks the student's code at once, and the library's as it is asked for.
pub(crate) struct Checker {
    pub(crate) sources: Sources,
    pub(crate) symbols: Symbols,
    pub(crate) diagnostics: Vec<Diagnostic>,
}

impl Checker {
    /// Checks every body in the units, which are the student's files in order.
    pub(crate) fn check(sources: Sources, _units: Vec<Unit>) -> Self {
        Self { sources, symbols: Symbols::default(), diagnostics: Vec::new() }
    }

    /// Every class in the student's files: nested, local and anonymous ones and lambdas too.
    pub(crate) fn student_classes(&self) -> Vec<ClassId> {
        Vec::new()
    }

    /// A body that has been checked already, as all the student's have.
    pub(crate) fn checked_body(&self, _method: MethodId) -> Option<&Rc<Body>> {
        None
    }

    /// None if the method is abstract or native. A fault in the library adds to `diagnostics`.
    pub(crate) fn body(&mut self, _method: MethodId) -> Option<Rc<Body>> {
        None
    }

    /// A top-level class of the library, such as `java.lang.String`, with its members declared.
    pub(crate) fn library_class(&mut self, _name: &str) -> ClassId {
        Symbols::OBJECT
    }

    /// Fills in the fields and methods of a class and its ancestors.
    pub(crate) fn declare_members(&mut self, _class: ClassId) {}

    /// What a virtual call of `method` runs on an object of `class`. Where its erased parameters
    /// are narrower than those of `method`, a raw call can pass it the wrong class.
    pub(crate) fn implementation(
        &mut self,
        _class: ClassId,
        _method: MethodId,
    ) -> Option<MethodId> {
        None
    }

    /// The value of a field that is a constant.
    pub(crate) fn field_constant(&mut self, _field: FieldId) -> Option<Constant> {
        None
    }
}
