//! From text to a tree.

pub(crate) mod tree;

use super::diagnostic::Diagnostic;
use super::source::{FileId, SourceFile};

/// The tree of a file, or its syntax errors.
pub(crate) fn parse(_id: FileId, _file: &SourceFile) -> Result<tree::Unit, Vec<Diagnostic>> {
    Err(Vec::new())
}
