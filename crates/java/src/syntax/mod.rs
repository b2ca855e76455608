//! From text to a tree.

mod braces;
mod lexer;
pub(crate) mod members;
pub(crate) mod outline;
mod parser;
mod token;
pub(crate) mod tree;

use super::diagnostic::{Diagnostic, Severity};
use super::source::{FileId, SourceFile};
use token::Tokens;

/// The tree of a file, or its syntax errors.
pub(crate) fn parse(id: FileId, file: &SourceFile) -> Result<tree::Unit, Vec<Diagnostic>> {
    let (tokens, fault) = lexer::tokenize(id, &file.text);
    parser::parse(file, &tokens, fault.as_ref()).map_err(|errors| {
        let is_whole = fault.is_none() && errors[0].severity == Severity::Error;
        if is_whole && let Some(cause) = blame_a_brace(file, &tokens, &errors[0]) {
            return vec![cause];
        }
        errors
    })
}

/// The brace that is missing or one too many, if mending it takes the error away.
fn blame_a_brace(file: &SourceFile, tokens: &Tokens, error: &Diagnostic) -> Option<Diagnostic> {
    let repair = braces::suggest(&file.text, &tokens.list)?;
    let mended = Tokens { list: repair.applied_to(&tokens.list), ..tokens.clone() };
    let remaining = parser::parse(file, &mended, None).err();
    let helps = remaining.is_none_or(|errors| errors[0].span.start > error.span.end);
    helps.then(|| repair.explain(&file.text, &tokens.list, error))
}
