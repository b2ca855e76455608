//! From text to a tree.

mod braces;
mod lexer;
pub(crate) mod members;
pub(crate) mod outline;
mod parser;
mod token;
pub(crate) mod tree;

use super::diagnostic::{Diagnostic, Severity};
use super::source::{FileId, SourceFile, Span};
pub(crate) use lexer::is_name;
use token::{Kind, Tokens};

const MOST_BRACES_MENDED: usize = 8;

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

/// A tree for any text at all. That of a file without errors is the one that `parse` gives.
pub(crate) fn parse_leniently(id: FileId, file: &SourceFile) -> tree::Unit {
    let mut tokens = lexer::tokenize_past_faults(id, &file.text);
    for _ in 0..MOST_BRACES_MENDED {
        let Some(repair) = braces::suggest(&file.text, &tokens.list) else { break };
        tokens.list = repair.applied_to(&tokens.list);
    }
    parser::parse_leniently(file, &tokens)
}

pub(crate) fn is_expression(id: FileId, file: &SourceFile) -> bool {
    parser::is_expression(file, &lexer::tokenize(id, &file.text).0)
}

/// Each place where the code has this name.
pub(crate) fn spans_of_name(id: FileId, text: &str, name: &str) -> Vec<Span> {
    let Tokens { list, names, .. } = lexer::tokenize_past_faults(id, text);
    let all = list.iter().filter(|token| token.kind == Kind::Name);
    all.filter(|token| *names[token.value as usize] == *name).map(|token| token.span).collect()
}

/// The brace that is missing or one too many, if mending it takes the error away.
fn blame_a_brace(file: &SourceFile, tokens: &Tokens, error: &Diagnostic) -> Option<Diagnostic> {
    let repair = braces::suggest(&file.text, &tokens.list)?;
    let mended = Tokens { list: repair.applied_to(&tokens.list), ..tokens.clone() };
    let remaining = parser::parse(file, &mended, None).err();
    let helps = remaining.is_none_or(|errors| errors[0].span.start > error.span.end);
    helps.then(|| repair.explain(&file.text, &tokens.list, error))
}
