//! What the compiler has to say about a program.

mod code;
mod fix;

use super::source::Span;
pub use code::DiagnosticCode;
pub use fix::{Fix, TextEdit};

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
    /// What kind of mistake it is. Decide by this, as the words of a message may change.
    pub code: DiagnosticCode,
    /// What it means for the program.
    pub severity: Severity,
    /// What it is about.
    pub span: Span,
    /// Plain words, with code between backticks. An error opens with `javac`'s key phrase.
    pub message: String,
    /// The change that the message advises, if it advises exactly one.
    pub fix: Option<Fix>,
}

/// Puts them in the order of the source.
pub(crate) fn sort(diagnostics: &mut [Diagnostic]) {
    diagnostics.sort_by_key(|diagnostic| diagnostic.span);
}

impl Diagnostic {
    pub(crate) fn new(code: DiagnosticCode, span: Span, message: impl Into<String>) -> Self {
        Self { code, severity: code.severity(), span, message: message.into(), fix: None }
    }

    pub(crate) fn with_fix(self, fix: Option<Fix>) -> Self {
        Self { fix, ..self }
    }

    /// The cause of this error, told under the same key phrase, which is the one `javac` gives.
    pub(crate) fn caused_by(&self, code: DiagnosticCode, span: Span, cause: &str) -> Self {
        let phrase = self.message.split(": ").next().unwrap_or_default();
        Self::new(code, span, format!("{phrase}: {cause}"))
    }
}
