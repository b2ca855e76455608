//! A compiler and machine for course Java.

mod check;
mod decimal;
mod diagnostic;
mod source;
mod syntax;

pub use diagnostic::{Diagnostic, Severity};
pub use source::{FileId, SourceFile, Span};
