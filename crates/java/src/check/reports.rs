//! How the checker reports.

use super::Checker;
use super::types::Type;
use crate::diagnostic::{Diagnostic, DiagnosticCode};
use crate::source::Span;

/// As many as `javac` shows.
const MAX_REPORTS: usize = 100;

/// The error has been recorded, and the rest of its statement is given up.
#[derive(Debug)]
pub(super) struct Reported(());

pub(super) type Checked<T> = Result<T, Reported>;

impl Checker {
    pub(super) fn report(&mut self, code: DiagnosticCode, span: Span, message: impl Into<String>) {
        self.record(Diagnostic::new(code, span, message));
    }

    pub(super) fn fail<T>(
        &mut self,
        code: DiagnosticCode,
        span: Span,
        message: impl Into<String>,
    ) -> Checked<T> {
        self.fail_with(Diagnostic::new(code, span, message))
    }

    pub(super) fn fail_with<T>(&mut self, diagnostic: Diagnostic) -> Checked<T> {
        self.record(diagnostic);
        Err(Reported(()))
    }

    pub(super) fn refuse<T>(&mut self, span: Span, message: impl Into<String>) -> Checked<T> {
        self.record(Diagnostic::new(DiagnosticCode::Unsupported, span, message));
        Err(Reported(()))
    }

    /// Gives up on what follows from an earlier error. With none, the code must still not run.
    pub(super) fn abandon<T>(&mut self, span: Span) -> Checked<T> {
        if self.diagnostics.is_empty() {
            return self.refuse(span, "The type of this cannot be worked out here.");
        }
        Err(Reported(()))
    }

    pub(super) fn limit(
        &mut self,
        count: usize,
        most: usize,
        span: Span,
        what: &str,
    ) -> Checked<()> {
        if count <= most {
            return Ok(());
        }
        self.exceed(span, format!("There are more than {most} {what}, which is the limit here."))
    }

    pub(super) fn exceed<T>(&mut self, span: Span, message: impl Into<String>) -> Checked<T> {
        self.record(Diagnostic::new(DiagnosticCode::LimitExceeded, span, message));
        Err(Reported(()))
    }

    fn record(&mut self, diagnostic: Diagnostic) {
        if !self.has_reported_enough() && !self.diagnostics.contains(&diagnostic) {
            self.diagnostics.push(diagnostic);
        }
    }

    pub(super) fn has_reported_enough(&self) -> bool {
        self.diagnostics.len() >= MAX_REPORTS
    }

    pub(super) fn show(&self, ty: &Type) -> String {
        self.symbols.describe(&self.known_so_far(ty))
    }
}

/// `1 argument`, `2 arguments`.
pub(super) fn counted(count: usize, noun: &str) -> String {
    match count {
        0 => format!("no {noun}s"),
        1 => format!("1 {noun}"),
        _ => format!("{count} {noun}s"),
    }
}
