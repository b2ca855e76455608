//! What follows from the paths through the student's code, once its names and types are right.

mod assignment;
mod exceptions;
mod reach;

use super::check::Checker;
use super::check::typed::{Constant, Expr, Target};
use super::diagnostic::{self, Diagnostic};

/// The errors of flow in a program that has no others.
pub(crate) fn check(checker: &Checker) -> Vec<Diagnostic> {
    let mut errors = Vec::new();
    for (method, body) in checker.student_bodies() {
        errors.extend(reach::check(checker, method, body).err());
    }
    errors.extend(assignment::check(checker));
    errors.extend(exceptions::check(checker));
    diagnostic::sort(&mut errors);
    errors.dedup();
    errors
}

/// A way out of the middle of a statement.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Jump {
    Break(Target),
    Continue(Target),
    /// With the value that a `boolean` has on this path.
    Yield(Target, bool),
    Return,
}

/// Only a constant decides a condition: `javac` does not work out anything else.
fn is_always(test: &Expr, value: bool) -> bool {
    test.constant == Some(Constant::Boolean(value))
}
