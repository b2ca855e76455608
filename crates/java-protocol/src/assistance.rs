//! What the editor asks about the code, which need not compile.

use serde::{Deserialize, Serialize};

use crate::scene::SourceRange;

/// Its places are in UTF-16 units, as an editor counts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Query {
    /// An index into the project's files.
    pub file: usize,
    pub from: usize,
    pub to: usize,
    pub wish: Wish,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wish {
    /// What could stand in place of the word there.
    Complete,
    Explain,
    /// With the new name.
    Rename(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    /// The nearest first.
    Completions(Vec<Symbol>),
    /// With the place of the name that was asked about.
    Meaning(Option<(SourceRange, Symbol)>),
    /// Or why not.
    Renamed(Result<Vec<Replacement>, String>),
}

/// What a name stands for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Symbol {
    pub kind: SymbolKind,
    pub name: String,
    /// Its type or its result. A class has its keyword, or nothing.
    pub ty: String,
    pub parameters: Vec<String>,
    /// The binary name of a member's class, or the package of a class.
    pub owner: String,
    pub declaration: Option<SourceRange>,
    /// What a class needs before it can be named.
    pub import: Option<Replacement>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SymbolKind {
    Variable,
    Field,
    Method,
    Class,
    Package,
}

/// Several of them come in the order of the source, and do not overlap.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replacement {
    pub place: SourceRange,
    pub text: String,
}

/// What a problem's message advises.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cure {
    /// With code between backticks.
    pub label: String,
    pub replacements: Vec<Replacement>,
}
