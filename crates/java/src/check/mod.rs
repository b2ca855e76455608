//! Names and types: from trees to checked bodies.
//!
//! `declare` turns declarations into symbols, `typing` relates types to one another, and `body`
//! checks statements and expressions. Each needs the others part of the way through its own work
//! (a body can declare a class), so all are methods of one [`Checker`].

mod advice;
mod body;
mod declare;
mod library;
mod other_libraries;
mod primitives;
mod reports;
mod scope;
pub(crate) mod survey;
pub(crate) mod symbols;
pub(crate) mod typed;
pub(crate) mod types;
mod typing;
pub(crate) mod walk;

use super::diagnostic::{self, Diagnostic, Severity};
use super::source::{Sources, Span};
use super::syntax::tree::Unit;
use body::Bodies;
use declare::Declarations;
use survey::Survey;
use symbols::Symbols;
use types::ClassId;
use typing::Unknowns;

/// Checks the student's code at once, and the library's as it is asked for.
pub(crate) struct Checker {
    pub(crate) sources: Sources,
    pub(crate) symbols: Symbols,
    pub(crate) diagnostics: Vec<Diagnostic>,
    declarations: Declarations,
    unknowns: Unknowns,
    bodies: Bodies,
    /// Bodies that were left out, each with the sentence that a call of it is refused with.
    gaps: Vec<(Span, String)>,
    /// Given only when it is an editor that asks.
    survey: Option<Survey>,
}

/// Whether the class library has a class of this qualified name.
pub fn library_has_class(name: &str) -> bool {
    library::place_of(name).is_some()
}

impl Checker {
    fn new(sources: Sources, gaps: Vec<(Span, String)>) -> Self {
        let mut checker = Self {
            sources,
            symbols: Symbols::default(),
            diagnostics: Vec::new(),
            declarations: Declarations::default(),
            unknowns: Unknowns::default(),
            bodies: Bodies::default(),
            gaps,
            survey: None,
        };
        checker.library_class("java.lang.Object");
        checker
    }

    /// Checks every body in the units, which are the student's files in order.
    pub(crate) fn check(sources: Sources, units: Vec<Unit>, gaps: Vec<(Span, String)>) -> Self {
        let mut checker = Self::new(sources, gaps);
        checker.check_student_files(units);
        // Beside what we cannot read, an error of ours may be no mistake of the student's.
        let is_refusal = |diagnostic: &Diagnostic| diagnostic.severity != Severity::Error;
        if checker.diagnostics.iter().any(is_refusal) {
            checker.diagnostics.retain(is_refusal);
            other_libraries::refuse_each_once(&mut checker.diagnostics);
        }
        checker
    }

    fn check_student_files(&mut self, units: Vec<Unit>) {
        self.declare_student_files(units);
        // With a supertype missing, all that it would have passed down would be reported too.
        if !self.diagnostics.is_empty() && self.survey.is_none() {
            return;
        }
        let classes = self.student_classes();
        for &class in &classes {
            self.declare_members(class);
        }
        let declaration_errors = self.diagnostics.len();
        for class in classes {
            self.check_class(class);
        }
        self.check_type_argument_bounds();
        diagnostic::sort(&mut self.diagnostics[declaration_errors..]);
    }

    /// Every class in the student's files: nested, local and anonymous ones and lambdas too.
    pub(crate) fn student_classes(&self) -> Vec<ClassId> {
        let all = (0..self.symbols.classes.len() as u32).map(ClassId);
        all.filter(|&class| self.is_students(class)).collect()
    }

    fn is_students(&self, class: ClassId) -> bool {
        self.sources.is_students(self.symbols[class].span.file)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A program checks only the bodies that it reaches, so nothing else would try them all.
    #[test]
    fn the_whole_library_checks() {
        let mut checker = Checker::check(Sources::default(), Vec::new(), Vec::new());
        checker.declare_all_stream_methods();
        for name in library::all_classes() {
            checker.library_class(name);
        }
        for class in (0..checker.symbols.classes.len() as u32).map(ClassId) {
            checker.check_class(class);
        }
        let describe = |fault: &Diagnostic| {
            let file = &checker.sources.file(fault.span.file).name;
            format!("{file}:{}  {}", checker.sources.line(fault.span), fault.message)
        };
        let faults: Vec<_> = checker.diagnostics.iter().map(describe).collect();
        assert!(faults.is_empty(), "{}", faults.join("\n"));
        assert!(checker.symbols.methods.len() > 1_000);
    }
}
