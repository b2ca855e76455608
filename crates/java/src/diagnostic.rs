//! What the compiler has to say about a program.

use super::source::Span;

/// What a [`Diagnostic`] means for the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// `javac` would reject it too.
    Error,
    /// It may be valid Java, but it uses something that does not run here.
    Unsupported,
    /// It is too large or too deeply nested.
    Limit,
    /// It compiles, and is nearly always a mistake.
    Hint,
}

/// An error, a refusal or a hint, at a place in the source.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnostic {
    /// What it means for the program.
    pub severity: Severity,
    /// What it is about.
    pub span: Span,
    /// Plain words, with code between backticks. An error opens with `javac`'s key phrase.
    pub message: String,
}

impl Diagnostic {
    pub(crate) fn new(severity: Severity, span: Span, message: impl Into<String>) -> Self {
        Self { severity, span, message: message.into() }
    }

    pub(crate) fn error(span: Span, message: impl Into<String>) -> Self {
        Self::new(Severity::Error, span, message)
    }
}
