//! From checked bodies to typed register code.
//!
//! Everything that the student wrote is compiled, and as much of the library as that can reach. A
//! virtual call reaches only the methods of classes that some code makes.

mod accessors;
mod appearance;
mod arithmetic;
mod blame;
mod builder;
mod calls;
mod captures;
mod conditions;
mod entries;
mod exits;
mod expressions;
mod functions;
mod fusion;
mod indexing;
mod layout;
mod link;
mod mirrors;
mod places;
mod reach;
mod statements;
mod walk;

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::check::Checker;
use super::check::symbols::{FieldId, LocalId, Symbols};
use super::check::types::{ClassId, Type};
use super::diagnostic::Diagnostic;
use super::instruction_set::classes::ClassIndex;
use super::instruction_set::code::Code;
use layout::FieldLayout;
use reach::ReachableCode;

/// Compiles a program that has no errors. What goes wrong is added to the checker's diagnostics.
pub(crate) fn compile(checker: &mut Checker) -> Code {
    let mut compiler = Compiler::new(checker);
    compiler.add_known_classes();
    compiler.add_entries();
    compiler.add_test_runner();
    compiler.compile_reachable();
    compiler.add_mirrors();
    compiler.add_inspector();
    compiler.compile_reachable();
    compiler.add_mirrors();
    compiler.link()
}

struct Compiler<'a> {
    checker: &'a mut Checker,
    code: Code,
    reach: ReachableCode,
    /// The erased type of each of `code.classes`.
    types: Vec<Type>,
    class_indexes: FxHashMap<Type, ClassIndex>,
    layouts: FxHashMap<ClassId, Rc<FieldLayout>>,
    captures: FxHashMap<ClassId, Rc<[LocalId]>>,
    statics: FxHashMap<FieldId, u32>,
}

impl<'a> Compiler<'a> {
    fn new(checker: &'a mut Checker) -> Self {
        Self {
            checker,
            code: Code::default(),
            reach: ReachableCode::default(),
            types: Vec::new(),
            class_indexes: FxHashMap::default(),
            layouts: FxHashMap::default(),
            captures: FxHashMap::default(),
            statics: FxHashMap::default(),
        }
    }

    fn symbols(&self) -> &Symbols {
        &self.checker.symbols
    }

    fn is_students(&self, class: ClassId) -> bool {
        self.checker.sources.is_students(self.symbols()[class].span.file)
    }

    fn report(&mut self, diagnostic: Diagnostic) {
        self.checker.diagnostics.push(diagnostic);
    }
}
