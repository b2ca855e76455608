//! Code that compiles and is nearly always a mistake. Where it could be meant, nothing is said.

mod hidden_fields;
mod line_ends;
mod near_misses;
mod statements;
mod values;

use super::check::Checker;
use super::check::symbols::Symbols;
use super::check::typed::{Call, Expr, ExprKind};
use super::diagnostic::{self, Diagnostic, DiagnosticCode};
use super::instruction_set::entries::Main;
use super::source::Span;

/// The hints for a program that has no errors.
pub(crate) fn find(checker: &Checker, mains: &[Main]) -> Vec<Diagnostic> {
    let mut hints = Hints { checker, symbols: &checker.symbols, found: Vec::new() };
    for (_, body) in checker.student_bodies() {
        hints.compared_identities(body);
        hints.ignored_results(body);
        hints.unread_line_ends(body);
        hints.empty_bodies(&body.statements);
        for node in body.walk() {
            hints.assignment_as_condition(node);
            hints.lost_fraction(node);
            hints.draw_cast_too_soon(node);
            hints.worked_out_labels(node);
            hints.changed_collection(node);
            hints.empty_bodies_in(node);
        }
    }
    hints.hidden_fields();
    hints.near_misses(mains);
    diagnostic::sort(&mut hints.found);
    hints.found.dedup_by_key(|hint| hint.span);
    hints.found
}

struct Hints<'a> {
    checker: &'a Checker,
    symbols: &'a Symbols,
    found: Vec<Diagnostic>,
}

impl<'a> Hints<'a> {
    fn add(&mut self, code: DiagnosticCode, span: Span, message: impl Into<String>) {
        if !span.is_implied() {
            self.found.push(Diagnostic::new(code, span, message));
        }
    }

    fn text(&self, expr: &Expr) -> &'a str {
        self.checker.sources.text(expr.span)
    }

    fn name_of(&self, call: &Call) -> &'a str {
        &self.symbols[call.method].name
    }

    /// The binary name of the class that declares the method.
    fn class_of(&self, call: &Call) -> &'a str {
        &self.symbols[self.symbols[call.method].class].binary_name
    }
}

/// Whether two expressions name the same variable.
fn is_same_place(first: &Expr, second: &Expr) -> bool {
    use ExprKind::{Cast, Field, Local, Outer, Static, This};
    match (&first.kind, &second.kind) {
        (Cast(inner), _) => is_same_place(inner, second),
        (_, Cast(inner)) => is_same_place(first, inner),
        (This, This) => true,
        (Local(first), Local(second)) => first == second,
        (Static(first), Static(second)) => first == second,
        (Outer { object: first, .. }, Outer { object: second, .. }) => is_same_place(first, second),
        (Field { object, field }, Field { object: other, field: other_field }) => {
            field == other_field && is_same_place(object, other)
        }
        _ => false,
    }
}
